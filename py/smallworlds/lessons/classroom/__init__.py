"""Pool the class: everyone's posterior, and one from all of their data."""

from smallworlds.lessons.classroom.state import ClassroomInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Class",
    question="What does the class believe?",
    lead="Give the room a mystery, collect one line from each student, and pool them. It all "
    "happens on this device.",
    inputs_type=ClassroomInputs,
    is_numbered=False,
)
