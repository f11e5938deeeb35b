# The exact posterior for the share of water, and an approximation to it.
#: include counts
#: include integration
#: include posterior
#: if is_conjugate
exact_mean <- a / (a + b)
exact_sd <- sqrt(a * b / (a + b + 1)) / (a + b)
exact_cdf <- function(p) pbeta(p, a, b)
#: include log_prior
#: else
exact_mean <- posterior$mean
exact_sd <- posterior$sd
exact_cdf <- posterior$cdf
#: end
cat("exact_mean:", exact_mean, "\nexact_sd:", exact_sd, "\n")
#: if is_grid
#: include grid
cat("likelihood:", exp(log_likelihood(successes, failures, p_grid)), "\n")
cat("grid:", posterior_grid, "\n")
points <- p_grid
weights <- posterior_grid
#: elif is_metropolis

# Metropolis: accept each proposal with probability min(1, ratio of prior x likelihood).
# These random numbers are not the page's, so the results differ a little.
set.seed({{approximate.seed}})
log_joint <- function(p) log_prior(p) + log_likelihood(successes, failures, p)
p <- {{start}}
samples <- numeric({{approximate.steps}})
for (i in seq_along(samples)) {
  proposal <- rnorm(1, p, {{step_size}})
  if (proposal > 0 && proposal < 1 && log(runif(1)) < log_joint(proposal) - log_joint(p)) p <- proposal
  samples[i] <- p
}
points <- sort(samples)
weights <- rep(1 / length(samples), length(samples))
#: end

#: if is_quadratic
# Quadratic approximation: a normal at the mode, with variance -1 / curvature of the log density.
#: if is_conjugate
mode <- (a - 1) / (a + b - 2)
curvature <- -(a - 1) / mode^2 - (b - 1) / (1 - mode)^2
#: else
log_joint <- function(p) log_prior(p) + log_likelihood(successes, failures, p)
bounds <- pmin(pmax(posterior$mode + c(-1, 1) * exact_sd / 100, 0), 1)
mode <- optimize(log_joint, bounds, maximum = TRUE, tol = 1e-12)$maximum
# The prior is a straight line here. At the mode, its log slope cancels the likelihood's.
slope <- failures / (1 - mode) - successes / mode
curvature <- -successes / mode^2 - failures / (1 - mode)^2 - slope^2
#: end
sd <- sqrt(-1 / curvature)
cat("mean:", mode, "\nsd:", sd, "\n")
z <- seq(-5, 5, length.out = 401)
x <- c(mode + sd * z, exact_mean + exact_sd * z)
cat("distance:", max(abs(pnorm(x, mode, sd) - exact_cdf(x))), "\n")  # the largest gap between cdfs
#: elif has_approximation
mean <- sum(weights * points)
cat("mean:", mean, "\nsd:", sqrt(sum(weights * (points - mean)^2)), "\n")
gaps <- cumsum(weights) - exact_cdf(points)
cat("distance:", max(gaps, weights - gaps), "\n")  # the largest gap between cdfs
#: elif is_stepping
# The Metropolis step on the screen, with the page's random numbers.
origin <- {{origin}}
cat("origin:", origin, "\n")
#: if has_proposal
proposal <- {{proposal}}
log_joint <- function(p) log_prior(p) + log_likelihood(successes, failures, p)
ratio <- if (proposal > 0 && proposal < 1) exp(log_joint(proposal) - log_joint(origin)) else 0
cat("proposal:", proposal, "\nratio:", ratio, "\n")
#: end
#: if has_uniform
uniform <- {{uniform}}
cat("uniform:", uniform, "\naccepted:", uniform < ratio, "\n")
#: end
#: elif is_inapplicable
# The chosen approximation does not apply to this posterior.
#: end
