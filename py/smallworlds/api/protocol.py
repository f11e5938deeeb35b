"""The types that every operation shares."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from smallworlds.lessons.registry import load_lesson
from smallworlds.schema import JsonObject, parse_json

Buffer = bytes | memoryview
Response = TypeVar("Response")


@dataclass(frozen=True)
class WithBuffers(Generic[Response]):
    """A response with binary data, which the worker transfers beside the JSON."""

    response: Response
    buffers: list[Buffer]


@dataclass(frozen=True)
class ErrorResponse:
    error: str
    code: str = ""


@dataclass(frozen=True)
class LessonRequest:
    """`state` has the inputs type of `lesson`."""

    lesson: str
    state: JsonObject

    def parse_inputs(self) -> object:
        return parse_json(load_lesson(self.lesson).inputs_type, self.state, "state")
