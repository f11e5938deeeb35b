#: if suspects.mode == trials
# Under a flat prior, the posterior of the number of tosses is its likelihood, scaled to total 1.
waters <- {{suspects.successes}}
p <- {{suspects.success_chance}}
tosses <- 0:(10 * (waters + 10) / p)
likelihood <- dbinom(waters, tosses, p)
cat("mean:", sum(tosses * proportions(likelihood)), "\n")
cat("exactly:", dbinom(waters, {{suspects.queried_trials}}, p) / sum(likelihood), "\n")
#: else
# The posterior is prior x likelihood, scaled to a total of 1. Logarithms prevent underflow.
hypotheses <- {{hypotheses}}
observations <- {{observations}}
likelihoods <- {{likelihoods}}
counts <- {{counts}}
log_product <- log({{weights}})
for (i in which(counts > 0)) log_product <- log_product + counts[i] * log(likelihoods[[i]])
posterior <- proportions(exp(log_product - max(log_product)))
cat("posterior:", posterior, "\n")
for (i in seq_along(hypotheses)) cat("chance of ", hypotheses[i], ": ", posterior[i], "\n", sep = "")
#: if suspects.mode == table
cat("next:", unlist(lapply(likelihoods, function(row) sum(posterior * row))), "\n")
#: end
#: end
