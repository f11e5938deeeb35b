# Summaries of the posterior for the share of water.
#: include imports

#: if uses_data
#: include counts
#: include integration
#: include posterior
#: elif summarise.uses_stated_shapes
posterior = stats.beta({{summarise.posterior_a}}, {{summarise.posterior_b}})
#: end

#: if has_range
low, high = {{low}}, {{high}}
below, above = posterior.cdf([low, high]), posterior.sf([low, high])
between = below[1] - below[0] if below[0] < 0.5 else above[0] - above[1]  # the smaller tails keep more digits
#: end
#: if summarise.question == range
print("below:", below[0])
print("between:", between)
print("above:", above[1])
#: elif summarise.question == quantile
print("quantile:", posterior.ppf({{summarise.quantile}}))
#: elif summarise.question == interval
print("equal:", *posterior.ppf({{tails}}))
#: if has_interval
#: include hdi
print("hdi:", *interval)
#: else
print("hdi: not unique")
#: end
#: elif summarise.question == guess
#: include centre
print("median:", posterior.median())
miss = posterior.ppf((np.arange(20_000) + 0.5) / 20_000) - {{summarise.guess}}
print("loss:", np.mean(miss**2), np.mean(abs(miss)), 1)  # quadratic, absolute, zero-one
#: elif summarise.question == plan
def compute_width(trials, share={{summarise.expected_share}}):
    low, high = stats.beta.ppf({{tails}}, {{a}} + trials * share, {{b}} + trials * (1 - share))
    return high - low

# Bisect for the number of trials at which the interval becomes narrow enough.
too_few, enough = -1, {{max_trials}}
while enough - too_few > 1:
    middle = (too_few + enough) // 2
    too_few, enough = (too_few, middle) if compute_width(middle) <= {{summarise.width}} else (middle, enough)
print("required:", enough)
#: elif summarise.is_one_sided
# The one-sided Bayes factor: posterior odds / prior odds.
threshold = {{summarise.threshold}}
#: if is_conjugate
prior = stats.beta({{a}}, {{b}})
#: else
prior = compute_posterior(0, 0)
#: end
print("prior_above:", prior.sf(threshold))
print("above:", posterior.sf(threshold))
#: if has_factor
compute_odds = lambda belief: belief.sf(threshold) / belief.cdf(threshold)
print("bayes_factor:", compute_odds(posterior) / compute_odds(prior))
#: end
#: else
print("rope:", between)
#: if has_interval
#: include interval
print("interval:", *interval)
#: else
print("interval: not unique")
#: end

# The Bayes factor: the evidence under the prior / the likelihood at the null value.
#: if is_conjugate
log_evidence = stats.betabinom.logpmf(successes, successes + failures, {{a}}, {{b}})
#: else
log_evidence = posterior.log_evidence
#: end
log_factor = log_evidence - stats.binom.logpmf(successes, successes + failures, {{summarise.null_value}})
print("bayes_factor:", np.exp(log_factor) if log_factor < 709 else np.inf)
print("log_bayes_factor:", log_factor)
#: end
#: if has_samples

# These random numbers are not the page's, so the results differ a little.
samples = np.sort(posterior.rvs(size={{summarise.sample_count}}, random_state={{summarise.seed}}))
#: if has_range
print("sampled_between:", np.mean((samples >= low) & (samples <= high)))
#: elif summarise.question == quantile
print("sampled_quantile:", np.quantile(samples, {{summarise.quantile}}))
#: elif summarise.question == interval
print("sampled_equal:", *np.quantile(samples, {{tails}}))
count = int(np.ceil({{mass}} * len(samples)))
start = np.argmin(samples[count - 1 :] - samples[: len(samples) - count + 1])
print("sampled_hdi:", samples[start], samples[start + count - 1])
#: elif summarise.question == guess
print("sampled_mean:", samples.mean())
print("sampled_median:", np.median(samples))
#: else
print("sampled_above:", np.mean(samples > threshold))
#: end
#: end
