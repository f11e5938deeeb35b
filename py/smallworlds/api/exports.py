"""The `export` operation: a lesson's figure, table or script as a file."""

import io
from dataclasses import dataclass
from typing import Literal

from smallworlds import BadInput
from smallworlds.api.protocol import LessonRequest
from smallworlds.figures import Look, to_figure, values
from smallworlds.lessons.listing import render_script
from smallworlds.lessons.registry import load_view_builder

EXPORT_LOOK = Look(800, 450, 2)


@dataclass(frozen=True)
class ExportRequest(LessonRequest):
    """A CSV is of `table`, or else of the numbers behind one `panel` of `figure`."""

    format: Literal["png", "svg", "pdf", "csv", "r", "py"]
    figure: str = "main"
    panel: int = 0
    table: str | None = None


def export_file(request: ExportRequest) -> bytes:
    inputs = request.parse_inputs()
    if request.format == "r" or request.format == "py":
        return render_script(request.lesson, inputs, request.format).encode("utf-8", "replace")
    view = load_view_builder(request.lesson)(inputs)
    try:
        if request.table is not None:
            return view.tables[request.table].to_csv()
        chart = view.figures[request.figure]
        if request.format == "csv":
            return values.create_chart_tables(chart)[request.panel].to_csv()
    except LookupError as error:
        raise BadInput(
            "the view has no such table, figure or panel, got {name!r}",
            code="missing_export",
            name=request.table or request.figure,
        ) from error
    file = io.BytesIO()
    to_figure(chart, EXPORT_LOOK).savefig(file, format=request.format)
    return file.getvalue()
