# The posterior for p: {{label}}.
#: include proportion
#: if compared_shapes

# The posterior mean from each of your priors. Each is a Beta(a, b), cut off below `lower`,
# times straight lines through equally spaced heights.
def compute_mean(a, b, lower, heights, s={{successes}}, f={{failures}}, miss={{miss}}):
    if lower == miss == 0 and len(heights) == 2:
        return (a + s) / (a + b + s + f)
    edges = np.linspace(lower, 1, 200_001)
    p = edges[1:] - np.diff(edges) / 2
    curve = np.interp(p, np.linspace(0, 1, len(heights)), heights)
    with np.errstate(divide="ignore"):
        if min(a, b) < 1:  # infinite at an end
            log_mass = np.log(np.diff(stats.beta.cdf(edges, a, b)))
        else:
            log_mass = stats.beta.logpdf(p, a, b) + np.log(curve)
    log_joint = log_mass + stats.binom.logpmf(s, s + f, p * (1 - miss))
    return np.average(p, weights=np.exp(log_joint - log_joint.max()))

shapes = {{compared_shapes}}
curves = {{compared_heights}}
print("compared_mean:", *(compute_mean(*shape, curve) for shape, curve in zip(shapes, curves)))
#: end
