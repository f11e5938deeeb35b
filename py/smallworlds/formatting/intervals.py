"""The two kinds of credible interval."""

from typing import Annotated, Literal, NamedTuple

from smallworlds import Distribution, NotUnique
from smallworlds.formatting.numbers import format_exact_percent, format_fixed
from smallworlds.schema import Range

Pieces = list[tuple[float, float]]
# A piece with a smaller fraction of an interval's mass is not reported.
MIN_PIECE_FRACTION = 0.001


class Interval(NamedTuple):
    """McElreath reports 89% with equal tails, and Kruschke the 95% HDI."""

    mass: Annotated[float, Range(0.01, 0.999)] = 0.89
    kind: Literal["equal", "hdi"] = "equal"

    @property
    def mass_text(self) -> str:
        return format_exact_percent(self.mass)

    @property
    def name(self) -> str:
        return f"{self.mass_text} {'HDI' if self.kind == 'hdi' else 'interval'}"

    def get_pieces(self, distribution: Distribution) -> Pieces:
        if self.kind == "hdi":
            return distribution.hdi(self.mass)
        return [distribution.interval(self.mass)]


def get_interval_pieces(distribution: Distribution, interval: Interval) -> Pieces:
    """Return the pieces to report, or none if the HDI is not unique."""
    try:
        pieces = interval.get_pieces(distribution)
    except NotUnique:
        return []
    if len(pieces) == 1:
        return pieces
    # An HDI always includes a density's singularities, however little mass is near them.
    masses = [distribution.between(*piece) for piece in pieces]
    threshold = min(MIN_PIECE_FRACTION * interval.mass, max(masses))
    return [piece for piece, mass in zip(pieces, masses, strict=True) if mass >= threshold]


def format_interval(pieces: Pieces, places: int) -> str:
    ends = ((format_fixed(low, places), format_fixed(high, places)) for low, high in pieces)
    return ", ".join(f"≈ {low}" if low == high else f"{low} to {high}" for low, high in ends)
