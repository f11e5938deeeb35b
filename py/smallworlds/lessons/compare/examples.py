"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import HDI
from smallworlds.schema import Json

GROUPS: Json = [{"successes": 6, "trials": 8}, {"successes": 2, "trials": 7}]
EXAMPLE_STATES: list[dict[str, Json]] = [
    {"compare": {}, "truths": [0.7, 0.4]},
    {"compare": {"mode": "counts", "groups": GROUPS, "margin": 0.05, "zoom": True}},
    {"compare": {"globes": GROUPS, "prior": {"a": 0.5, "b": 0.5}}, "interval": HDI},
]
