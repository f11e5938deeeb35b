"""The stored counts, as a frequency table."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from smallworlds import CountSummary
from smallworlds.lessons.counts.state import FrequencyRow
from smallworlds.lessons.series import MAX_SCRIPT_COUNT, split_items

Rows = tuple[FrequencyRow, ...]


class CountData(NamedTuple):
    rows: Rows
    summary: CountSummary
    latest: tuple[int, float] | None  # the last count and its exposure, if it is listed


def parse_count(item: str) -> tuple[int, float]:
    count, _, exposure = item.partition("/")
    return int(count), float(exposure or 1)


def tabulate_counts(text: str, earlier: Rows | None) -> Rows:
    frequencies = Counter[tuple[int, float]]()
    for count, exposure, frequency in earlier or ():
        frequencies[count, exposure] += frequency
    for item, frequency in Counter(split_items(text)).items():
        frequencies[parse_count(item)] += frequency
    return tuple((*key, frequency) for key, frequency in sorted(frequencies.items()))


@lru_cache(maxsize=2)
def load_counts(text: str, earlier: Rows | None) -> CountData | None:
    if not (rows := tabulate_counts(text, earlier)):
        return None
    latest = parse_count(split_items(text[-100:])[-1]) if text else None
    return CountData(rows, CountSummary.from_counts(*np.array(rows, dtype=float).T), latest)


def list_columns(text: str, earlier: Rows | None) -> dict[str, list[float]]:
    """Return "counts" and "exposures" in order, or with "frequencies" if the list is long."""
    items = split_items(text)
    if earlier or len(items) > MAX_SCRIPT_COUNT:
        counts, exposures, frequencies = map(
            list, zip(*tabulate_counts(text, earlier), strict=True)
        )
        return {"counts": counts, "exposures": exposures, "frequencies": frequencies}
    pairs = [parse_count(item) for item in items]
    return {"counts": [pair[0] for pair in pairs], "exposures": [pair[1] for pair in pairs]}
