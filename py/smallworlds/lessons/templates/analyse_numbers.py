#: include imports

#: if runs_checks
# Can the model mimic the data? The chance of a value as low as yours, and as high.
# These random numbers are not the page's, so the results differ a little.
rng = np.random.default_rng({{analyse.seed}})
def check_model(name, observed, replicates):
    print(f"check_{name}:", np.mean(np.array(replicates) <= observed), np.mean(np.array(replicates) >= observed))

#: end
#: if family == poisson
# The posterior for a rate. Each count occurs `frequency` times, with its exposure.
def fit_group(count, exposure, frequency):
    y, exposure = np.repeat(count, frequency), np.repeat(exposure, frequency)
    #: if analyse.model.has_prior
    guess, doubt = {{analyse.model.prior_mean}}, {{analyse.model.prior_std}}
    posterior = stats.gamma((guess / doubt) ** 2 + y.sum(), scale=1 / (guess / doubt**2 + exposure.sum()))
    #: else
    posterior = stats.gamma(0.5 + y.sum(), scale=1 / exposure.sum())  # Jeffreys' prior
    #: end
    #: if runs_checks
    def get_dispersion(y):
        expected = max(y.sum(), 1e-300) * exposure / exposure.sum()
        return round(np.sum((y - expected) ** 2 / expected) / (len(y) - 1), 9)

    replicates = [rng.poisson(rate * exposure) for rate in posterior.rvs(2000, rng)]
    check_model("zeros", np.sum(y == 0), [np.sum(x == 0) for x in replicates])
    check_model("dispersion", get_dispersion(y), [get_dispersion(x) for x in replicates])
    #: end
    return posterior

fits = list(map(fit_group, {{counts}}, {{exposures}}, {{frequencies}}))
#: else
# The posterior for a mean, from the size, mean and standard deviation of the values.
def fit_group(n, centre, s, smallest, largest, skewness):
    #: if analyse.model.has_prior
    guess, doubt = {{analyse.model.prior_mean}}, {{analyse.model.prior_std}}
    #: end
    #: if family == known_sigma
    sigma = {{analyse.model.sigma}}
    #: if analyse.model.has_prior
    kappa = (sigma / doubt) ** 2 + n
    mu = centre + (guess - centre) * (1 - n / kappa)
    #: else
    kappa, mu = n, centre  # a flat prior
    #: end
    posterior = stats.norm(mu, sigma / np.sqrt(kappa))
    #: else
    #: if analyse.model.has_prior
    weight = ({{analyse.model.sigma}} / doubt) ** 2  # the prior's worth in observations
    kappa, df = weight + n, 1 + n
    mu = centre + (guess - centre) * weight / kappa
    squares = {{analyse.model.sigma}} ** 2 + (n - 1) * s**2 + weight * n / kappa * (guess - centre) ** 2
    #: else
    kappa, df, mu, squares = n, n - 1, centre, (n - 1) * s**2  # the prior 1 / sigma
    #: end
    posterior = stats.t(df, mu, np.sqrt(squares / df / kappa))
    print("sigma:", np.sqrt(squares / stats.chi2.median(df)))
    #: end
    #: if runs_checks
    #: if not family == known_sigma
    sigma = np.sqrt(squares / rng.chisquare(df, (2000, 1)))
    #: end
    y = rng.normal(rng.normal(mu, sigma / np.sqrt(kappa), (2000, 1)), sigma, (2000, n))
    check_model("minimum", smallest, y.min(axis=1))
    check_model("maximum", largest, y.max(axis=1))
    #: if family == known_sigma
    check_model("std", s, y.std(axis=1, ddof=1))
    #: else
    check_model("skewness", skewness, stats.skew(y - mu, axis=1))
    #: end
    #: end
    return posterior

fits = list(map(fit_group, {{sizes}}, {{means}}, {{sds}}, {{minima}}, {{maxima}}, {{skews}}))
#: end
