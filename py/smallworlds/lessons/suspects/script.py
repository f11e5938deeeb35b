#: if suspects.mode == trials
# Under a flat prior, the posterior of the number of tosses is its likelihood, scaled to total 1.
import numpy as np
from scipy import stats

waters, p = {{suspects.successes}}, {{suspects.success_chance}}
tosses = np.arange(int(10 * (waters + 10) / p))
likelihood = stats.binom.pmf(waters, tosses, p)
print("mean:", tosses @ likelihood / likelihood.sum())
print("exactly:", stats.binom.pmf(waters, {{suspects.queried_trials}}, p) / likelihood.sum())
#: else
# The posterior is prior x likelihood, scaled to a total of 1. Logarithms prevent underflow.
from scipy import special

hypotheses = {{hypotheses}}
observations = {{observations}}
likelihoods = {{likelihoods}}
counts = {{counts}}

log_product = special.xlogy(1, {{weights}})
for count, likelihood in zip(counts, likelihoods):
    log_product += special.xlogy(count, likelihood)
probabilities = special.softmax(log_product)
print("posterior:", *probabilities)
for name, probability in zip(hypotheses, probabilities):
    print(f"chance of {name}:", probability)
#: if suspects.mode == table
print("next:", *[probabilities @ likelihood for likelihood in likelihoods])
#: end
#: end
