"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import EXAMPLE_MODES, HDI
from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"die": {"data": "6162", "stages": True}, "true_weights": [1] * 6, "interval": HDI},
]
EXAMPLE_STATES += [{"die": {"data": "6162", **mode}} for mode in EXAMPLE_MODES]
