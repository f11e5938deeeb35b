"""What the globe's state says about its tosses: their display terms, and how they are recorded."""

from smallworlds.lessons.globe.state import GlobeState
from smallworlds.lessons.proportion import WATER, Subject


def get_subject(state: GlobeState) -> Subject:
    """Return WATER, or the student's labels. These are quoted, so any part of speech fits."""
    success, failure = (
        " ".join(label.split()) for label in (state.success_label, state.failure_label)
    )
    if not (success or failure):
        return WATER
    success, failure = f"“{success or 'success'}”", f"“{failure or 'failure'}”"
    return Subject(
        symbol=WATER.symbol,
        label=f"Share of {success}",
        trial="observation",
        trials="observations",
        success=success,
        failure=failure,
        success_nouns=(f"{success} outcome", f"{success} outcomes"),
        failure_nouns=(f"{failure} outcome", f"{failure} outcomes"),
    )


def get_modelled_miss(state: GlobeState) -> float:
    """Return the miss rate in the likelihood. A class's tosses are always recorded correctly."""
    return state.miss if state.models_miss and not state.code else 0
