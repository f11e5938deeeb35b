"""The operation behind "Open in Python"."""

from dataclasses import dataclass

from smallworlds.api.exports import ExportRequest, export_file
from smallworlds.api.protocol import LessonRequest
from smallworlds.lessons.python.variables import Variables, write_setup
from smallworlds.lessons.registry import import_lesson_module

__all__ = ["export_lesson"]


@dataclass(frozen=True)
class LessonNotebook:
    setup: str
    first_cell: str
    script: str


def export_lesson(request: LessonRequest) -> LessonNotebook:
    script = export_file(ExportRequest(request.lesson, request.state, "py")).decode()
    module = import_lesson_module(request.lesson, "notebook")
    variables: Variables = module.get_variables(request.parse_inputs())
    return LessonNotebook(write_setup(variables), variables.first_cell, script)
