"""The inputs of the view."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CourseInputs:
    """The course map has no stored slice: each guide keeps its own progress."""
