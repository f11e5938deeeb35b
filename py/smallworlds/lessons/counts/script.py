# A rate, from Poisson counts and a Gamma prior.
import matplotlib.pyplot as plt
import numpy as np
#: if interval.kind == hdi
from scipy import optimize, stats
#: else
from scipy import stats
#: end

#: if frequencies
frequencies = {{frequencies}}
counts = np.repeat({{values}}, frequencies)
exposures = np.repeat({{exposures}}, frequencies)
#: elif has_unit_exposures
counts = np.array({{values}})
exposures = np.ones(len(counts))
#: else
counts = np.array({{values}})
exposures = np.array({{exposures}})
#: end
shape = {{counts.prior_shape}} + counts.sum()
rate = {{counts.prior_rate}} + exposures.sum()
posterior = stats.gamma(shape, scale=1 / rate)
print("mean:", posterior.mean())
print("mode:", max(shape - 1, 0) / rate)
#: if interval.kind == hdi
# The HDI is the shortest interval that holds the mass.
ends = lambda tail: posterior.ppf([tail, tail + {{interval.mass}}])
tail = optimize.fminbound(lambda t: np.ptp(ends(t)), 0, 1 - {{interval.mass}}, xtol=1e-10) if shape > 1 else 0
print("interval:", *ends(tail))
#: else
print("interval:", *posterior.ppf({{tails}}))
#: end
#: if truth
print("truth:", {{truth}})
#: end

# The next count is negative binomial.
predictive = stats.nbinom(shape, rate / (rate + {{counts.future_exposure}}))
print("tail:", predictive.sf({{counts.at_least}} - 1))
print("none:", predictive.pmf(0))
#: if has_check

# Do simulated counts vary as much? These random numbers are not the page's.
def get_dispersion(y):
    fitted = exposures * y.sum() / exposures.sum()
    return np.sum((y - fitted) ** 2 / fitted) / (len(y) - 1) if y.any() else 0

rng = np.random.default_rng(1)
simulated = [get_dispersion(rng.poisson(r * exposures)) for r in posterior.rvs({{draws}}, rng)]
print("dispersion:", get_dispersion(counts))
print("check:", np.mean(np.array(simulated) >= get_dispersion(counts) - 1e-9))
#: end

x = np.linspace(*posterior.interval(0.998), 400)
plt.plot(x, posterior.pdf(x))
plt.show()
