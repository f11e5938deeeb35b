"""Conditional probability: one problem as a population, a tree and a two-way table."""

from smallworlds.lessons.conditional.state import ConditionalInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Out of whom?",
    question="The test is positive. Are you ill?",
    lead="Every probability is a count out of some group. Choose a question, and see who is "
    "counted, and out of whom.",
    inputs_type=ConditionalInputs,
)
