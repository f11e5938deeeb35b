"""The Beta distribution: the conjugate prior of the binomial likelihood."""

from __future__ import annotations

import math
from typing import Self, cast

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Continuous
from smallworlds.distributions.binomial import create_count_distribution
from smallworlds.distributions.discrete import Discrete
from smallworlds.distributions.distribution import Interval
from smallworlds.distributions.truncated import Truncated
from smallworlds.errors import BadInput, NotUnique
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.binomial_kernel import BinomialKernel
from smallworlds.numerics.binomials import compute_log_beta_binomial
from smallworlds.numerics.incomplete_beta import (
    find_beta_hdi,
    find_beta_quantile,
    fit_beta_to_quantiles,
)
from smallworlds.numerics.kernels import Kernel
from smallworlds.numerics.logs import compute_log_binomial_peak
from smallworlds.numerics.proportions import Proportions
from smallworlds.numerics.special import load_special


class Beta(Continuous):
    """Density proportional to p^(a - 1) (1 - p)^(b - 1).

    With `lower` or `upper`, the constructor returns `Truncated(Beta(a, b), lower, upper)`.
    """

    _fields = ("a", "b")
    _support = (0.0, 1.0)
    a: float
    b: float

    def __new__(cls, a: float, b: float, lower: float = 0.0, upper: float = 1.0) -> Self:
        beta = object.__new__(cls)
        beta._set_fields(
            a=validation.check_shape_parameter(a, "a"), b=validation.check_shape_parameter(b, "b")
        )
        bounds = validation.check_number(lower, "lower"), validation.check_number(upper, "upper")
        return beta if bounds == cls._support else cast(Self, Truncated(beta, *bounds))

    def __getnewargs__(self) -> tuple[float, float]:
        return self.a, self.b

    def _update(self, successes: int, failures: int) -> Self:
        """The posterior: add the successes to a, and the failures to b."""
        return type(self)(self.a + successes, self.b + failures)

    def _predictive(self, trials: int) -> Discrete:
        return create_count_distribution(compute_log_beta_binomial(trials, self.a, self.b))

    @classmethod
    def from_mode(cls, mode: float, concentration: float) -> Self:
        """The Beta with this mode and a + b = `concentration`."""
        mode = validation.check_probability(mode, "mode")
        excess = validation.check_number(concentration, "concentration") - 2
        if not 0 < excess < math.inf:
            template = "concentration must be finite and greater than 2, got {value:g}"
            raise BadInput(template, code="beta_concentration", value=excess + 2)
        return cls(1 + mode * excess, 1 + (1 - mode) * excess)

    @classmethod
    def from_mean_std(cls, mean: float, std: float) -> Self:
        """The Beta with this mean and standard deviation."""
        mean, std = (
            validation.check_probability(mean, "mean"),
            validation.check_positive(std, "std"),
        )
        concentration = mean * (1 - mean) / std**2 - 1
        if concentration <= 0:
            template = (
                "std must be less than {maximum:g} for a Beta with mean {mean:g}, got {std:g}"
            )
            maximum = math.sqrt(mean * (1 - mean))
            raise BadInput(template, code="beta_std", maximum=maximum, mean=mean, std=std)
        # Rounding to 14 digits makes mean=0.3, std=0.1 exactly Beta(6, 14).
        return cls(*(float(f"{share * concentration:.14g}") for share in (mean, 1 - mean)))

    @classmethod
    def from_quantiles(cls, first: tuple[float, float], second: tuple[float, float]) -> Self:
        """The Beta with P(p <= x) = q, for each of two pairs (q, x)."""
        pairs = validation.check_array([first, second], "quantiles")
        if pairs.shape != (2, 2) or not ((pairs > 0) & (pairs < 1)).all():
            template = "first and second must be pairs (q, x) strictly between 0 and 1, got {pairs}"
            raise BadInput(
                template, code="quantile_range", pairs=validation.format_value(pairs.tolist())
            )
        (q1, x1), (q2, x2) = sorted(pairs.tolist())
        if q1 == q2 or x1 >= x2:
            template = "x must increase with q, got ({q1:g}, {x1:g}) and ({q2:g}, {x2:g})"
            raise BadInput(template, code="quantile_order", q1=q1, x1=x1, q2=q2, x2=x2)
        return cls(*fit_beta_to_quantiles(q1, x1, q2, x2))

    def __repr__(self) -> str:
        return f"Beta({self.a:.15g}, {self.b:.15g})"

    def mean(self) -> float:
        return self.a / (self.a + self.b)

    def var(self) -> float:
        n = self.a + self.b
        return self.a * self.b / (n * n * (n + 1))

    def mode(self) -> float:
        a, b = self.a, self.b
        if a == b == 1:
            raise NotUnique("the mode is not unique: the density is flat", code="mode_flat")
        if a > 1 and b > 1:
            return (a - 1) / ((a - 1) + (b - 1))
        if a >= 1 or b >= 1:
            return 1.0 if a > b else 0.0
        raise NotUnique(
            "the mode is not unique: the density is infinite at both ends", code="mode_both_ends"
        )

    def _is_unimodal(self) -> bool:
        return max(self.a, self.b) >= 1 and not self.a == self.b == 1

    def _create_kernel(self) -> Kernel:
        return BinomialKernel(self.a - 1, self.b - 1)

    def _get_reference_point(self) -> Proportions:
        return Proportions.from_odds(self.a, self.b)

    def _compute_log_normalizer(self) -> float:
        # At its mean, the density is a + b times the maximum binomial likelihood of counts a, b.
        n = self.a + self.b
        log_density = math.log(n) + compute_log_binomial_peak(self.a, self.b)
        return self._kernel.evaluate_log_scalar(self.a / n, self.b / n) - log_density

    def _cdf(self, x: Floats) -> Floats:
        return np.asarray(load_special().betainc(self.a, self.b, np.clip(x, 0, 1)))

    def _sf(self, x: Floats) -> Floats:
        return np.asarray(load_special().betaincc(self.a, self.b, np.clip(x, 0, 1)))

    def _ppf(self, q: Floats) -> Floats:
        a, b = self.a, self.b
        return np.array(
            [find_beta_quantile(a, b, min(x, 1 - x), upper=x > 0.5) for x in q.tolist()]
        )

    def _interval(self, tail: float) -> Interval:
        if tail == 0:
            return self._support
        a, b = self.a, self.b
        return find_beta_quantile(a, b, tail, upper=False), find_beta_quantile(
            a, b, tail, upper=True
        )

    def _hdi(self, mass: float) -> list[Interval]:
        if mass == 1:
            return [self._support]
        if self.a == self.b == 1:
            raise NotUnique("the HDI is not unique: the density is flat", code="hdi_flat")
        if self._is_unimodal() and 0 < self.mode() < 1:
            return [find_beta_hdi(self.a, self.b, mass)]
        return super()._hdi(mass)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return rng.beta(self.a, self.b, size)
