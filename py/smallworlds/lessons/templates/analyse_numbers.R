options(digits = 12)
#: if family == poisson
# The posterior for a rate. Each count occurs `frequency` times, with its exposure.
fit_group <- function(count, exposure, frequency) {
  y <- rep(count, frequency)
  exposure <- rep(exposure, frequency)
  #: if analyse.model.has_prior
  shape <- ({{analyse.model.prior_mean}} / {{analyse.model.prior_std}})^2 + sum(y)
  rate <- {{analyse.model.prior_mean}} / {{analyse.model.prior_std}}^2 + sum(exposure)
  #: else
  shape <- 0.5 + sum(y)  # Jeffreys' prior
  rate <- sum(exposure)
  #: end
  #: if runs_checks
  get_statistics <- function(y) {
    expected <- max(sum(y), 1e-300) * exposure / sum(exposure)
    c(zeros = sum(y == 0), dispersion = round(sum((y - expected)^2 / expected) / (length(y) - 1), 9))
  }
  check_model(get_statistics(y), replicate(2000, get_statistics(rpois(length(y), rgamma(1, shape, rate) * exposure))))
  #: end
  list(cdf = function(x) pgamma(x, shape, rate), quantile = function(p) qgamma(p, shape, rate), mean = shape / rate)
}
#: else
# The posterior for a mean, from the size, mean and standard deviation of the values.
fit_group <- function(n, centre, s, smallest, largest, skewness) {
  #: if family == known_sigma
  sigma <- {{analyse.model.sigma}}
  #: if analyse.model.has_prior
  precision <- n / sigma^2 + 1 / {{analyse.model.prior_std}}^2
  mu <- centre + ({{analyse.model.prior_mean}} - centre) / {{analyse.model.prior_std}}^2 / precision
  #: else
  precision <- n / sigma^2  # a flat prior
  mu <- centre
  #: end
  scale <- 1 / sqrt(precision)
  df <- Inf  # a normal distribution
  #: else
  #: if analyse.model.has_prior
  weight <- ({{analyse.model.sigma}} / {{analyse.model.prior_std}})^2  # the prior's worth in observations
  kappa <- weight + n
  df <- 1 + n
  mu <- centre + ({{analyse.model.prior_mean}} - centre) * weight / kappa
  squares <- {{analyse.model.sigma}}^2 + (n - 1) * s^2 + weight * n / kappa * ({{analyse.model.prior_mean}} - centre)^2
  #: else
  kappa <- n  # the prior 1 / sigma
  df <- n - 1
  mu <- centre
  squares <- (n - 1) * s^2
  #: end
  scale <- sqrt(squares / df / kappa)
  cat("sigma:", sqrt(squares / qchisq(0.5, df)), "\n")
  #: end
  #: if runs_checks
  replicates <- replicate(2000, {
    #: if family == known_sigma
    y <- rnorm(n, rnorm(1, mu, scale), sigma)
    c(min(y), max(y), sd(y))
    #: else
    sigma <- sqrt(squares / rchisq(1, df))
    y <- rnorm(n, rnorm(1, mu, sigma / sqrt(kappa)), sigma)
    c(min(y), max(y), mean((y - mean(y))^3) / mean((y - mean(y))^2)^1.5)
    #: end
  })
  #: if family == known_sigma
  check_model(c(minimum = smallest, maximum = largest, std = s), replicates)
  #: else
  check_model(c(minimum = smallest, maximum = largest, skewness = skewness), replicates)
  #: end
  #: end
  list(cdf = function(x) pt((x - mu) / scale, df), quantile = function(p) mu + scale * qt(p, df), mean = mu)
}
#: end

#: if runs_checks
# Can the model mimic the data? The chance of a value as low as yours, and as high.
# These random numbers are not the page's, so the results differ a little.
set.seed({{analyse.seed}})
check_model <- function(observed, replicates) {
  as_low <- rowMeans(replicates <= observed)
  cat(paste0("check_", names(observed), ": ", as_low, " ", rowMeans(replicates >= observed), "\n"), sep = "")
}
#: end
#: if family == poisson
fits <- Map(fit_group, {{counts}}, {{exposures}}, {{frequencies}})
#: else
fits <- Map(fit_group, {{sizes}}, {{means}}, {{sds}}, {{minima}}, {{maxima}}, {{skews}})
#: end
