"""Assignments and hand-ins are records of the page, so the view has no inputs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class AssignInputs:
    pass
