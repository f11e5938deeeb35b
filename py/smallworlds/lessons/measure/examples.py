"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import HDI
from smallworlds.schema import Json

TRUTH: Json = {"mean": 48.2, "sigma": 2}
EXAMPLE_STATES: list[dict[str, Json]] = [
    {"measure": {}},
    {"measure": {"data": "47.1,50.3,46.2", "source": "simulated"}, "truth": TRUTH},
    {"measure": {"data": "7.1,8.9,8.4,8.6"}, "interval": HDI},
    {"measure": {"data": "47.5", "earlier": [20_000, 48.21, 2.01], "zoom": True}, "truth": TRUTH},
    {"measure": {"data": "3,4"}},
]
