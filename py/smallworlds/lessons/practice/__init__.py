"""Practice: the student's page for the standard problems, or for a teacher's assignment."""

from smallworlds.lessons.practice.state import PracticeInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Practice",
    question="Can you work it out?",
    lead="Use the lessons as your calculator. Answer with a decimal, a fraction or a percentage.",
    inputs_type=PracticeInputs,
    is_numbered=False,
)
