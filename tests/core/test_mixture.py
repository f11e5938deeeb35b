"""Mixtures, and above all those with both a spike and a density."""

import numpy as np
from pytest import approx
from scipy import stats

from smallworlds import Beta, Continuous, Grid, Mixture

FAIR = Grid([0.5], [1])
SPIKED = Mixture([FAIR, Beta(2, 1)], [1, 1])  # half at 0.5, and half with cdf p^2


def test_data_move_the_weights() -> None:
    # Two waters have a chance of 1/4 if the globe is fair, and 1/3 under a flat prior.
    posterior = Mixture([FAIR, Beta(1, 1)], [1, 1]).update(2, 0)
    assert posterior.weights == approx([3 / 7, 4 / 7])
    assert posterior.components[1] == Beta(3, 1)


def test_a_component_that_is_ruled_out_loses_its_weight() -> None:
    posterior = Mixture([Grid([1], [1]), Beta(1, 1)], [9, 1]).update(0, 1)
    assert posterior.weights.tolist() == [0, 1]
    assert (posterior.mean(), posterior.mode()) == approx((1 / 3, 0))


def test_a_weight_too_small_for_a_float_can_recover() -> None:
    prior = Mixture([Grid([0.25], [1]), Grid([0.75], [1])], [1, 1])
    assert prior.update(3000, 0).update(0, 3000).weights == approx([0.5, 0.5])


def test_the_cdf_jumps_at_a_spike() -> None:
    assert SPIKED.cdf([0.4, 0.5, 0.6]) == approx([0.08, 0.625, 0.68])
    assert SPIKED.ppf([0.08, 0.125, 0.3, 0.625, 0.68]) == approx([0.4, 0.5, 0.5, 0.5, 0.6])
    assert SPIKED.between(0.5, 0.5) == approx(0.5)


def test_a_spike_is_the_mode_and_enters_an_hdi_first() -> None:
    assert SPIKED.mode() == 0.5
    assert SPIKED.hdi(0.4) == [(0.5, 0.5)]
    assert SPIKED.hdi(0.68) == [(0.5, 0.5), approx((0.8, 1))]
    assert SPIKED.hdi(0.98) == [approx((0.2, 1))]


def test_only_a_mixture_of_densities_has_a_density() -> None:
    smooth, p = Mixture([Beta(6, 14), Beta(14, 6)], [1, 3]), np.linspace(0, 1, 9)
    assert isinstance(smooth, Continuous)
    assert smooth.pdf(p) == approx((stats.beta.pdf(p, 6, 14) + 3 * stats.beta.pdf(p, 14, 6)) / 4)
    assert not isinstance(SPIKED, Continuous)


def test_mixtures_nest() -> None:
    nested = Mixture([SPIKED, FAIR], [1, 1])
    assert nested.ppf([0.04, 0.5, 0.84]) == approx([0.4, 0.5, 0.6])
    assert nested.var() == approx(0.75 / 4 + 0.25 / 2 - (0.75 / 2 + 0.25 * 2 / 3) ** 2)
