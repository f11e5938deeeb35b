#: if not is_conjugate
#: include log_prior
def log_cell_prior(p, edges):
    #: if has_pole
    # This prior is infinite at an end, so each cell's probability comes from its cdf.
    below, above = stats.beta.cdf(edges, {{a}}, {{b}}), stats.beta.sf(edges, {{a}}, {{b}})
    with np.errstate(divide="ignore"):
        return np.log(abs(np.where(below[1:] < 0.5, np.diff(below), np.diff(above))))
    #: else
    return log_prior(p) + np.log(np.diff(edges))
    #: end

# This posterior has no formula, so compute prior x likelihood in many narrow cells.
# Each pass zooms in on the cells with any probability.
def compute_posterior(successes, failures, low={{lower}}, high={{upper}}):
    for cells in (1_000, 50_000):
        edges = np.unique(low + (high - low) * np.sin(np.linspace(0, np.pi / 2, cells + 1)) ** 2)
        p = edges[1:] - np.diff(edges) / 2
        log_joint = log_cell_prior(p, edges) + log_likelihood(successes, failures, p)
        joint = np.exp(log_joint - log_joint.max())
        used = np.flatnonzero(joint)
        low, high = edges.take([used[0] - 1, used[-1] + 2], mode="clip")
    result = stats.rv_histogram((joint, edges), density=False)
    result.p, result.edges, result.mass = p, edges, joint / joint.sum()
    result.mode = p[np.argmax(joint / np.diff(edges))]
    result.log_evidence = log_joint.max() + np.log(joint.sum())
    result.sf = lambda x: np.interp(x, edges, np.append(result.mass[::-1].cumsum()[::-1], 0))
    return result

#: end
