"""Counting the ways: a globe with a few sides, and the garden of forking paths."""

from smallworlds.lessons.registry import Lesson
from smallworlds.lessons.ways.state import WaysInputs

LESSON = Lesson(
    name="Count the ways",
    question="Which globe was it?",
    lead="Imagine a globe with just a few sides, each water or land. Toss it, and count the ways "
    "that each possible globe could give your data.",
    inputs_type=WaysInputs,
)
