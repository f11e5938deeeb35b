"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import HDI
from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"counts": {}},
    {"counts": {"data": "7,3/0.5,18/2", "source": "simulated", "zoom": True}, "truth": 5.5},
    {"counts": {"data": "0,9", "earlier": [[0, 1, 90], [6, 1, 30]]}, "interval": HDI},
    {"counts": {"data": "400", "earlier": [[380, 1, 50], [420, 1, 50]]}},
]
