# Each toss multiplies the ways by the number of sides that fit it.
sides <- {{ways.sides}}
water <- 0:sides
#: if fits_in_float
ways <- water^{{successes}} * (sides - water)^{{failures}}
cat("ways:", format(ways, digits = 15, trim = TRUE), "\n")
#: else
# These ways are too many for a float, so add logs and divide by the largest.
log_power <- function(x, n) if (n > 0) n * log(x) else 0 * x
log_ways <- log_power(water, {{successes}}) + log_power(sides - water, {{failures}})
cat("log10_ways:", log_ways / log(10), "\n")
ways <- exp(log_ways - max(log_ways))
#: end
cat("posterior:", ways / sum(ways), "\n")
#: if ways.scale == density
cat("density:", sides * ways / sum(ways), "\n")  # probability / bar width
#: end
