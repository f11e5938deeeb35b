"""States that between them use every library function that the lesson needs."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"practice": {"code": "A"}, "student": {"name": "é"}},
]
