"""Array types, and small helpers for them."""

from typing import Any, TypeVar

import numpy as np

Floats = np.ndarray[tuple[Any, ...], np.dtype[np.float64]]
Ints = np.ndarray[tuple[Any, ...], np.dtype[np.int64]]
Bools = np.ndarray[tuple[Any, ...], np.dtype[np.bool_]]
AnyArray = TypeVar("AnyArray", bound=np.ndarray[Any, Any])


def make_read_only(array: AnyArray) -> AnyArray:
    array.setflags(write=False)
    return array


def merge_sorted(*arrays: Floats) -> Floats:
    """The distinct values, in order. np.unique would import all of numpy.ma."""
    values = np.sort(np.concatenate(arrays))
    is_distinct = np.ones(values.size, dtype=bool)
    is_distinct[1:] = values[1:] != values[:-1]
    return values[is_distinct]


def find_true_runs(mask: Bools) -> list[tuple[int, int]]:
    """The first and last index of each run of True."""
    changes = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return [(start, stop - 1) for start, stop in zip(changes[::2], changes[1::2], strict=True)]


def compute_prefix_sums(masses: Floats) -> Floats:
    """Element i is the sum of masses[:i]."""
    return np.concatenate([[0.0], np.cumsum(masses)])


def compute_suffix_sums(masses: Floats) -> Floats:
    """Element i is the sum of masses[i:], added in reverse to preserve a small tail."""
    return compute_prefix_sums(masses[::-1])[::-1]
