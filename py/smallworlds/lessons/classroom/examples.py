"""States that between them use every library function that the lesson needs."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"class": {"text": "Ana WLW\nBen 6/9\nBen ?", "revealed": True, "truth": 0.7}},
]
