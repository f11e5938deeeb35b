"""Who is it? Prior × likelihood → posterior, over a few named hypotheses."""

from smallworlds.lessons.registry import Lesson
from smallworlds.lessons.suspects.state import SuspectsInputs

LESSON = Lesson(
    name="Who is it?",
    question="Who is it?",
    lead="Think of one of these six, and answer the questions about them. Watch where the belief "
    "goes when someone is ruled out.",
    inputs_type=SuspectsInputs,
)
