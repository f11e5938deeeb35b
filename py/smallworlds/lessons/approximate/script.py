# The exact posterior for the share of water, and an approximation to it.
#: include imports

#: include counts
#: include integration
#: include posterior
print("exact_mean:", posterior.mean())
print("exact_sd:", posterior.std())
#: if is_conjugate
#: if not is_quadratic
#: include log_prior
#: end
#: end
#: if is_grid
#: include grid
print("likelihood:", *np.exp(log_likelihood(successes, failures, p_grid)))
print("grid:", *posterior_grid)
points, weights = p_grid, posterior_grid
#: elif is_metropolis

# Metropolis: accept each proposal with probability min(1, ratio of prior x likelihood).
# These random numbers are not the page's, so the results differ a little.
rng = np.random.default_rng({{approximate.seed}})
log_joint = lambda p: log_prior(p) + log_likelihood(successes, failures, p)
p, samples = {{start}}, np.empty({{approximate.steps}})
for i in range(len(samples)):
    proposal = rng.normal(p, {{step_size}})
    if 0 < proposal < 1 and np.log(rng.random()) < log_joint(proposal) - log_joint(p):
        p = proposal
    samples[i] = p
points, weights = np.sort(samples), np.full(len(samples), 1 / len(samples))
#: end

#: if is_quadratic
# Quadratic approximation: a normal at the mode, with variance -1 / curvature of the log density.
#: if is_conjugate
mode = (a - 1) / (a + b - 2)
curvature = -(a - 1) / mode**2 - (b - 1) / (1 - mode) ** 2
#: else
bounds = np.clip(posterior.mode + np.array([-1, 1]) * posterior.std() / 100, 0, 1)
mode = optimize.fminbound(lambda p: -log_prior(p) - log_likelihood(successes, failures, p), *bounds, xtol=1e-12)
# The prior is a straight line here. At the mode, its log slope cancels the likelihood's.
slope = failures / (1 - mode) - successes / mode
curvature = -successes / mode**2 - failures / (1 - mode) ** 2 - slope**2
#: end
normal = stats.norm(mode, np.sqrt(-1 / curvature))
print("mean:", normal.mean())
print("sd:", normal.std())
z = np.linspace(-5, 5, 401)
x = np.append(mode + normal.std() * z, posterior.mean() + posterior.std() * z)
print("distance:", abs(normal.cdf(x) - posterior.cdf(x)).max())  # the largest gap between cdfs
#: elif has_approximation
mean = weights @ points
print("mean:", mean)
print("sd:", np.sqrt(weights @ (points - mean) ** 2))
gaps = weights.cumsum() - posterior.cdf(points)
print("distance:", max(gaps.max(), (weights - gaps).max()))  # the largest gap between cdfs
#: elif is_stepping
# The Metropolis step on the screen, with the page's random numbers.
origin = {{origin}}
print("origin:", origin)
#: if has_proposal
proposal = {{proposal}}
log_joint = lambda p: log_prior(p) + log_likelihood(successes, failures, p)
ratio = np.exp(log_joint(proposal) - log_joint(origin)) if 0 < proposal < 1 else 0
print("proposal:", proposal)
print("ratio:", ratio)
#: end
#: if has_uniform
uniform = {{uniform}}
print("uniform:", uniform)
print("accepted:", uniform < ratio)
#: end
#: elif is_inapplicable
# The chosen approximation does not apply to this posterior.
#: end
