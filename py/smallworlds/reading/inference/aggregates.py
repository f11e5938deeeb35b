"""Find the rows whose numbers follow from the other rows. This works in any language."""

import numpy as np
from numpy.typing import NDArray

from smallworlds.numerics.arrays import Floats
from smallworlds.reading.table import Grid, factorize_cells

Mask = NDArray[np.bool_]


def find_totals(numbers: Floats) -> Mask:
    is_sum: Mask = np.isclose(2 * numbers, numbers.sum(axis=0), 1e-12).all(axis=1)
    # Other statistics may follow a total, which then equals the sum of the rows above it only.
    is_sum[3:] |= np.isclose(2 * numbers, numbers.cumsum(axis=0), 1e-12).all(axis=1)[3:]
    return is_sum & numbers.any(axis=1)


def find_subtotals(numbers: Floats, labels: Grid) -> Mask:
    """Mark the rows that sum the block above them, if several such blocks make up the table."""
    is_subtotal, start = np.zeros(len(numbers), dtype=bool), 0
    sums = numbers.cumsum(axis=0) - numbers
    for i, row in enumerate(numbers):
        if i > start + 1 and (abs(sums[i] - sums[start] - row) < 1e-9 * abs(row).max()).all():
            is_subtotal[i], start = True, i + 1
    # A grand total may follow the last block.
    is_complete = is_subtotal.sum() > 1 and start >= len(numbers) - 1
    return is_subtotal & (is_complete and set(labels[is_subtotal]).isdisjoint(labels[~is_subtotal]))


def find_margins(counts: Floats, labels: Grid) -> Mask:
    """A frequency table's margin is a level whose counts equal those of all the other levels."""
    levels, codes = factorize_cells(labels.tolist())
    is_half: Mask = 2 * np.bincount(codes, counts)[codes] == counts.sum()
    return is_half & (2 < len(levels) < len(labels))


def ends_with_mean(values: Floats) -> bool:
    """Under 1% of normal observations lie this close to the mean, unless they are rounded."""
    is_fraction = len(values) > 3 and not values[-1].is_integer()
    return bool(is_fraction and abs(values[-1] - values.mean()) < 0.01 * values.std())
