# The chance of at least so many successes in further trials, where p is {{label}}.
#: include counts
#: include integration
#: include posterior
trials <- {{predict.trials}}
at_least <- {{at_least}}

# Exactly: the binomial, averaged over the posterior.
k <- 0:trials
#: if is_conjugate
pmf <- exp(lchoose(trials, k) + lbeta(a + k, b + trials - k) - lbeta(a, b))
#: else
pmf <- sapply(k, function(n) sum(posterior$mass * dbinom(n, trials, posterior$p)))
#: end
cat("pmf:", pmf, "\ntail:", sum(pmf[k >= at_least]), "\n")
#: if predict.plug_in
#: if is_conjugate
cat("plug_in:", pbinom(at_least - 1, trials, a / (a + b), lower.tail = FALSE), "\n")
#: else
cat("plug_in:", pbinom(at_least - 1, trials, posterior$mean, lower.tail = FALSE), "\n")
#: end
#: end

# By simulation: draw p, then toss with that p.
# These random numbers are not the page's, so the results differ a little.
set.seed({{predict.seed}})
#: if is_conjugate
p <- rbeta({{draws}}, a, b)
#: else
p <- posterior$quantile(runif({{draws}}))
#: end
cat("tail_curve:", mean(rbinom({{draws}}, trials, p) >= at_least), "\n")
#: if is_conjugate

#: include log_prior
#: end
#: include grid
p <- sample(p_grid, {{draws}}, replace = TRUE, prob = posterior_grid)
cat("tail_grid:", mean(rbinom({{draws}}, trials, p) >= at_least), "\n")
