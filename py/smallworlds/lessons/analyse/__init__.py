"""Your own analysis: data, model, prior, posterior and check."""

from smallworlds.lessons.analyse.state import AnalyseInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Your own data",
    question="What do your own data say?",
    lead="Every Bayesian analysis takes the same five steps. Bring your own categories, counts "
    "or measurements, and leave with a report.",
    inputs_type=AnalyseInputs,
)
