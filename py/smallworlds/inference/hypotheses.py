"""Bayes' theorem for a finite set of named hypotheses."""

import math
from collections.abc import Hashable, Sequence
from typing import Any, Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import create_zero_evidence_error
from smallworlds.errors import BadInput
from smallworlds.numerics.arrays import Floats, make_read_only
from smallworlds.numerics.logs import log, log_softmax, logsumexp, softmax
from smallworlds.validation import Numbers
from smallworlds.value import Value


class Hypotheses(Value):
    """Names with probabilities. A likelihood is the chance of the data if that one is true."""

    _fields = ("names", "probabilities")
    names: tuple[Any, ...]
    probabilities: Floats
    _log_probabilities: Floats

    def __init__(self, names: Sequence[Hashable], prior_weights: Numbers) -> None:
        checked = validation.check_sequence(names, "names", 1, validation.MAX_POINTS)
        if not all(isinstance(name, Hashable) for name in checked) or len(set(checked)) < len(
            checked
        ):
            raise BadInput("names must be distinct and hashable", code="duplicate_hypotheses")
        self._initialize(
            checked, log(validation.check_weights(prior_weights, "prior_weights", len(checked)))
        )

    def _initialize(self, names: tuple[Any, ...], log_weights: Floats) -> Self:
        self._set_fields(names=names, probabilities=make_read_only(softmax(log_weights)))
        self._set_fields(_log_probabilities=log_softmax(log_weights))
        return self

    def _compute_log_joint(self, likelihoods: Numbers, count: int = 1) -> Floats:
        """prior x likelihood"""
        checked = validation.check_nonnegative_vector(likelihoods, "likelihoods", len(self.names))
        return self._log_probabilities + (count * log(checked) if count else 0)

    def update(self, likelihoods: Numbers, count: int = 1) -> Self:
        """The posterior: prior x likelihood / evidence, for an observation made `count` times."""
        log_joint = self._compute_log_joint(likelihoods, validation.check_integer(count, "count"))
        if log_joint.max() == -np.inf:
            raise create_zero_evidence_error()
        return object.__new__(type(self))._initialize(self.names, log_joint)

    def __repr__(self) -> str:
        return f"Hypotheses({list(self.names)}, {self.probabilities.tolist()})"

    def evidence(self, likelihoods: Numbers) -> float:
        """The chance of the data: the sum of prior x likelihood."""
        return math.exp(logsumexp(self._compute_log_joint(likelihoods)))

    def probability(self, name: Hashable) -> float:
        if name not in self.names:
            template = "there is no hypothesis named {name}"
            raise BadInput(template, code="unknown_hypothesis", name=validation.format_value(name))
        return float(self.probabilities[self.names.index(name)])
