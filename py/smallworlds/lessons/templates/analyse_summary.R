
#: if is_grouped
# First minus second: average the first's cdf over the second's posterior.
cat("groups:", {{names}}, "\n")
second <- fits[[2]]$quantile(ppoints(50000))
get_cdf <- function(x) mean(fits[[1]]$cdf(second + x))
bounds <- fits[[1]]$quantile(c(1e-7, 1 - 1e-7)) - rev(range(second))
get_quantile <- Vectorize(function(p) uniroot(function(x) get_cdf(x) - p, bounds, extendInt = "upX", tol = 1e-10)$root)
cat("greater:", 1 - get_cdf(0), "\n")
cat("mean:", fits[[1]]$mean - fits[[2]]$mean, "\n")
#: else
get_quantile <- fits[[1]]$quantile
cat("mean:", fits[[1]]$mean, "\n")
#: end
cat("median:", get_quantile(0.5), "\n")
#: if is_hdi
# With one peak, the HDI is the shortest interval that holds the mass.
tail <- optimize(function(tail) diff(get_quantile(c(tail, tail + {{mass}}))), c(0, 1 - {{mass}}), tol = 1e-7)$minimum
cat("interval:", get_quantile(c(tail, tail + {{mass}})), "\n")
#: else
cat("interval:", get_quantile({{tails}}), "\n")
#: end
