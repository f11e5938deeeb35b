# A rate, from Poisson counts and a Gamma prior.
options(digits = 12)
#: if frequencies
frequencies <- {{frequencies}}
counts <- rep({{values}}, frequencies)
exposures <- rep({{exposures}}, frequencies)
#: elif has_unit_exposures
counts <- {{values}}
exposures <- rep(1, length(counts))
#: else
counts <- {{values}}
exposures <- {{exposures}}
#: end
shape <- {{counts.prior_shape}} + sum(counts)
rate <- {{counts.prior_rate}} + sum(exposures)
cat("mean:", shape / rate, "\nmode:", max(shape - 1, 0) / rate, "\n")
#: if interval.kind == hdi
# The HDI is the shortest interval that holds the mass.
ends <- function(tail) qgamma(c(tail, tail + {{interval.mass}}), shape, rate)
tail <- if (shape > 1) optimize(function(t) diff(ends(t)), c(0, 1 - {{interval.mass}}), tol = 1e-10)$minimum else 0
cat("interval:", ends(tail), "\n")
#: else
cat("interval:", qgamma({{tails}}, shape, rate), "\n")
#: end
#: if truth
cat("truth:", {{truth}}, "\n")
#: end
curve(dgamma(x, shape, rate), qgamma(0.001, shape, rate), qgamma(0.999, shape, rate), xlab = "Rate", ylab = "Density")

# The next count is negative binomial.
expected <- shape / rate * {{counts.future_exposure}}
cat("tail:", pnbinom({{counts.at_least}} - 1, shape, mu = expected, lower.tail = FALSE), "\n")
cat("none:", dnbinom(0, shape, mu = expected), "\n")
#: if has_check

# Do simulated counts vary as much? These random numbers are not the page's.
get_dispersion <- function(y) {
  fitted <- exposures * sum(y) / sum(exposures)
  if (sum(y) > 0) sum((y - fitted)^2 / fitted) / (length(y) - 1) else 0
}
set.seed(1)
simulated <- replicate({{draws}}, get_dispersion(rpois(length(counts), rgamma(1, shape, rate) * exposures)))
cat("dispersion:", get_dispersion(counts), "\ncheck:", mean(simulated >= get_dispersion(counts) - 1e-9), "\n")
#: end
