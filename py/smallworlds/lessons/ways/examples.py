"""States that between them use every library function that the lesson needs."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"globe": {"data": "WLW"}},
    {"globe": {"data": "WLW"}, "ways": {"scale": "density"}},
]
