"""The teacher's page: write assignments, and grade hand-ins."""

from smallworlds.lessons.assign.state import AssignInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Assign",
    question="Set it, collect it, grade it",
    lead="For teachers. There is no server and no account: it all stays on this device.",
    inputs_type=AssignInputs,
    is_numbered=False,
)
