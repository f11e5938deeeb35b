"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import EXAMPLE_PRIORS, HDI
from smallworlds.schema import Json

SAMPLES: list[Json] = [
    {
        "name": name,
        "size": 4,
        "mean": 2 + shift,
        "std": 2**0.5,
        "minimum": 1 + shift,
        "maximum": 4 + shift,
        "skewness": 0.8165,
        "table": {
            "counts": [1 + shift, 2 + shift, 4 + shift],
            "exposures": [1, 1, 1],
            "frequencies": [2, 1, 1],
        },
    }
    for name, shift in (("wood", 0), ("lake", 3))
]
GROUPED: Json = {
    "categories": ["yes", "no"],
    "counts": [8, 7],
    "runs": None,
    "switches": None,
    "success": 0,
    "notes": [],
    "groups": [
        {"name": "treated", "counts": [6, 2], "runs": [4, 1], "switches": [4, 4]},
        {"name": "control", "counts": [2, 5], "runs": [1, 3], "switches": [3, 3]},
    ],
}
EXAMPLE_STATES: list[dict[str, Json]] = [
    {"analyse": {"dataset": "6 1 6 2", "prior": prior, "miss": 0.1}, "interval": HDI}
    for prior in EXAMPLE_PRIORS
]
EXAMPLE_STATES += [{"analyse": {"dataset": GROUPED}, "interval": HDI}]
EXAMPLE_STATES += [
    {
        "analyse": {
            "numbers": {"name": "birds", "samples": SAMPLES[:group_count], "notes": []},
            "model": {"family": family, "has_prior": group_count == 1},
        },
        "interval": HDI,
    }
    for family in ("poisson", "normal", "known_sigma")
    for group_count in (1, 2)
]
