
#: if is_grouped
# First minus second: average the first's cdf over the second's posterior.
print("groups:", *{{names}})
second = fits[1].ppf((np.arange(50_000) + 0.5) / 50_000)
get_cdf = lambda x: fits[0].cdf(second + x).mean()
bounds = fits[0].ppf([1e-12, 1 - 1e-12]) - second[[-1, 0]]
get_quantile = lambda p: optimize.brentq(lambda x: get_cdf(x) - p, *bounds, maxiter=500)
print("greater:", 1 - get_cdf(0))
print("mean:", fits[0].mean() - fits[1].mean())
#: else
get_quantile = fits[0].ppf
print("mean:", fits[0].mean())
#: end
print("median:", get_quantile(0.5))
#: if is_hdi
# With one peak, the HDI is the shortest interval that holds the mass.
tail = optimize.fminbound(lambda tail: get_quantile(tail + {{mass}}) - get_quantile(tail), 0, 1 - {{mass}}, xtol=1e-7)
print("interval:", get_quantile(tail), get_quantile(tail + {{mass}}))
#: else
print("interval:", *map(get_quantile, {{tails}}))
#: end
