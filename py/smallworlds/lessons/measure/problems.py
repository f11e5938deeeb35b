"""A mean with a known sigma: its posterior mean, its standard deviation, and the next reading."""

from typing import Any

from smallworlds import Normal
from smallworlds.lessons.problem import Mistake, Problem, ProblemTemplate

PRIOR_MEAN, SIZE = 20, 4
OFFSETS = (-2, 1, -1, 2)
DEFAULT_NUMBERS = (24, 3, 2)


def create_setting(average: int, sigma: int, prior_sd: int) -> tuple[str, Normal, dict[str, Any]]:
    """Return the story, the posterior, and the lesson's state."""
    values = [average + offset for offset in OFFSETS]
    story = (
        f"Your prior for a pond’s temperature is normal, with mean {PRIOR_MEAN} and standard "
        f"deviation {prior_sd}. A thermometer with sigma {sigma} reads "
        f"{values[0]}, {values[1]}, {values[2]} and {values[3]}."
    )
    state = {
        "data": ",".join(map(str, values)),
        "sigma_mode": "known",
        "sigma": sigma,
        "prior_mean": PRIOR_MEAN,
        "prior_sd": prior_sd,
    }
    return story, Normal(PRIOR_MEAN, prior_sd).update(values, sigma), state


def build_compromise_problem(average: int, sigma: int, prior_sd: int) -> Problem:
    story, posterior, state = create_setting(average, sigma, prior_sd)
    one_reading = Normal(PRIOR_MEAN, prior_sd).update([average], sigma)
    return Problem(
        "A weighted compromise",
        f"{story} What is the posterior mean?",
        posterior.mean(),
        "Weight the prior mean by 1 / sd², and the readings’ average by n / sigma².",
        f"The prior’s precision is 1/{prior_sd**2}, and the readings’ is {SIZE}/{sigma**2}. With "
        f"those weights, {PRIOR_MEAN} and {average} average to {posterior.mean():.4f}.",
        [
            Mistake(average, "That is the readings’ average alone. The prior counts too."),
            Mistake(one_reading.mean(), "Four readings have four times the precision of one."),
        ],
        "measure",
        state,
    )


def build_posterior_sd_problem(average: int, sigma: int, prior_sd: int) -> Problem:
    story, posterior, state = create_setting(average, sigma, prior_sd)
    return Problem(
        "Doubt about the mean",
        f"{story} What is the posterior’s standard deviation?",
        posterior.std(),
        "Add the precisions, 1 / sd² and n / sigma². Then take one over the square root.",
        f"The precisions add to 1/{prior_sd**2} + {SIZE}/{sigma**2} = {1 / posterior.var():.4f}. "
        f"One over its square root is {posterior.std():.4f}.",
        [
            Mistake(sigma / SIZE**0.5, "That uses the readings alone. The prior adds precision."),
            Mistake(sigma, "That is the noise in one reading, not your doubt about the mean."),
        ],
        "measure",
        state,
    )


def build_next_reading_problem(average: int, sigma: int, prior_sd: int) -> Problem:
    story, posterior, state = create_setting(average, sigma, prior_sd)
    answer = posterior.predictive(sigma).std()
    return Problem(
        "The next reading",
        f"{story} What is the standard deviation of your prediction for the next reading?",
        answer,
        "Add the squares of sigma and of the posterior’s standard deviation.",
        f"The posterior’s standard deviation is {posterior.std():.4f}. With the noise, the "
        f"prediction’s is √({posterior.var():.4f} + {sigma**2}) = {answer:.4f}.",
        [
            Mistake(posterior.std(), "That is your doubt about the mean. A reading adds noise."),
            Mistake(sigma, "That treats the mean as certain. Add your doubt about it."),
            Mistake(sigma + posterior.std(), "Add the squares, and then take the square root."),
        ],
        "measure",
        state,
    )


VARIANTS = [
    (average, sigma, prior_sd)
    for average in (17, 18, 22, 23, 24)
    for sigma in (2, 3, 4, 5)
    for prior_sd in (2, 3, 4)
]

TEMPLATES = [
    ProblemTemplate("compromise", build_compromise_problem, DEFAULT_NUMBERS, VARIANTS),
    ProblemTemplate("posterior_sd", build_posterior_sd_problem, DEFAULT_NUMBERS, VARIANTS),
    ProblemTemplate("next_reading", build_next_reading_problem, DEFAULT_NUMBERS, VARIANTS),
]
