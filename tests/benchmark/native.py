"""How fast the library is natively, against scipy.stats and empiricaldist."""

import random
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
import scipy.stats
from empiricaldist import Pmf  # type: ignore[import-untyped]

from smallworlds import Belief, Beta, Grid, Misrecorded, Mixture, Sketch, predictive_check
from smallworlds.reading import read_text

from .report import round_figure

Row = tuple[str, str]
Job = Callable[[], object]

POINTS = np.linspace(0, 1, 1001)
SIZES = (10, 1_000, 1_000_000, 1_000_000_000)
PRIORS: dict[str, Belief] = {
    "Beta": Beta(1, 1),
    "cut Beta": Beta(1, 1, lower=0.5),
    "1,001-point grid": Grid(POINTS, np.ones(POINTS.size)),
    "41-point sketch": Sketch(np.exp(-5 * np.abs(np.linspace(-0.5, 0.5, 41)))),
    "misrecorded": Misrecorded(Beta(1, 1), 0.1, 0.05),
    "mixture": Mixture([Beta(6, 14), Beta(14, 6)], [1, 1]),
}


def time_jobs(*jobs: Job, rounds: int = 7) -> list[float]:
    """Each job's best time. They alternate, so that background load slows them equally."""
    repeats = [max(1, round(0.01 / timeit.timeit(job, number=1))) for job in warm_up_jobs(jobs)]
    times = [
        [timeit.timeit(job, number=n) / n for job, n in zip(jobs, repeats, strict=True)]
        for _ in range(rounds)
    ]
    return [min(column) for column in zip(*times, strict=True)]


def warm_up_jobs(jobs: tuple[Job, ...]) -> tuple[Job, ...]:
    for job in jobs:
        job()
    return jobs


def format_seconds(time: float) -> str:
    if time < 1e-3:
        return f"{round_figure(time * 1e6)} µs"
    return f"{round_figure(time * 1e3)} ms" if time < 0.9995 else f"{round_figure(time)} s"


def compare_speed(
    run_library: Callable[[], object], run_baseline: Callable[[], object], baseline_name: str
) -> str:
    np.testing.assert_allclose(
        np.array(run_library()), np.array(run_baseline()), rtol=1e-9, atol=1e-200
    )
    library_time, baseline_time = time_jobs(run_library, run_baseline)
    durations = f"{format_seconds(library_time)}; {baseline_name} {format_seconds(baseline_time)}"
    return f"{durations}; {round_figure(baseline_time / library_time)} times faster"


def time_beta_update() -> Row:
    prior = Beta(1, 1)

    def run_library() -> object:
        posterior = prior.update(6, 3)
        return posterior.mean(), *posterior.interval(0.89)

    def run_baseline() -> object:
        posterior = scipy.stats.beta(1 + 6, 1 + 3)
        return posterior.mean(), *posterior.interval(0.89)

    return "Beta update, mean and 89% interval", compare_speed(
        run_library, run_baseline, "scipy.stats"
    )


def time_grid_updates(*, read_each_time: bool) -> Row:
    """A Grid multiplies only when it is read, so time that too."""
    tosses = [int(toss) for toss in random.Random(1).choices((1, 0), (7, 3), k=1000)]
    likelihoods = (1 - POINTS, POINTS)

    def run_library() -> object:
        grid = Grid(POINTS, np.ones(POINTS.size))
        for water in tosses:
            grid = grid.update(water, 1 - water)
            if read_each_time:
                _ = grid.probabilities
        return grid.probabilities

    def run_baseline() -> object:
        pmf = Pmf(1.0, POINTS)
        for water in tosses:
            pmf *= likelihoods[water]
            pmf.normalize()
        return pmf.ps

    name = "1,000 single updates of a 1,001-point grid"
    return name + ", read after each" * read_each_time, compare_speed(
        run_library, run_baseline, "empiricaldist"
    )


def time_by_size(name: str, job: Callable[[int], object]) -> Row:
    times = time_jobs(*(partial(job, n) for n in SIZES))
    return f"{name}, n = 10, 10³, 10⁶, 10⁹", ", ".join(map(format_seconds, times))


def summarise_posterior(prior: Belief, n: int) -> object:
    posterior = prior.update(n * 7 // 10, n * 3 // 10)
    return posterior.mean(), posterior.hdi(0.95)


def run_predictive_check(n: int) -> object:
    posterior = Beta(1, 1).update(n // 2, n // 2)
    return predictive_check(posterior, n, count=n // 2, longest_run=3, switches=n // 2, seed=1)


def time_reading(name: str, format_data: Callable[[list[str]], str]) -> Row:
    tosses = random.Random(1).choices("WL", k=1_000_000)
    tenth, whole = time_jobs(
        *(partial(read_text, format_data(part)) for part in (tosses[:100_000], tosses)), rounds=2
    )
    return (
        f"Read a million observations, {name}",
        f"{format_seconds(whole)}; {whole / tenth:.1f} times as long as a tenth of them",
    )


def format_csv(tosses: list[str]) -> str:
    return "toss,result\n" + "".join(f"{i},{toss}\n" for i, toss in enumerate(tosses, 1))


def measure_library() -> list[Row]:
    return [
        time_beta_update(),
        time_grid_updates(read_each_time=False),
        time_grid_updates(read_each_time=True),
        *(
            time_by_size(f"Update, mean and HDI: {name}", partial(summarise_posterior, prior))
            for name, prior in PRIORS.items()
        ),
        time_by_size("Predictive check", run_predictive_check),
        time_reading("as letters", "".join),
        time_reading("one to a line", "\n".join),
        time_reading("as a numbered CSV", format_csv),
    ]
