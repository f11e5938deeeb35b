# The posterior for the share of one category, in each of two groups.
cat("success: ", {{success}}, "\n", sep = "")
#: include integration
fit_group <- function(successes, size) {
  failures <- size - successes
  #: include posterior
  #: if is_conjugate
  list(cdf = function(x) pbeta(x, a, b), quantile = function(p) qbeta(p, a, b), mean = a / (a + b))
  #: else
  posterior
  #: end
}
fits <- Map(fit_group, {{group_successes}}, {{sizes}})
