"""The hypotheses and observations of the game or of the typed table, as numbers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from smallworlds import BadInput
from smallworlds.formatting.messages import describe_error
from smallworlds.lessons.suspects.state import SuspectsInputs
from smallworlds.numerics.arrays import Floats
from smallworlds.reading import read_number


class Observation(NamedTuple):
    label: str
    likelihoods: Floats
    repetitions: int = 1


class HypothesisProblem(NamedTuple):
    names: list[str]
    weights: Floats
    observations: list[Observation]


def parse_problem(inputs: SuspectsInputs) -> HypothesisProblem:
    state = inputs.suspects
    if state.mode == "table":
        names = list(state.names)
        observations = [
            Observation(row.label, parse_cells(row.likelihoods, names, row.label, 1), row.count)
            for row in state.rows
        ]
        return HypothesisProblem(names, parse_cells(state.weights, names, "Prior"), observations)
    observations = [
        Observation(clue.label, np.where(clue.fits, state.reliability, 1 - state.reliability))
        for clue in inputs.clue_fits
    ]
    return HypothesisProblem(list(inputs.suspect_names), np.array(state.beliefs), observations)


def parse_cells(
    texts: Sequence[str], names: list[str], row: str, maximum: float = math.inf
) -> Floats:
    values = []
    for text, name in zip(texts, names, strict=True):
        try:
            value = read_number(text)
        except BadInput as error:
            template, reason = "“{row}” for “{name}”: {reason}", describe_error(error)
            raise BadInput(
                template, code="unreadable_cell", row=row, name=name, reason=reason
            ) from error
        if not 0 <= value <= maximum:
            template = (
                "“{row}” for “{name}”: It must be from 0 to 1."
                if maximum == 1
                else "“{row}” for “{name}”: It must be 0 or more."
            )
            raise BadInput(template, code="cell_out_of_range", row=row, name=name)
        values.append(value)
    return np.array(values)
