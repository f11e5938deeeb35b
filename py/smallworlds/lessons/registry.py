"""The lessons, in the order of the course. Each is imported on first use."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

from smallworlds import BadInput
from smallworlds.lessons.view import View
from smallworlds.schema import Json

# The path in the page's address and in site/lessons, and the package in smallworlds.lessons.
LESSON_PACKAGES = {
    "globe": "globe",
    "suspects": "suspects",
    "conditional": "conditional",
    "ways": "ways",
    "approximate": "approximate",
    "summarise": "summarise",
    "predict": "predict",
    "die": "die",
    "compare": "compare",
    "counts": "counts",
    "measure": "measure",
    "analyse": "analyse",
    "course": "course",
    "practice": "practice",
    "class": "classroom",
    "assign": "assign",
    "python": "python",
}
# These ship with the first frame, and render before scipy has loaded, with `interval` set to None.
FIRST_FRAME_LESSONS = ("globe", "die", "ways")


@dataclass(frozen=True)
class Lesson:
    """The `LESSON` of a lesson's package."""

    name: str
    question: str
    lead: str
    # The argument of `build_view`. Links carry its `Stored` fields; the first takes `?data=`.
    inputs_type: type
    is_numbered: bool = True
    # Further records for which the page needs a type and a schema.
    exported_types: tuple[type, ...] = ()


def import_lesson_module(path: str, module_name: str = "") -> ModuleType:
    if path not in LESSON_PACKAGES:
        raise BadInput("lesson must be registered, got {path!r}", code="unknown_lesson", path=path)
    return import_module(f"smallworlds.lessons.{LESSON_PACKAGES[path]}.{module_name}".rstrip("."))


def load_lesson(path: str) -> Lesson:
    lesson: Lesson = import_lesson_module(path).LESSON
    return lesson


def load_view_builder(path: str) -> Callable[[Any], View[Any]]:
    builder: Callable[[Any], View[Any]] = import_lesson_module(path, "view").build_view
    return builder


def load_example_states(path: str) -> list[dict[str, Json]]:
    """Return the inputs, as JSON, that the build traces and the tests snapshot."""
    states: list[dict[str, Json]] = import_lesson_module(path, "examples").EXAMPLE_STATES
    return states
