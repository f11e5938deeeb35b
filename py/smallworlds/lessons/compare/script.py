# Each group has its own Beta posterior. The difference is the first minus the second.
import matplotlib.pyplot as plt
import numpy as np
from scipy import optimize, stats

groups = {{names}}
successes, trials = np.array({{successes}}), np.array({{trials}})
a, b = {{prior_a}} + successes, {{prior_b}} + trials - successes
first, second = stats.beta(a[0], b[0]), stats.beta(a[1], b[1])
print("difference:", first.mean() - second.mean())

# P(difference <= d), averaged over evenly spaced quantiles of the second group.
levels = (np.arange(10000) + 0.5) / 10000
quantiles = second.ppf(levels)
cdf = lambda d: first.cdf(quantiles + d).mean()
ppf = lambda p: optimize.brentq(lambda d: cdf(d) - p, -1, 1)
print("greater:", 1 - cdf(0))
#: if kind
mass = {{mass}}
#: if kind == hdi
# The HDI is the shortest interval that holds the mass.
tail = optimize.fminbound(lambda p: ppf(p + mass) - ppf(p), 0, 1 - mass, xtol=1e-6)
#: else
tail = (1 - mass) / 2
#: end
print("interval:", ppf(tail), ppf(tail + mass))
#: else
# This HDI is not one unique interval, so it is left out.
#: end
#: if compare.margin
print("equivalent:", cdf({{compare.margin}}) - cdf(-{{compare.margin}}))
#: end
#: if has_truth
print("truth:", np.subtract(*{{truths}}))
#: end

# In n more trials each, the first gets more, the same or fewer.
n = {{compare.future_trials}}
joint = np.outer(*(stats.betabinom.pmf(np.arange(n + 1), n, a[i], b[i]) for i in (0, 1)))
print("contest:", np.tril(joint, -1).sum(), joint.trace(), np.triu(joint, 1).sum())

for name, posterior in zip(groups, (first, second)):
    x = posterior.ppf(levels)
    plt.plot(x, posterior.pdf(x), label=name.replace("$", r"\$"))
plt.legend()
plt.show()
