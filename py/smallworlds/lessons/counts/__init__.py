"""Counts: a rate, from events that arrive over time."""

from smallworlds.lessons.counts.state import CountsInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Counts",
    question="How often does it happen?",
    lead="Watch the night sky, and count the meteors. Every minute changes what you should "
    "believe about their rate, even a minute with none.",
    inputs_type=CountsInputs,
)
