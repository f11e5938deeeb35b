#: include centre
#: if not mass
#: elif not has_interval
print("interval: not unique")
#: elif is_hdi
#: include hdi
print("interval:", *interval)
#: else
print("interval:", *posterior.ppf({{tails}}))
#: end
