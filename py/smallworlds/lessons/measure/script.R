# The true value behind normal measurements.
options(digits = 15)
#: if values
values <- {{values}}
n <- length(values)
average <- mean(values)
#: else
n <- {{size}}
average <- {{average}}
#: end
#: if truth
cat("truth:", {{truth.mean}}, "\n")
#: end

#: if measure.is_sigma_known
# Precisions add, and they weight the two means.
sigma <- {{measure.sigma}}
precisions <- c(prior = 1 / {{measure.prior_sd}}^2, data = n / sigma^2)
centre <- weighted.mean(c({{measure.prior_mean}}, average), precisions)
spread <- 1 / sqrt(sum(precisions))
cat("mean:", centre, "\nsd:", spread, "\n")
cat("interval:", qnorm({{tails}}, centre, spread), "\n")
cat("predictive_sd:", sqrt(spread^2 + sigma^2), "\n")
curve(dnorm(x, centre, spread), centre - 4 * spread, centre + 4 * spread, xlab = "True value", ylab = "Density")
#: else
# With the prior 1 / sigma, the true value has a t distribution.
#: if values
s <- sd(values)
#: else
s <- {{std}}
#: end
df <- n - 1
spread <- s / sqrt(n)
#: if has_mean
cat("mean:", average, "\n")
#: else
cat("median:", average, "\n")
#: end
cat("interval:", average + spread * qt({{tails}}, df), "\n")
#: if has_variance
cat("sd:", spread * sqrt(df / (df - 2)), "\n")
cat("predictive_sd:", s * sqrt((1 + 1 / n) * df / (df - 2)), "\n")
#: end
cat("sigma:", s * sqrt(df / qchisq(0.5, df)), "\n")  # its median
curve(dt((x - average) / spread, df) / spread, average - 5 * spread, average + 5 * spread, xlab = "True value", ylab = "Density")
#: end
