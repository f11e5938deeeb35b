# Each group has its own Beta posterior. The difference is the first minus the second.
groups <- {{names}}
successes <- {{successes}}
trials <- {{trials}}
a <- {{prior_a}} + successes
b <- {{prior_b}} + trials - successes
means <- a / (a + b)
cat("difference:", means[1] - means[2], "\n")

# P(difference <= d), averaged over evenly spaced quantiles of the second group.
second <- qbeta(ppoints(10000), a[2], b[2])
cdf <- function(d) mean(pbeta(second + d, a[1], b[1]))
ppf <- function(p) uniroot(function(d) cdf(d) - p, c(-1, 1), tol = 1e-11)$root
cat("greater:", 1 - cdf(0), "\n")
#: if kind
mass <- {{mass}}
#: if kind == hdi
# The HDI is the shortest interval that holds the mass.
tail <- optimize(function(p) ppf(p + mass) - ppf(p), c(0, 1 - mass), tol = 1e-6)$minimum
#: else
tail <- (1 - mass) / 2
#: end
cat("interval:", ppf(tail), ppf(tail + mass), "\n")
#: else
# This HDI is not one unique interval, so it is left out.
#: end
#: if compare.margin
cat("equivalent:", cdf({{compare.margin}}) - cdf(-{{compare.margin}}), "\n")
#: end
#: if has_truth
cat("truth:", -diff({{truths}}), "\n")
#: end

# In n more trials each, the first gets more, the same or fewer.
n <- {{compare.future_trials}}
pmf <- function(i) exp(lchoose(n, 0:n) + lbeta(a[i] + 0:n, b[i] + n:0) - lbeta(a[i], b[i]))
joint <- outer(pmf(1), pmf(2))
cat("contest:", sum(joint[lower.tri(joint)]), sum(diag(joint)), sum(joint[upper.tri(joint)]), "\n")

x <- sort(c(0:200 / 200, qbeta(ppoints(200), a[1], b[1]), qbeta(ppoints(200), a[2], b[2])))
matplot(x, cbind(dbeta(x, a[1], b[1]), dbeta(x, a[2], b[2])), type = "l", ylab = "Density")
legend("topright", groups, col = 1:2, lty = 1:2)
