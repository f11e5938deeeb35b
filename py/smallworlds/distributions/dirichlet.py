"""The Dirichlet distribution: a Beta for more than two outcomes, such as the faces of a die."""

from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.beta import Beta
from smallworlds.errors import BadInput
from smallworlds.likelihoods.binomial import (
    MAX_CATEGORIES,
    check_category_counts,
    pair_with_suffix_sums,
)
from smallworlds.numerics.arrays import Floats, make_read_only
from smallworlds.validation import Numbers
from smallworlds.value import Value

MAX_SAMPLE_ELEMENTS = 10_000_000  # draws x categories


class Dirichlet(Value):
    """Density proportional to p1^(alpha1 - 1) ... pk^(alphak - 1). Categories count from 0."""

    _fields = ("alpha",)
    alpha: Floats

    def __init__(self, alpha: Numbers) -> None:
        items = validation.check_sequence(alpha, "alpha", 2, MAX_CATEGORIES)
        values = [validation.check_shape_parameter(value, "alpha") for value in items]
        validation.check_shape_parameter(sum(values), "sum(alpha)")
        self._set_fields(alpha=make_read_only(np.array(values)))

    def update(self, counts: Numbers) -> Self:
        """The posterior: add each count to its alpha."""
        observed = np.array(check_category_counts(counts, self.alpha.size), dtype=float)
        return type(self)(self.alpha + observed)

    def log_evidence(self, counts: Numbers) -> float:
        """The log probability of these counts: the first face or not, then the second or not..."""
        observed = pair_with_suffix_sums(check_category_counts(counts, self.alpha.size))
        steps = zip(pair_with_suffix_sums(self.alpha), observed, strict=True)
        return sum(
            Beta(a, b).log_evidence(int(successes), int(failures))
            for (a, b), (successes, failures) in steps
        )

    def __repr__(self) -> str:
        return f"Dirichlet({self.alpha.tolist()})"

    def mean(self) -> Floats:
        return self.alpha / float(self.alpha.sum())

    def marginal(self, i: int) -> Beta:
        """The belief about one category's share: that category against all the others."""
        i = self._check_category(i)
        return Beta(self.alpha[i], self.alpha[:i].sum() + self.alpha[i + 1 :].sum())

    def exceeds(self, i: int, j: int) -> float:
        """P(p_i > p_j). Between the two of them, i's share is Beta(alpha_i, alpha_j)."""
        i, j = self._check_category(i), self._check_category(j)
        return 0.0 if i == j else Beta(self.alpha[i], self.alpha[j]).sf(0.5)

    def rvs(self, size: int, seed: int | None = None) -> Floats:
        """Random draws, one to a row."""
        max_size = min(validation.MAX_DRAWS, MAX_SAMPLE_ELEMENTS // self.alpha.size)
        size = validation.check_integer(size, "size", 0, max_size)
        return validation.create_generator(seed).dirichlet(self.alpha, size)

    def _check_category(self, i: int) -> int:
        index = validation.check_integer(i, "category")
        if index >= self.alpha.size:
            template = "category must be from 0 to {maximum}, got {index}"
            raise BadInput(
                template, code="category_index", maximum=self.alpha.size - 1, index=index
            )
        return index
