#: if is_hdi
#: include hdi
#: elif is_conjugate
interval <- qbeta({{tails}}, a, b)
#: else
interval <- posterior$quantile({{tails}})
#: end
