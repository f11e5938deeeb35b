"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import EXAMPLE_PRIORS
from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"globe": {"data": "WLWWL", "prior": prior}, "approximate": {"method": method}}
    for prior in EXAMPLE_PRIORS
    for method in ("exact", "grid", "quadratic", "metropolis")
]
EXAMPLE_STATES.append(
    {"globe": {"data": "WLWWL"}, "approximate": {"method": "metropolis", "stage": 6}}
)
