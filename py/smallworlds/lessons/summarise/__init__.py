"""Summarise: a posterior as a range's probability, an interval, a best guess or a test."""

from smallworlds.lessons.registry import Lesson
from smallworlds.lessons.summarise.state import SummariseInputs

LESSON = Lesson(
    name="Summarise",
    question="What is the short answer?",
    lead="The posterior is the whole answer, but people want a number or two. Drag the ends of "
    "the range, and read off its probability.",
    inputs_type=SummariseInputs,
)
