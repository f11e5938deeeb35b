"""A Bayes factor in one sentence, which names both hypotheses."""

import math

from smallworlds.formatting.numbers import format_from_log


def describe_bayes_factor(log_factor: float, first: str, second: str) -> str:
    """`log_factor` is positive where the data favour `first`."""
    magnitude = abs(log_factor)
    if magnitude < 0.005:
        return f"So far the data cannot tell {first} from {second}."
    favoured, other = (first, second) if log_factor > 0 else (second, first)
    strength = (
        "weak" if magnitude < math.log(3) else "moderate" if magnitude < math.log(10) else "strong"
    )
    return (
        f"These data are {format_from_log(magnitude)} times as likely under {favoured} as under "
        f"{other}. Between just those two, that is {strength} evidence for {favoured}."
    )
