"""States that between them use every library function that the lesson needs."""

from smallworlds.lessons.examples import EXAMPLE_PRIORS
from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [
    {"globe": {"data": "WLWWL", "prior": prior}, "summarise": {"question": question}}
    for prior in EXAMPLE_PRIORS
    for question in ("range", "quantile", "interval", "guess", "test")
]
EXAMPLE_STATES += [
    {"globe": {"data": "WLWWL", "prior": prior}, "summarise": {"sampled": True, **state}}
    for prior in EXAMPLE_PRIORS
    for state in ({"question": "interval"}, {"question": "test", "test": "side"})
]
EXAMPLE_STATES.append({"summarise": {"question": "plan"}})
