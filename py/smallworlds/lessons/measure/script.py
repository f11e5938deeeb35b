# The true value behind normal measurements.
import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

#: if values
values = np.array({{values}})
n, average = len(values), values.mean()
#: else
n, average = {{size}}, {{average}}
#: end
#: if truth
print("truth:", {{truth.mean}})
#: end

#: if measure.is_sigma_known
# Precisions add, and they weight the two means.
sigma = {{measure.sigma}}
precisions = [1 / {{measure.prior_sd}} ** 2, n / sigma**2]
centre = np.average([{{measure.prior_mean}}, average], weights=precisions)
posterior = stats.norm(centre, sum(precisions) ** -0.5)
print("mean:", posterior.mean())
print("sd:", posterior.std())
print("predictive_sd:", np.hypot(posterior.std(), sigma))
#: else
# With the prior 1 / sigma, the true value has a t distribution.
#: if values
s = values.std(ddof=1)
#: else
s = {{std}}
#: end
posterior = stats.t(n - 1, average, s / np.sqrt(n))
#: if has_mean
print("mean:", posterior.mean())
#: else
print("median:", posterior.median())
#: end
#: if has_variance
print("sd:", posterior.std())
print("predictive_sd:", stats.t(n - 1, average, s * np.sqrt(1 + 1 / n)).std())
#: end
print("sigma:", s * np.sqrt((n - 1) / stats.chi2.median(n - 1)))  # its median
#: end
print("interval:", *posterior.ppf({{tails}}))

x = np.linspace(*posterior.interval(0.99), 400)
plt.plot(x, posterior.pdf(x))
plt.show()
