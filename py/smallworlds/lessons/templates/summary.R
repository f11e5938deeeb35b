#: include centre
#: if not mass
#: elif not has_interval
cat("interval: not unique\n")
#: elif is_hdi
#: include hdi
cat("interval:", interval, "\n")
#: elif is_conjugate
cat("interval:", qbeta({{tails}}, a, b), "\n")
#: else
cat("interval:", posterior$quantile({{tails}}), "\n")
#: end
