"""Roll the die: the chance of a six, all six faces, and whether it is fair."""

from smallworlds.lessons.die.state import DieInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Roll the die",
    question="What is the chance of a six?",
    lead="Pretend that you know nothing about this die. Roll it, and see how long it takes to "
    "find out.",
    inputs_type=DieInputs,
)
