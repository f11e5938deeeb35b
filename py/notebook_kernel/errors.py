"""Describe an exception by the student's own lines, without the libraries' frames."""

import linecache
import sys
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

MAX_FRAMES, MAX_MESSAGE_LENGTH = 8, 2_000
AVAILABLE_LIBRARIES = ("numpy", "scipy", "matplotlib", "smallworlds")


@dataclass(frozen=True)
class Frame:
    cell: str
    line: int
    source: str


def get_frames(error: BaseException, cell_ids: Mapping[str, str]) -> list[Frame]:
    """The frames that are in cells, outermost first. `cell_ids` maps file names to cell ids."""
    locations = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        locations.append((error.filename, error.lineno))
    # groupby collapses the repeated frames of a recursion.
    return [
        Frame(cell_ids[filename], line, linecache.getline(filename, line).strip()[:200])
        for (filename, line), _ in groupby(locations)
        if filename in cell_ids
    ][-MAX_FRAMES:]


def format_error(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, ModuleNotFoundError) and error.name:
        # Pyodide's own message recommends installers that cannot work without a network.
        return f"ModuleNotFoundError: No module named {error.name!r}"
    # TracebackException adds Python's "Did you mean" suggestions, which need the traceback.
    lines = traceback.TracebackException.from_exception(error).format_exception_only()
    text = "".join(lines).strip().removeprefix(f"{type(error).__module__}.")
    return text[:MAX_MESSAGE_LENGTH]


def get_hint(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name:
        package = error.name.partition(".")[0]
        if package in AVAILABLE_LIBRARIES or package in sys.modules:
            return ""
        return (
            f"{package} is not available here. You can import numpy, scipy, matplotlib, "
            "smallworlds and Python’s standard library. To read a table, use csv or numpy."
        )
    if isinstance(error, FileNotFoundError):
        if names := sorted(path.name for path in Path().iterdir()):
            return f"This notebook’s files are: {', '.join(names[:20])}."
        return "This notebook has no files. Choose “Add a CSV” first."
    if type(error) is NameError:
        return "If another cell defines this name, run that cell first."
    if isinstance(error, EOFError):
        return "input() is not available here. Assign the value in the code instead."
    return ""
