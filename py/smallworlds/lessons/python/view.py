"""The page shows nothing from the course's interpreter."""

from smallworlds.lessons.python.state import PythonInputs
from smallworlds.lessons.view import View


def build_view(inputs: PythonInputs) -> View[None]:
    return View()
