"""The Metropolis algorithm: a random walk whose stationary distribution is the posterior."""

import math
from functools import cached_property

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Continuous
from smallworlds.errors import BadInput
from smallworlds.numerics.arrays import Bools, Floats, make_read_only
from smallworlds.numerics.autocorrelation import estimate_effective_size
from smallworlds.numerics.proportions import Proportions
from smallworlds.value import Value


class Chain(Value):
    """Step i moves from `origins[i]` to `proposals[i]` if `uniforms[i] < ratios[i]`.

    `samples[i]` is the position after step i.
    """

    _fields = ("start", "samples", "step_size")
    posterior: Continuous
    start: float
    step_size: float
    samples: Floats
    origins: Floats
    proposals: Floats
    uniforms: Floats
    accepted: Bools

    def __init__(
        self,
        posterior: Continuous,
        positions: Floats,
        jumps: Floats,
        uniforms: Floats,
        step_size: float,
    ) -> None:
        make_read_only(positions)
        proposals = positions[:-1] + jumps
        self._set_fields(
            posterior=posterior,
            start=float(positions[0]),
            step_size=step_size,
            samples=positions[1:],
            origins=positions[:-1],
            proposals=make_read_only(proposals),
            uniforms=make_read_only(uniforms),
            accepted=make_read_only(positions[1:] == proposals),
        )

    @cached_property
    def ratios(self) -> Floats:
        """Posterior density at each proposal / density at its origin: 0 outside the support."""
        is_inside = (self.proposals > 0) & (self.proposals < 1)
        log_ratios = self.posterior.logpdf(self.proposals) - self.posterior.logpdf(self.origins)
        with np.errstate(over="ignore"):
            return make_read_only(np.where(is_inside, np.exp(log_ratios), 0.0))

    @property
    def acceptance_rate(self) -> float:
        return float(self.accepted.mean())

    @cached_property
    def effective_size(self) -> float:
        """The number of independent draws that would estimate the mean as precisely."""
        return estimate_effective_size(self.samples)


def metropolis(
    prior: Continuous,
    successes: int,
    failures: int,
    steps: int = 5_000,
    step_size: float | None = None,
    seed: int | None = None,
    start: float | None = None,
) -> Chain:
    """Sample the posterior. `step_size` is the standard deviation of a proposed jump."""
    validation.check_type(prior, Continuous, "prior")
    steps = validation.check_integer(steps, "steps", 1, validation.MAX_DRAWS)
    posterior = prior.update(successes, failures)
    # 2.4 standard deviations is the most efficient jump for a normal posterior.
    step_size = validation.check_positive(
        2.4 * posterior.std() if step_size is None else step_size, "step_size"
    )
    rng = validation.create_generator(seed)
    jumps, log_uniforms = rng.normal(0, step_size, steps), -rng.standard_exponential(steps)

    # log(prior x likelihood): the evidence cancels from every ratio.
    log_kernel = posterior._kernel.create_scalar_function()
    p = _choose_start(posterior, start)
    log_current, positions = log_kernel(p), [p]
    for jump, log_uniform in zip(jumps.tolist(), log_uniforms.tolist(), strict=True):
        proposal = p + jump
        if 0.0 < proposal < 1.0:
            log_proposed = log_kernel(proposal)
            if log_proposed > log_current + log_uniform:
                p, log_current = proposal, log_proposed
        positions.append(p)
    return Chain(posterior, np.array(positions), jumps, np.exp(log_uniforms), step_size)


def _choose_start(posterior: Continuous, start: float | None) -> float:
    if start is None:
        return min(max(float(posterior._get_reference_point().p[0]), 1e-300), 1 - 1e-16)
    start = validation.check_probability(start, "start")
    at = Proportions.from_p(np.array([start]))
    if start in (0, 1) or posterior._kernel.evaluate_log(at)[0] == -math.inf:
        template = "start must be strictly between 0 and 1 with a positive density, got {start:g}"
        raise BadInput(template, code="chain_start", start=start)
    return start
