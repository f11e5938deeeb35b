"""Configure the interpreter for a notebook. The worker calls `start_session` once."""

import io
import json
import os
import sys
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path

from notebook_kernel.libraries import LibraryFinder
from notebook_kernel.session import Session

PACKAGE_DIRECTORY = Path(__file__).parent


def start_session(
    send_json: Callable[[str], object],
    request_library: Callable[[str], Awaitable[None]] | None,
    install_library: Callable[[str], bool],
    figure_width: float,
) -> Session:
    """`request_library` is None if every archive is already in the worker.

    `figure_width` is the default width of a figure, in inches.
    """

    def load_library(name: str) -> bool:
        if request_library:
            import_module("pyodide.ffi").run_sync(request_library(name))
        return install_library(name)

    # The build writes modules.json and matplotlibrc.
    libraries = json.loads((PACKAGE_DIRECTORY / "modules.json").read_bytes())
    sys.meta_path.insert(0, LibraryFinder(libraries, load_library))
    settings = PACKAGE_DIRECTORY / "matplotlibrc"
    figure_size = f"figure.figsize: {figure_width}, {max(2.6, figure_width * 0.55)}\n"
    settings.write_text(settings.read_text() + figure_size)
    os.environ |= {"MATPLOTLIBRC": str(settings), "MPLBACKEND": "module://notebook_kernel.backend"}
    session = Session(send_json)
    # pickle and dataclasses look up a cell's classes in sys.modules.
    sys.modules["__main__"] = session.module
    sys.stdin = io.StringIO()
    return session
