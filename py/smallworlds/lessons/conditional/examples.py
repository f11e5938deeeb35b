"""States that between them use every library function that the lesson needs."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"conditional": {}},
    {"conditional": {"mode": "table", "counts": [4, 0, 8, 40], "question": "b_given_a"}},
    {"conditional": {"base_rate": 0, "question": "b_given_a"}},
]
