
# Grid approximation: prior x likelihood at each point, scaled to a total of 1.
size <- {{grid_size}}
p_grid <- (1:size - 1) / (size - 1)
log_weights <- log_prior(p_grid)
#: if has_pole
# Where the density is infinite, use the probability of the half cell at that end.
ends <- pbeta(0.5 / (size - 1), c({{a}}, {{b}}), c({{b}}, {{a}})) * (size - 1)
log_weights[log_weights == Inf] <- log(ends[c({{a}}, {{b}}) < 1])
#: end
log_joint <- log_weights + log_likelihood(successes, failures, p_grid)
posterior_grid <- proportions(exp(log_joint - max(log_joint)))
