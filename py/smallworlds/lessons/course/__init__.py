"""The course map. Its content comes from the guides, so its view is empty."""

from smallworlds.lessons.course.state import CourseInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Course",
    question="Learn to update what you believe",
    lead="Short lessons, one idea at a time. In each step you predict, try it, and see why.",
    inputs_type=CourseInputs,
    is_numbered=False,
)
