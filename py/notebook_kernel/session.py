"""One notebook's namespace, and the execution of its cells."""

import ast
import io
import linecache
import sys
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import asdict
from importlib import import_module
from types import ModuleType
from typing import ClassVar, Literal

from notebook_kernel.errors import format_error, get_frames, get_hint
from notebook_kernel.libraries import LibraryUnavailable
from notebook_kernel.output import OutputChannel, OutputLimitExceeded, OutputStream

Status = Literal["ok", "error", "output_limit", "out_of_memory", "download_failed"]


def get_backend() -> ModuleType | None:
    """The figure backend, if the notebook has imported matplotlib's figures."""
    return import_module("notebook_kernel.backend") if "matplotlib.figure" in sys.modules else None


class Session:
    _current: ClassVar["Session"]

    def __init__(self, send_json: Callable[[str], object]) -> None:
        self.channel = OutputChannel(send_json)
        self.module = ModuleType("__main__")
        self._cell_ids: dict[str, str] = {}
        self._stdout = OutputStream(self.channel, "stdout")
        self._stderr = OutputStream(self.channel, "stderr")

    @classmethod
    def get_current(cls) -> "Session":
        """The session that is running a cell. matplotlib gives a backend no way to receive it."""
        return cls._current

    def flush_streams(self) -> None:
        self._stdout.flush()
        self._stderr.flush()

    def run_cell(self, cell_id: str, source: str) -> Status:
        Session._current = self
        self.channel.reset_counts()
        # Each run has its own file name, so a function keeps the source it was defined with.
        filename = f"<run {len(self._cell_ids) + 1}>"
        self._cell_ids[filename] = cell_id
        linecache.cache[filename] = (len(source), None, io.StringIO(source).readlines(), filename)
        try:
            with redirect_stdout(self._stdout), redirect_stderr(self._stderr):
                warnings.showwarning = self._show_warning
                try:
                    value = self._evaluate_source(source, filename)
                finally:
                    self.flush_streams()
                self._display_value(value)
        except OutputLimitExceeded:
            return "output_limit"
        except LibraryUnavailable:
            return "download_failed"
        except MemoryError:
            vars(self.module).clear()
            return "out_of_memory"
        except BaseException as error:
            if isinstance(error, SystemExit) and not error.code:
                return "ok"
            frames = [asdict(frame) for frame in get_frames(error, self._cell_ids)]
            text, hint = format_error(error), get_hint(error)
            self.channel.send_output("error", text=text, hint=hint, frames=frames)
            return "error"
        finally:
            with suppress(OutputLimitExceeded):
                self.flush_streams()
            if backend := get_backend():
                backend.close_figures()
        return "ok"

    def _evaluate_source(self, source: str, filename: str) -> object:
        """Execute `source`, and return the value of its last statement if it is an expression."""
        statements = ast.parse(source, filename).body
        last = statements[-1] if statements else None
        expression = None
        # As in Jupyter, a trailing semicolon hides the value.
        if isinstance(last, ast.Expr) and not source.rstrip().endswith(";"):
            expression = compile(ast.Expression(last.value), filename, "eval")
            statements.pop()
        exec(compile(ast.Module(statements, []), filename, "exec"), vars(self.module))
        return eval(expression, vars(self.module)) if expression else None

    def _display_value(self, value: object) -> None:
        backend = get_backend()
        if (backend and backend.send_figures(value)) or value is None:
            return
        tasks, numpy = sys.modules.get("smallworlds.tasks"), sys.modules.get("numpy")
        if tasks and isinstance(value, tasks.Feedback):
            self.channel.send_output("feedback", text=value.message, result=value.result)
        elif numpy and isinstance(value, numpy.number | numpy.bool):
            self.channel.send_text("value", str(value))
        else:
            self.channel.send_text("value", repr(value))

    def _show_warning(
        self,
        message: Warning | str,
        category: type[Warning],
        filename: str,
        lineno: int,
        file: object = None,
        line: str | None = None,
    ) -> None:
        location = f" on line {lineno}" if filename in self._cell_ids else ""
        self._stderr.write(f"{category.__name__}{location}: {message}\n")
