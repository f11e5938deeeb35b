"""Toss the globe: the share of water, after each toss."""

from smallworlds.lessons.globe.state import GlobeInputs
from smallworlds.lessons.registry import Lesson

LESSON = Lesson(
    name="Toss the globe",
    question="How much of the Earth is water?",
    lead="Toss the globe, and see what is under your finger when you catch it. Each toss changes "
    "what you should believe.",
    inputs_type=GlobeInputs,
)
