"""Grid, exact and other roads: the same posterior four ways."""

from smallworlds.lessons.approximate.state import ApproximateInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Approximate",
    question="How close can a shortcut get?",
    lead="Computers seldom find a posterior exactly. Add grid points, or take another road, and "
    "compare it with the exact curve.",
    inputs_type=ApproximateInputs,
)
