"""Measurements: a mean, from noisy readings."""

from smallworlds.lessons.measure.state import MeasureInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Measurements",
    question="What does it really weigh?",
    lead="Weigh a meteorite on a shaky old scale. No two readings agree, but together they close "
    "in on the truth.",
    inputs_type=MeasureInputs,
)
