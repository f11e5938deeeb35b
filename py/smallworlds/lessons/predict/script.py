# The chance of at least so many successes in further trials, where p is {{label}}.
#: include imports

#: include counts
#: include integration
#: include posterior
trials, at_least = {{predict.trials}}, {{at_least}}

# Exactly: the binomial, averaged over the posterior.
#: if is_conjugate
pmf = stats.betabinom.pmf(range(trials + 1), trials, a, b)
#: else
pmf = [posterior.mass @ stats.binom.pmf(k, trials, posterior.p) for k in range(trials + 1)]
#: end
print("pmf:", *pmf)
print("tail:", sum(pmf[at_least:]))
#: if predict.plug_in
print("plug_in:", stats.binom.sf(at_least - 1, trials, posterior.mean()))
#: end

# By simulation: draw p, then toss with that p.
# These random numbers are not the page's, so the results differ a little.
rng = np.random.default_rng({{predict.seed}})
samples = posterior.rvs(size={{draws}}, random_state=rng)
print("tail_curve:", np.mean(rng.binomial(trials, samples) >= at_least))
#: if is_conjugate
#: include log_prior
#: end
#: include grid
grid_samples = rng.choice(p_grid, {{draws}}, p=posterior_grid)
print("tail_grid:", np.mean(rng.binomial(trials, grid_samples) >= at_least))
