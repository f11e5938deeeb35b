#: if is_hdi
#: include hdi
#: else
interval = posterior.ppf({{tails}})
#: end
