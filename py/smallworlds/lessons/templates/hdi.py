#: if is_conjugate
# The HDI is the shortest interval that holds the mass.
width = lambda tail: posterior.ppf(tail + {{mass}}) - posterior.ppf(tail)
tail = optimize.fminbound(width, 0, 1 - {{mass}}, xtol=1e-10) if min(a, b) > 1 else (a > b) * (1 - {{mass}})
interval = posterior.ppf([tail, tail + {{mass}}])
#: else
# The HDI takes the densest cells until it holds the mass. It can have several pieces.
ranked = np.argsort(-posterior.mass / np.diff(posterior.edges))
inside = np.isin(np.arange(len(ranked)), ranked[: np.sum(posterior.mass[ranked].cumsum() < {{mass}}) + 1])
interval = posterior.edges[np.diff(inside, prepend=False, append=False)]
#: end
