
# Grid approximation: prior x likelihood at each point, scaled to a total of 1.
size = {{grid_size}}
p_grid = np.arange(size) / (size - 1)
log_weights = log_prior(p_grid)
#: if has_pole
# Where the density is infinite, use the probability of the half cell at that end.
shapes = np.array([{{a}}, {{b}}])
ends = stats.beta.cdf(0.5 / (size - 1), shapes, shapes[::-1]) * (size - 1)
log_weights[log_weights == np.inf] = np.log(ends[shapes < 1])
#: end
log_joint = log_weights + log_likelihood(successes, failures, p_grid)
posterior_grid = np.exp(log_joint - log_joint.max())
posterior_grid /= posterior_grid.sum()
