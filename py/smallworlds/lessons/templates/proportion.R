#: if is_conjugate
#: include digits
a <- {{a}} + {{successes}}  # prior + successes
b <- {{b}} + {{failures}}  # prior + failures
curve(dbeta(x, a, b), 0, 1, n = 1001, xlab = "p", ylab = "Posterior density")
#: else
#: include integration
posterior <- compute_posterior(successes = {{successes}}, failures = {{failures}})
plot(posterior$p, posterior$mass / diff(posterior$edges), type = "l", xlab = "p", ylab = "Posterior density")
#: end
#: if shows_likelihood
#: if is_conjugate
#: include log_prior
#: end
p <- seq(0, 1, length.out = 1001)
log_scaled <- log_likelihood({{successes}}, {{failures}}, p)
scaled <- exp(log_scaled - max(log_scaled))
lines(p, exp(log_prior(p)), lty = "dashed")  # the prior
lines(p, scaled / mean((head(scaled, -1) + tail(scaled, -1)) / 2), lty = "dotdash")  # the likelihood
#: end
#: include summary
#: if has_truth
cat("truth:", {{truth}}, "\n")
#: end
#: if guess

# The area that your guess shares with the posterior.
guess <- {{guess}}
cuts <- seq(0, 1, length.out = 20001)
guessed <- approx(seq(0, 1, along.with = guess), guess, cuts[-1] - diff(cuts) / 2)$y
#: if is_conjugate
cat("overlap:", sum(pmin(guessed / sum(guessed), diff(pbeta(cuts, a, b)))), "\n")
#: else
cat("overlap:", sum(pmin(guessed / sum(guessed), diff(posterior$cdf(cuts)))), "\n")
#: end
#: end
