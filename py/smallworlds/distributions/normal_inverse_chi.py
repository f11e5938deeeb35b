"""The conjugate prior of the normal likelihood when both the mean and sigma are unknown."""

from __future__ import annotations

import math
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.inverse_chi import InverseChi
from smallworlds.distributions.normal import compute_weighted_mean
from smallworlds.distributions.student_t import StudentT, check_degrees_of_freedom
from smallworlds.errors import NoPosterior
from smallworlds.likelihoods.normal import Measurements, summarize_measurements
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.incomplete_gamma import compute_log_poisson
from smallworlds.numerics.logs import LOG_SQRT_TWO_PI
from smallworlds.numerics.roots import find_increasing_root
from smallworlds.numerics.special import load_special
from smallworlds.validation import Numbers
from smallworlds.value import Value

CONTOUR_POINTS = 96  # on each side of a contour


class NormalInverseChi(Value):
    """sigma ~ InverseChi(df, scale), and mean ~ Normal(mu, sigma / sqrt(kappa)) given sigma.

    `mu` estimates the mean with the weight of `kappa` observations, and `scale` estimates sigma
    with the weight of `df` observations.
    """

    _fields = ("mu", "kappa", "scale", "df")
    mu: float
    kappa: float
    scale: float
    df: float

    def __init__(self, mu: float, kappa: float, scale: float, df: float) -> None:
        self._set_fields(
            mu=validation.check_finite(mu, "mu"),
            kappa=validation.check_shape_parameter(kappa, "kappa"),
            scale=validation.check_positive(scale, "scale"),
            df=check_degrees_of_freedom(df),
        )

    def update(self, values: Measurements) -> Self:
        """The posterior: the weights add, and so do the sums of squares."""
        data = summarize_measurements(values)
        if not data.size:
            return self
        kappa, df = self.kappa + data.size, self.df + data.size
        mu = compute_weighted_mean(self.mu, self.kappa, data.mean, data.size)
        between_means = self.kappa * data.size / kappa * (data.mean - self.mu) ** 2
        sum_of_squares = self.df * self.scale**2 + data.sum_of_squares + between_means
        return type(self)(mu, kappa, math.sqrt(sum_of_squares / df), df)

    def log_evidence(self, values: Measurements) -> float:
        """The log density of the values, averaged over this prior."""
        data = summarize_measurements(values)
        posterior = self.update(data)
        log_ratio = posterior._compute_log_normalizer() - self._compute_log_normalizer()
        return log_ratio - data.size * LOG_SQRT_TWO_PI

    def predictive(self) -> StudentT:
        """The distribution of the next measurement."""
        return StudentT(self.df, self.mu, self.scale * math.sqrt(1 + 1 / self.kappa))

    def mean_marginal(self) -> StudentT:
        return StudentT(self.df, self.mu, self.scale / math.sqrt(self.kappa))

    def sigma_marginal(self) -> InverseChi:
        return InverseChi(self.df, self.scale)

    def logpdf(self, mean: Numbers | float, sigma: Numbers | float) -> Floats:
        """The joint log density of (mean, sigma). The arguments broadcast."""
        means, sigmas = validation.check_array(mean, "mean"), validation.check_array(sigma, "sigma")
        spread = np.where((sigmas > 0) & (sigmas < np.inf), sigmas, 1.0) / math.sqrt(self.kappa)
        with np.errstate(over="ignore"):
            conditional = (
                -(((means - self.mu) / spread) ** 2) / 2 - np.log(spread) - LOG_SQRT_TWO_PI
            )
        return np.asarray(self.sigma_marginal().logpdf(sigmas) + conditional)

    def pdf(self, mean: Numbers | float, sigma: Numbers | float) -> Floats:
        return np.exp(self.logpdf(mean, sigma))

    def mode(self) -> tuple[float, float]:
        """The (mean, sigma) with the highest joint density."""
        return self.mu, self.scale * math.sqrt(self.df / (self.df + 2))

    def hdi_contour(self, mass: float = 0.89) -> tuple[Floats, Floats]:
        """The closed curve (means, sigmas) of equal density that encloses `mass`."""
        mass = validation.check_range(mass, "mass", 1e-6, 1 - 1e-6)
        shape = self.df / 2
        angles = np.linspace(0, np.pi, CONTOUR_POINTS + 1)

        def trace_contour(log_depth: float) -> tuple[Floats, Floats, float]:
            """For t = 2 log(modal sigma / sigma): t, the half width in z, and the enclosed mass."""
            depth = math.exp(log_depth) / (shape + 1)
            low = -find_increasing_root(lambda t: math.expm1(-abs(t)) + abs(t) - depth, 1e4, 0)
            high = find_increasing_root(lambda t: math.expm1(t) - t - depth, 40, 0)
            t = low + (high - low) * (1 - np.cos(angles)) / 2
            z = np.sqrt(2 * (shape + 1) * np.maximum(depth - (np.expm1(t) - t), 0))
            z[[0, -1]] = 0
            density = shape * np.exp(compute_log_poisson(shape, (shape + 1) * np.exp(t)))
            integrand = density * load_special().erf(z / math.sqrt(2)) * np.sin(angles)
            return t, z, float(integrand.sum() * angles[1] * (high - low) / 2)

        # For a large df the density is bivariate normal, and the depth is -log(1 - mass).
        guess = math.log(-math.log1p(-mass))
        shift = find_increasing_root(lambda x: trace_contour(guess + x)[2] - mass, 4, 1e-10 * mass)
        t, z, _ = trace_contour(guess + shift)
        sigmas = self.mode()[1] * np.exp(-t / 2)
        offsets = z * sigmas / math.sqrt(self.kappa)
        return self.mu + np.append(offsets, -offsets[-2::-1]), np.append(sigmas, sigmas[-2::-1])

    def rvs(self, size: int, seed: int | None = None) -> Floats:
        """Random draws, one (mean, sigma) to a row."""
        size = validation.check_integer(size, "size", 0, validation.MAX_DRAWS)
        return np.column_stack(self._sample(size, validation.create_generator(seed)))

    def _sample(self, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        sigmas = self.sigma_marginal()._sample(size, rng)
        return self.mu + sigmas / math.sqrt(self.kappa) * rng.standard_normal(size), sigmas

    def _compute_log_normalizer(self) -> float:
        shape = self.df / 2
        return (
            math.lgamma(shape) - shape * math.log(shape * self.scale**2) - math.log(self.kappa) / 2
        )


class ReferencePrior(Value):
    """The improper prior with density 1 / sigma for (mean, sigma). It has no evidence."""

    def update(self, values: Measurements) -> NormalInverseChi:
        data = summarize_measurements(values)
        if data.size < 2 or data.std == 0:
            raise NoPosterior(
                "estimating sigma needs at least 2 distinct values, got {distinct_count}",
                code="too_few_distinct_values",
                distinct_count=min(data.size, 1),
            )
        return NormalInverseChi(data.mean, data.size, data.std, data.size - 1)
