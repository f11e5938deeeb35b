"""Whether the die is fair, judged from the same posteriors and intervals that the page shows."""

from collections.abc import Sequence
from typing import Literal

from smallworlds.formatting import Interval
from smallworlds.formatting.numbers import format_percent, get_decimal_places
from smallworlds.lessons.categories import Category

FAIR_CHANCE = 1 / 6
# A die is fair for practical purposes if every face's chance is this close to FAIR_CHANCE.
TOLERANCE = 0.03
# With six faces, some interval often excludes 1/6 by chance, so a load needs a far smaller tail.
LOADED_TAIL = 0.001
# A narrower interval rules too little out to show fairness.
MIN_MASS = 0.89

Verdict = Literal["fair", "loaded", "undecided"]


def get_bounds(face: Category) -> tuple[float, float]:
    return (face.pieces[0][0], face.pieces[-1][1]) if face.pieces else (0, 1)


def excludes_fair(face: Category) -> bool:
    return bool(face.pieces) and not any(low <= FAIR_CHANCE <= high for low, high in face.pieces)


def get_tail(face: Category) -> float:
    below = face.share.cdf(FAIR_CHANCE)
    return min(below, 1 - below)


def judge_fairness(faces: Sequence[Category], interval: Interval) -> tuple[Verdict, Category]:
    """Return the verdict, and the face that is the best evidence of a load, or else the six."""
    six = faces[5]
    excluding_faces = [face for face in reversed(faces) if excludes_fair(face)]
    # Tails round to 0, so among clear loads the largest is named.
    suspect = min(
        excluding_faces,
        key=lambda face: (
            max(get_tail(face), LOADED_TAIL / 2),
            -abs(face.share.mean() - FAIR_CHANCE),
        ),
        default=six,
    )
    if excluding_faces and get_tail(suspect) < LOADED_TAIL:
        return "loaded", suspect
    is_close = all(
        abs(bound - FAIR_CHANCE) <= TOLERANCE for face in faces for bound in get_bounds(face)
    )
    is_fair = is_close and not excludes_fair(six) and interval.mass >= MIN_MASS
    return "fair" if is_fair else "undecided", suspect


def describe_range(face: Category) -> str:
    low, high = (
        format_percent(bound, get_decimal_places(face.share.std())) for bound in get_bounds(face)
    )
    return f"from {low} to {high}"


def describe_fairness(faces: Sequence[Category], interval: Interval) -> str:
    if not any(face.observed_count for face in faces):
        return "There are no rolls yet, so these bars show only your prior."
    verdict, suspect = judge_fairness(faces, interval)
    if verdict == "loaded":
        return (
            f"Given your prior and these rolls, the die is loaded. The {interval.name} for a "
            f"{suspect.name} runs {describe_range(suspect)}, clear of a fair die's 16.7%."
        )
    if verdict == "fair":
        sentences = [
            f"The die is fair for practical purposes: every {interval.name} is within "
            f"{100 * TOLERANCE:g} percentage points of 16.7%.",
            f"Slight loads are not ruled out: a six's chance could be {describe_range(faces[5])}.",
        ]
    else:
        sentences = [
            "It is too early to say.",
            f"Going by the {interval.name}, a six's chance of anything {describe_range(faces[5])} "
            "is not yet ruled out.",
        ]
        if interval.mass < MIN_MASS:
            sentences.append(f"To show that it is fair, use an interval of {MIN_MASS:.0%} or more.")
    if excludes_fair(suspect):
        sentences.append(
            f"The interval for a {suspect.name} misses 16.7%, but with six intervals that can "
            "happen by chance."
        )
    return " ".join(sentences)
