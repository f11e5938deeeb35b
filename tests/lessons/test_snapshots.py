"""Each lesson's text, tables and Chart values, over many states, against recorded snapshots.

After an intended change, or for a new lesson, record them again and review the diff:

    SMALLWORLDS_RECORD=1 python3 build.py test tests/lessons/test_snapshots.py -k LESSON

Arrays are reduced to weighted means and compared with a tolerance, and nothing is rasterized, so
neither floating point nor fonts matter. Keys that a snapshot lacks are ignored.
"""

import json
import os
import zlib
from pathlib import Path

import numpy as np
import pytest

from smallworlds import SmallWorldsError
from smallworlds.lessons.registry import (
    LESSON_PACKAGES,
    load_example_states,
    load_lesson,
    load_view_builder,
)
from smallworlds.schema import parse_json

from .sampling import sample_state

SNAPSHOT_DIRECTORY = Path(__file__).with_name("snapshots")
SEED_COUNT = 16
IS_RECORDING = bool(os.environ.get("SMALLWORLDS_RECORD"))


def summarize_values(values):
    """Return a checksum of the strings in `values`, and an order-sensitive mean of the numbers."""
    strings, arrays, pending = [], [np.zeros(1)], [values]
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            strings.append(value)
        elif isinstance(value, list | tuple):
            pending.extend(value)
        elif isinstance(value, float | np.ndarray | np.number):
            arrays.append(np.ravel(value))
        elif isinstance(value, int) and 0 < abs(value) < 10**300:
            arrays.append([float(value)])
    numbers = np.arcsinh(np.clip(np.concatenate(arrays), -1e300, 1e300))
    mean = np.average(numbers, weights=1 + np.arange(len(numbers)) % 7)
    return zlib.crc32("".join(strings).encode()), float(f"{mean:.8g}")


def summarize_view(view):
    summary = {"sentence": view.sentence}
    summary |= {stat.name: f"{stat.label}: {stat.text}" for stat in view.stats}
    summary |= {f"text {name}": text for name, text in view.texts.items() if text}
    values = {
        f"table {name}": [(column.head, column.values) for column in table.columns]
        for name, table in view.tables.items()
    }
    values |= {f"figure {name}": chart.panels for name, chart in view.figures.items()}
    for name, value in values.items():
        checksum, summary[f"{name} numbers"] = summarize_values(value)
        summary[f"{name} strings"] = f"{checksum:08x}"
    return summary


def list_states(lesson):
    sampled_states = [sample_state(lesson, seed) for seed in range(SEED_COUNT)]
    return [*load_example_states(lesson)[:5], *sampled_states]


def summarize_state(lesson, state):
    inputs = parse_json(load_lesson(lesson).inputs_type, state)
    try:
        return summarize_view(load_view_builder(lesson)(inputs))
    except SmallWorldsError as error:
        return {"error": type(error).__name__}


@pytest.mark.parametrize(
    "lesson",
    LESSON_PACKAGES
    if IS_RECORDING
    else sorted(file.stem for file in SNAPSHOT_DIRECTORY.glob("*.jsonl")),
)
def test_views_match_their_snapshots(lesson):
    file = SNAPSHOT_DIRECTORY / f"{lesson}.jsonl"
    states = list_states(lesson)
    summaries = [summarize_state(lesson, state) for state in states]
    if IS_RECORDING:
        lines = (json.dumps(summary, ensure_ascii=False) + "\n" for summary in summaries)
        file.write_text("".join(lines), "utf-8")
    snapshots = map(json.loads, file.read_text("utf-8").splitlines())
    for state, summary, expected in zip(states, summaries, snapshots, strict=True):
        for key, value in expected.items():
            is_number = isinstance(value, float)
            assert summary.get(key) == (pytest.approx(value, rel=1e-5) if is_number else value), (
                key,
                state,
            )
