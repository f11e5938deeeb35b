import matplotlib.pyplot as plt
#: include imports

#: if is_conjugate
a = {{a}} + {{successes}}  # prior + successes
b = {{b}} + {{failures}}  # prior + failures
posterior = stats.beta(a, b)
#: else
#: include integration
posterior = compute_posterior(successes={{successes}}, failures={{failures}})
#: end
#: include summary
#: if has_truth
print("truth:", {{truth}})
#: end
#: if guess

# The area that your guess shares with the posterior.
guess = {{guess}}
cuts = np.linspace(0, 1, 20_001)
guessed = np.interp(cuts[1:] - np.diff(cuts) / 2, np.linspace(0, 1, len(guess)), guess)
print("overlap:", np.minimum(guessed / guessed.sum(), np.diff(posterior.cdf(cuts))).sum())
#: end

p = np.linspace(0, 1, 1001)
#: if shows_likelihood
#: if is_conjugate
#: include log_prior
#: end
log_scaled = log_likelihood({{successes}}, {{failures}}, p)
scaled = np.exp(log_scaled - log_scaled.max())
plt.plot(p, np.exp(log_prior(p)), "--", label="Prior")
plt.plot(p, scaled / np.mean((scaled[1:] + scaled[:-1]) / 2), "-.", label="Likelihood (scaled)")
plt.plot(p, posterior.pdf(p), label="Posterior")
plt.legend()
#: else
plt.plot(p, posterior.pdf(p))
#: end
plt.xlabel({{label}}, parse_math=False)
plt.show()
