"""JSON fragments that the lessons' example states share."""

from smallworlds.schema import Json

HDI: Json = {"mass": 0.95, "kind": "hdi"}
HEIGHTS: Json = [0] * 11 + [60] * 10 + [20] * 10 + [80] * 10
DRAWN_PRIOR: Json = {"kind": "drawn", "heights": HEIGHTS}
EXAMPLE_PRIORS: list[Json] = [{"kind": "flat"}, {"kind": "step"}, DRAWN_PRIOR]
EXAMPLE_MODES: list[dict[str, Json]] = [
    {},
    {"step": 2},
    {"guess": {"heights": HEIGHTS, "committed": True}},
    {"prior": DRAWN_PRIOR, "drawing": True},
]
