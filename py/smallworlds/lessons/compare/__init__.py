"""Compare two groups: two proportions, and the posterior of their difference."""

from smallworlds.lessons.compare.state import CompareInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Two groups",
    question="Which globe is wetter, and by how much?",
    lead="Toss two hidden globes, or bring your own counts, and see what to believe about the gap.",
    inputs_type=CompareInputs,
)
