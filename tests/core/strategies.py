"""Priors and data for the property tests. Every run draws the same examples."""

from hypothesis import settings
from hypothesis import strategies as st

from smallworlds import Beta, Grid, Misrecorded, Mixture, Sketch


def create_seeded_settings(examples: int) -> settings:
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def sample_magnitudes(low: int, high: int) -> st.SearchStrategy[float]:
    """From 10^low to 10^high, evenly on a log scale."""
    return st.integers(100 * low, 100 * high).map(lambda x: 10 ** (x / 100))


parameters = st.sampled_from([1e-3, 0.5, 1.0, 2.0, 1e6]) | sample_magnitudes(-3, 6)
mild_parameters = sample_magnitudes(0, 1)
small_counts = st.integers(0, 30)
counts = small_counts | st.just(10**9) | sample_magnitudes(0, 9).map(round)
masses = st.sampled_from([0.05, 0.5, 0.89, 0.95, 0.999])
rates = st.integers(0, 45).map(lambda x: x / 100)
ranges = st.lists(st.integers(0, 20), min_size=2, max_size=2, unique=True).map(
    lambda ends: (min(ends) / 20, max(ends) / 20)
)
heights = st.lists(st.just(0) | st.integers(0, 100), min_size=2, max_size=12).filter(any)

betas = st.builds(Beta, parameters, parameters)
cut_betas = st.builds(lambda a, b, ends: Beta(a, b, *ends), parameters, parameters, ranges)
sketches = st.builds(Sketch, heights)
curves = betas | cut_betas | sketches
# Points stay off 0 and 1, so that no data are ruled out.
grids = heights.map(lambda ws: Grid([(i + 0.5) / len(ws) for i in range(len(ws))], ws))


def sample_mixtures(parts: st.SearchStrategy[Beta | Sketch | Grid]) -> st.SearchStrategy[Mixture]:
    return st.builds(
        lambda x, y, odds: Mixture([x, y], [odds, 1]), parts, parts, sample_magnitudes(-1, 1)
    )


densities = curves | st.builds(Misrecorded, curves, rates, rates) | sample_mixtures(curves)
beliefs = densities | grids | sample_mixtures(curves | grids)
