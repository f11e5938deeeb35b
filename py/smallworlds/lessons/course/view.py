"""The course map has no figure or statistic."""

from smallworlds.lessons.course.state import CourseInputs
from smallworlds.lessons.view import View


def build_view(_inputs: CourseInputs) -> View[None]:
    return View()
