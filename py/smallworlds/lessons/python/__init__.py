"""The notebook page. Its cells run in a separate interpreter: see py/notebook_kernel."""

from smallworlds.lessons.python.state import PythonInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Python",
    question="Try it in Python",
    lead="Real Python, with numpy, scipy and matplotlib. It runs on this device, and only when "
    "you press Run.",
    inputs_type=PythonInputs,
    is_numbered=False,
)
