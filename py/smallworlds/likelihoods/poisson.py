"""The Poisson likelihood: the probability of a count of events, given their rate."""

from __future__ import annotations

from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.numerics.arrays import Floats, Ints, make_read_only
from smallworlds.numerics.incomplete_gamma import compute_log_poisson
from smallworlds.validation import Numbers
from smallworlds.value import Value

MAX_EXPOSURE_GROUPS = 64


def poisson_log_likelihood(count: int, exposure: float, rates: Numbers) -> Floats:
    """log of (rate x exposure)^count exp(-rate x exposure) / count!, for each rate."""
    count = validation.check_integer(count, "count")
    exposure = validation.check_positive(exposure, "exposure")
    checked_rates = validation.check_array_range(rates, "rates", 0, validation.MAX_MAGNITUDE)
    return compute_log_poisson(float(count), checked_rates * exposure)


class CountSummary(Value):
    """What updating and checking need from a list of counts, in constant space.

    `dispersion` is Pearson's statistic / (size - 1), which is variance / mean for equal exposures.
    """

    _fields = ("size", "total", "exposure", "zero_count", "dispersion")
    size: int
    total: int
    exposure: float
    zero_count: int
    dispersion: float
    _group_exposures: Floats
    _group_sizes: Ints
    _inverse_exposure_sum: float

    @classmethod
    def from_counts(
        cls, counts: Numbers, exposures: Numbers | None = None, frequencies: Numbers | None = None
    ) -> Self:
        """Each count has exposure 1 and occurs once, unless `exposures` or `frequencies` differ."""
        values = _check_integers(counts, "counts")
        validation.check_length(values.size, "counts", 1, validation.MAX_COUNT)
        ones = np.ones(values.size)
        weights = ones if frequencies is None else _check_integers(frequencies, "frequencies")
        units = (
            ones if exposures is None else validation.check_finite_vector(exposures, "exposures")
        )
        validation.check_length(weights.size, "frequencies", values.size, values.size)
        validation.check_length(units.size, "exposures", values.size, values.size)
        for extreme in (units.min(), units.max()):
            validation.check_positive(extreme, "each exposure")

        size = validation.check_integer(weights.sum(), "sum(frequencies)", 1)
        total = validation.check_integer(weights @ values, "sum(counts)")
        exposure = float(weights @ units)
        expected = units * (total / exposure)
        pearson = float(weights @ ((values - expected) ** 2 / expected)) if total else 0.0
        group_exposures, group_sizes = _group_exposures(units[weights > 0], weights[weights > 0])
        summary = object.__new__(cls)
        summary._set_fields(
            size=size,
            total=total,
            exposure=exposure,
            zero_count=int(weights[values == 0].sum()),
            dispersion=pearson / max(size - 1, 1),
            _group_exposures=make_read_only(group_exposures),
            _group_sizes=make_read_only(group_sizes),
            _inverse_exposure_sum=float(weights @ (1 / units)),
        )
        return summary


def _check_integers(values: Numbers, name: str) -> Floats:
    result = validation.check_finite_vector(values, name)
    invalid = result[(result < 0) | (result > validation.MAX_COUNT) | (result != np.floor(result))]
    if invalid.size:
        validation.check_integer(invalid[0], name)
    return result


def _group_exposures(exposures: Floats, weights: Floats) -> tuple[Floats, Ints]:
    """The distinct exposures and their frequencies, averaged in log-spaced bins if too many."""
    levels, groups = np.unique_inverse(exposures)
    if levels.size > MAX_EXPOSURE_GROUPS:
        groups = np.geomspace(levels[0], levels[-1], MAX_EXPOSURE_GROUPS + 1)[1:-1].searchsorted(
            exposures
        )
    sizes, sums = np.bincount(groups, weights), np.bincount(groups, weights * exposures)
    return sums[sizes > 0] / sizes[sizes > 0], sizes[sizes > 0].astype(np.int64)
