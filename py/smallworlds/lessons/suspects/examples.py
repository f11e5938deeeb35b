"""States that between them use every library function that the lesson needs."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"clue_fits": [{"label": "wears a hat", "fits": [True, False] * 3}]},
    {"suspects": {"mode": "table", "names": ["é", "李"], "weights": ["1", "1/2"]}},
    {"suspects": {"mode": "trials"}},
]
