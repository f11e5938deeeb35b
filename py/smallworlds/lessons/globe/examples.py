"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import EXAMPLE_MODES, EXAMPLE_PRIORS, HDI
from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"globe": {"data": "WLW", "multiples": True, "zoom": True}, "truth": 0.7},
    {"globe": {"data": "WLW", "miss": 0.2, "models_miss": True}},
    {"globe": {"data": "WLW", "shows_likelihood": True, "kept_priors": EXAMPLE_PRIORS}},
]
EXAMPLE_STATES += [{"globe": {"data": "WLW", **mode}} for mode in EXAMPLE_MODES]
EXAMPLE_STATES += [
    {"globe": {"data": "WLWWL", "prior": prior}, "interval": HDI} for prior in EXAMPLE_PRIORS
]
