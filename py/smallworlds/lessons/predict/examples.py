"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import EXAMPLE_PRIORS
from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"globe": {"data": "WLWWL", "prior": prior}, "predict": {"plug_in": True}}
    for prior in EXAMPLE_PRIORS
]
