"""The page has no figure. It calls the operations in smallworlds.assignments."""

from smallworlds.lessons.assign.state import AssignInputs
from smallworlds.lessons.view import View


def build_view(inputs: AssignInputs) -> View[None]:
    return View()
