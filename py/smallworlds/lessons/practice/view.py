"""The page has no figure. It calls the operations in smallworlds.assignments."""

from smallworlds.lessons.practice.state import PracticeInputs
from smallworlds.lessons.view import View


def build_view(inputs: PracticeInputs) -> View[None]:
    return View()
