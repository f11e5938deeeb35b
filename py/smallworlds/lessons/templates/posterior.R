#: if is_conjugate
a <- {{a}} + successes  # the posterior is Beta(a, b)
b <- {{b}} + failures
#: else
posterior <- compute_posterior(successes, failures)
#: end
