"""Predict: draw a share from the posterior, then toss with it."""

from smallworlds.lessons.predict.state import PredictInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Predict",
    question="What will the next tosses be?",
    lead="A belief is good for something once it predicts. Choose how far to look ahead, then "
    "toss and watch the prediction change.",
    inputs_type=PredictInputs,
)
