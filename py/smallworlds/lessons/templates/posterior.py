#: if is_conjugate
a, b = {{a}} + successes, {{b}} + failures
posterior = stats.beta(a, b)
#: else
posterior = compute_posterior(successes, failures)
#: end
