"""Write the code that defines a lesson's `data`, `prior`, `posterior` and `samples`."""

import re
from collections import Counter
from dataclasses import dataclass

import smallworlds

# A longer sequence might not fit in a link.
MAX_SEQUENCE_LENGTH = 50_000


@dataclass(frozen=True)
class Variables:
    """What `get_variables(inputs)` returns, in a lesson's notebook.py.

    `data` (built-in types only) and `prior` are written with `repr`. The other fields are code.
    """

    data: object
    prior: object
    posterior: str
    samples: str = "posterior.rvs(10_000, seed=1)"
    first_cell: str = "posterior.mean()"


def create_sequence_variables(data: str, success: str, prior: object) -> Variables:
    """For a proportion that is learnt from a string with one character per trial."""
    successes = f'data.count("{success}")'
    failures = 'data.count("L")' if success == "W" else f"len(data) - {successes}"
    return Variables(data, prior, f"prior.update({successes}, {failures})")


def format_value(value: object) -> str:
    if isinstance(value, str) and len(value) > MAX_SEQUENCE_LENGTH:
        terms = (f"{symbol!r} * {count}" for symbol, count in sorted(Counter(value).items()))
        return f"{' + '.join(terms)}  # too long to list, so it is sorted"
    return repr(value)


def write_setup(variables: Variables) -> str:
    model = (
        f"prior = {format_value(variables.prior)}\n"
        f"posterior = {variables.posterior}\n"
        f"samples = {variables.samples}"
    )
    words = set(re.findall(r"(?<![.\w])\w+", model))
    imports = ["import numpy as np"] if "np" in words else []
    if names := sorted(words.intersection(smallworlds.__all__)):
        imports.append(f"from smallworlds import {', '.join(names)}")
    return "\n".join([*imports, "", f"data = {format_value(variables.data)}", model]).lstrip()
