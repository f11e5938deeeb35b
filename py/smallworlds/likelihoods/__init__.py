"""The likelihood of each model: the probability of the data, given the parameter."""
