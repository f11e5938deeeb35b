"""Worked problems from textbooks, and inputs that break other tools.

This also runs inside the browser's bundle, so it needs only numpy and smallworlds, and it has no
`assert`, which the bundle strips. Each `exact` in reference.json was computed in R, for the problem
that `source` credits.
"""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from smallworlds import (
    Belief,
    Beta,
    Dirichlet,
    Grid,
    Hypotheses,
    Misrecorded,
    Mixture,
    NoApproximation,
    NoPosterior,
    NotUnique,
    bayes_factor,
    binomial,
    chance_best,
    chance_greater,
    count_ways,
    likelihood,
    multinomial_log_likelihood,
    predictive_check,
    quadratic,
)

Json = dict[str, Any]
Answers = dict[str, Callable[[], Any]]

TOLERANCE = 1e-8  # relative; roots and integrals are held to it as well as closed forms


def load_cases() -> list[Json]:
    cases: list[Json] = json.loads(Path(__file__).with_name("reference.json").read_text("utf-8"))
    return cases


def list_failures(case: Json) -> list[str]:
    """One line for each of the case's figures that the library gets wrong."""
    found = []
    for row in case["expect"]:
        # A row's arguments can replace the case's prior.
        answer = MODELS[case["model"]](case["inputs"] | row["args"])[row["quantity"]]()
        if not is_close(answer, row["exact"]):
            found.append(f"{case['id']}: {row['quantity']} is {answer}, not {row['exact']}")
    return found


def is_close(answer: Any, exact: Any, tolerance: float = TOLERANCE) -> bool:
    actual, expected = (np.asarray(x, dtype=float).ravel() for x in (answer, exact))
    return actual.size == expected.size and bool(
        (abs(actual - expected) <= tolerance * abs(expected)).all()
    )


def create_even_grid(weights: Any) -> Grid:
    return Grid(np.arange(len(weights)) / (len(weights) - 1), weights)


def create_prior(spec: Json, grid_size: int = 0) -> Belief:
    if "point" in spec:
        return Grid([spec["point"]], [1])
    if "a" in spec:
        return Beta(spec["a"], spec["b"], spec.get("lower", 0))
    if "weights" in spec:
        return create_even_grid(spec["weights"])
    return Grid.from_prior(Beta(1, 1, spec.get("zero_below", 0)), grid_size)


def get_counts(x: Json) -> tuple[int, int]:
    return (0, 0) if x.get("stage") == "prior" else (x["successes"], x["failures"])


def compute_summaries(d: Any, x: Json) -> Answers:
    """The questions that are put to a distribution of any kind."""

    def predictive_pmf() -> Any:
        return d.predictive(x["trials"]).pmf(x.get("k", range(x["trials"] + 1)))

    return {
        "mean": d.mean,
        "median": d.median,
        "mode": d.mode,
        "sd": d.std,
        "variance": d.var,
        "cdf": lambda: d.cdf(x["x"]),
        "prob_greater": lambda: d.sf(x["x"]),
        "prob_between": lambda: d.between(x["lower"], x["upper"]),
        "quantile": lambda: d.ppf(x["q"]),
        "eti": lambda: d.interval(x["mass"]),
        "hdi": lambda: d.hdi(x["mass"]),
        "hdi_mass": lambda: sum(d.between(*piece) for piece in d.hdi(x["mass"])),
        "expected_loss": lambda: d.expected_loss(x["decision"], x["loss"]),
        # The source chooses among the grid's points, where best_guess may fall between them.
        "best_decision": lambda: d.points[d.expected_loss(d.points, x["loss"]).argmin()],
        "predictive_pmf": predictive_pmf,
        "predictive_tail": lambda: d.predictive(x["trials"]).sf(x["at_least"] - 1),
        "predictive_between": lambda: d.predictive(x["trials"]).between(x["lower"], x["upper"]),
        "posterior_table": lambda: d.probabilities,
        "posterior_params": lambda: (d.a, d.b),
    }


def compute_evidence(prior: Belief, x: Json) -> float:
    s, f = get_counts(x)
    orders = math.comb(s + f, s) if x["form"] == "sequence" else 1
    return math.exp(prior.log_evidence(s, f)) / orders


def compute_expected_width(prior: Belief, x: Json, n: int) -> float:
    """Of the equal-tailed interval after n trials, averaged over what they might show."""
    chances = binomial(n, x["true_p"]).probabilities
    likely = np.flatnonzero(chances > 1e-15).tolist()
    ends = np.array([prior.update(k, n - k).interval(x["mass"]) for k in likely])
    return float(chances[likely] @ (ends[:, 1] - ends[:, 0]))


def find_trial_count(prior: Belief, x: Json) -> int:
    too_few, enough = 0, 4096
    while enough - too_few > 1:
        n = (too_few + enough) // 2
        too_few, enough = (
            (too_few, n) if compute_expected_width(prior, x, n) <= x["width"] else (n, enough)
        )
    return enough


def solve_proportion(x: Json) -> Answers:
    prior, data = create_prior(x["prior"], x.get("grid_size", 0)), get_counts(x)

    def against_null() -> float:
        if "h1_below" not in x:
            return bayes_factor(prior, create_prior(x["null"]), *data)
        a, b, cut = x["prior"]["a"], x["prior"]["b"], x["h1_below"]
        return bayes_factor(Beta(a, b, upper=cut), Beta(a, b, lower=cut), *data)

    def parameters(beta: Beta) -> tuple[float, float]:
        return beta.a, beta.b

    return compute_summaries(prior.update(*data), x) | {
        "likelihood": lambda: likelihood(*data, x["p"]),
        "marginal_likelihood": lambda: compute_evidence(prior, x),
        "bayes_factor_10": against_null,
        "bayes_factor_01": lambda: 1 / against_null(),
        "beta_from_mode": lambda: parameters(Beta.from_mode(x["mode"], x["concentration"])),
        "beta_from_quantiles": lambda: parameters(
            Beta.from_quantiles(*zip(x["q"], x["x"], strict=True))
        ),
        "expected_eti_width": lambda: compute_expected_width(prior, x, x["trials"]),
        "trials_for_eti_width": lambda: find_trial_count(prior, x),
    }


def solve_approximation(x: Json) -> Answers:
    return compute_summaries(quadratic(Beta(**x["prior"]).update(*get_counts(x))), x)


def solve_misrecorded(x: Json) -> Answers:
    rates = x["prob_success_recorded_as_failure"], x["prob_failure_recorded_as_success"]
    posterior = Misrecorded(Beta(**x["prior"]), *rates).update(*get_counts(x))
    return compute_summaries(posterior, x) | {
        "recorded_rate": lambda: posterior.recorded_rate(x["true_p"])
    }


def solve_mixture(x: Json) -> Answers:
    parts, data = [create_prior(spec) for spec in x["components"]], get_counts(x)
    posterior = Mixture(parts, [spec["weight"] for spec in x["components"]]).update(*data)

    def part(key: str) -> Belief:
        index: int = x[key] - 1
        return parts[index]

    return compute_summaries(posterior, x) | {
        "posterior_table": lambda: posterior.weights,
        "posterior_prob": lambda: posterior.weights[x["component"] - 1],
        "marginal_likelihood": lambda: compute_evidence(part("component"), x),
        "log_marginal_likelihood": lambda: part("component").log_evidence(*data),
        "bayes_factor_10": lambda: bayes_factor(part("h1_component"), part("h0_component"), *data),
        "bayes_factor_01": lambda: bayes_factor(part("h0_component"), part("h1_component"), *data),
    }


def solve_hypotheses(x: Json) -> Answers:
    if "p" in x:
        return {
            "ways": lambda: count_ways(*get_counts(x), sides=x["sides"], prior=x["prior"]),
            "posterior_table": lambda: (
                Grid(x["p"], x["prior"]).update(*get_counts(x)).probabilities
            ),
        }
    posterior, chance = Hypotheses(x["hypotheses"], x["prior"]), 1.0
    for row in x.get("observations", range(1, len(x["likelihoods"]) + 1)):
        chance *= posterior.evidence(x["likelihoods"][row - 1])
        posterior = posterior.update(x["likelihoods"][row - 1])
    return {
        "posterior_table": lambda: posterior.probabilities,
        "posterior_prob": lambda: posterior.probability(x["hypothesis"]),
        "predictive_prob": lambda: posterior.evidence(x["likelihood"]),
        "marginal_likelihood": lambda: chance,
    }


def solve_dirichlet(x: Json) -> Answers:
    prior, seen = Dirichlet(x["prior_alpha"]), np.array(x["counts"], dtype=float)
    posterior, fair = prior.update(seen), np.full(seen.size, 1 / seen.size)
    log_factor = prior.log_evidence(seen) - multinomial_log_likelihood(seen, fair)
    if "than" in x:
        i, j = (x["categories"].index(x[key]) for key in ("category", "than"))
        return {
            "prob_greater": lambda: posterior.exceeds(i, j),
            "difference_mean": lambda: posterior.mean()[i] - posterior.mean()[j],
        }
    if "category" in x:
        return compute_summaries(posterior.marginal(x["categories"].index(x["category"])), x)
    return {
        "mean": posterior.mean,
        "posterior_params": lambda: posterior.alpha,
        "likelihood": lambda: math.exp(multinomial_log_likelihood(seen, x["p"])),
        "bayes_factor_10": lambda: math.exp(log_factor),
        "log10_bayes_factor_10": lambda: log_factor / math.log(10),
        # Not Bayesian, so not in the library: this row only checks the counts.
        "chi_square": lambda: ((seen - seen.mean()) ** 2 / seen.mean()).sum(),
    }


def solve_groups(x: Json) -> Answers:
    each = [Beta(**x["prior"]).update(*get_counts(group)) for group in x["groups"]]
    return {
        "mean": lambda: [posterior.mean() for posterior in each],
        "prob_best": lambda: chance_best(each),
        "prob_greater": lambda: chance_greater(each[x["group"] - 1], each[x["than"] - 1]),
    }


MODELS: dict[str, Callable[[Json], Answers]] = {
    "beta": solve_proportion,
    "grid": solve_proportion,
    "quadratic": solve_approximation,
    "misclassification": solve_misrecorded,
    "beta-mixture": solve_mixture,
    "discrete-hypotheses": solve_hypotheses,
    "dirichlet": solve_dirichlet,
    "two-groups": solve_groups,
}

# Inputs that break other tools. Each check raises AssertionError if the library breaks too.
EDGE_CASES: dict[str, Callable[[], None]] = {}


def register_edge_case(check: Callable[[], None]) -> Callable[[], None]:
    EDGE_CASES[check.__name__] = check
    return check


def assert_close(answer: Any, exact: Any, tolerance: float = 1e-9) -> None:
    if not is_close(answer, exact, tolerance):
        raise AssertionError(f"{answer} is not {exact}")


def assert_raises(question: Callable[[], object], error: type[Exception], words: str) -> None:
    try:
        answer = question()
    except error as refusal:
        if words not in str(refusal):
            raise AssertionError(f"{refusal!r} does not say {words!r}") from None
    else:
        raise AssertionError(f"expected {error.__name__}, not {answer}")


@register_edge_case
def check_factorials_overflow() -> None:
    assert_close(create_even_grid([1] * 101).update(121, 50).mean(), 122 / 173)
    assert_close(likelihood(121, 50, 0.75), math.comb(171, 50) * 3**121 / 4**171)


@register_edge_case
def check_likelihood_underflows() -> None:
    assert_close(create_even_grid([1] * 1001).update(555, 555).mean(), 0.5)
    assert_close(Beta(1, 1).log_evidence(555, 555), -math.log(1111))
    assert_close(create_even_grid([1] * 1001).log_evidence(555, 555), -math.log(1111 * 1.001))


@register_edge_case
def check_one_point_takes_all() -> None:
    assert_close(
        create_even_grid([1] * 5).update(2000, 2000).probabilities[::2], [0, 1, 0], tolerance=0
    )


@register_edge_case
def check_every_point_underflows() -> None:
    prior = Grid([0.25, 0.75], [1, 1])
    assert_close(prior.update(3000, 3000).probabilities, [0.5, 0.5])
    assert_close(prior.update(3000, 0).update(0, 3000).probabilities, [0.5, 0.5])


@register_edge_case
def check_cut_prior_against_the_data() -> None:
    posterior = Beta(1, 1, lower=0.5).update(20, 180)
    assert_close([posterior.mean(), posterior.median()], [0.5030773021, 0.5021436576])
    assert_close(posterior.pdf(0.501), 234.0795, tolerance=1e-6)


@register_edge_case
def check_mass_of_the_cut_underflows() -> None:
    posterior = Beta(1, 1, lower=0.5).update(200, 1800)
    assert_close([posterior.mean(), posterior.median()], [0.5003120129, 0.5002163810])
    mirrored = Beta(1, 1, upper=0.5).update(1800, 200)
    assert_close([1 - mirrored.mean(), 1 - mirrored.median()], [0.5003120129, 0.5002163810])


@register_edge_case
def check_hdi_of_a_u_shape() -> None:
    assert_close(Beta(0.5, 0.5).hdi(0.95), [(0, 0.4607704521), (0.5392295479, 1)])


@register_edge_case
def check_hdi_touches_an_end() -> None:
    assert_close(Beta(1, 1).update(3, 0).hdi(0.95), [(0.05**0.25, 1)])
    assert_close(Beta(1, 1).update(3, 0).hdi(0.95)[0][1], 1, tolerance=0)
    assert_close(Beta(1, 1).update(0, 3).hdi(0.95), [(0, 1 - 0.05**0.25)])


@register_edge_case
def check_hdi_splits_between_peaks() -> None:
    # The peaks barely overlap, so each piece is the HDI of one of them.
    posterior = Mixture([Beta(200, 800), Beta(800, 200)], [1, 1]).update(5, 5)
    assert_close(posterior.hdi(0.95), Beta(205, 805).hdi(0.95) + Beta(805, 205).hdi(0.95), 1e-8)
    assert_close(create_even_grid([0, 5, 1, 5, 0]).hdi(0.9), [(0.25, 0.25), (0.75, 0.75)])


@register_edge_case
def check_mode_at_an_infinite_end() -> None:
    assert_close([Beta(1, 0.5).mode(), Beta(0.5, 1).mode(), Beta(3.5, 0.5).mode()], [1, 0, 1], 0)


@register_edge_case
def check_flat_has_no_mode_or_hdi() -> None:
    for flat in (Beta(1, 1), Beta(1, 1, lower=0.5), create_even_grid([1] * 101)):
        assert_raises(flat.mode, NotUnique, "not unique")
        assert_raises(flat.hdi, NotUnique, "not unique")


@register_edge_case
def check_jeffreys_on_a_grid() -> None:
    for s, f, tolerance in ((6, 3, 1e-9), (3, 0, 1e-3), (0, 3, 2e-3), (0, 0, 1e-9)):
        grid = Grid.from_prior(Beta(0.5, 0.5), 10_001).update(s, f)
        assert_close(grid.mean(), (s + 0.5) / (s + f + 1), tolerance)


@register_edge_case
def check_quadratic_at_an_edge() -> None:
    assert_raises(lambda: quadratic(Beta(1, 1).update(3, 0)), NoApproximation, "edge")
    assert_raises(lambda: quadratic(Beta(1, 1, lower=0.5).update(1, 9)), NoApproximation, "edge")


@register_edge_case
def check_no_posterior() -> None:
    assert_raises(lambda: Beta(0, 0), NoPosterior, "improper")
    assert_raises(lambda: Grid([0, 1], [1, 1]).update(1, 1), NoPosterior, "rules out")
    assert_raises(lambda: Hypotheses(["a", "b"], [1, 0]).update([0, 1]), NoPosterior, "rules out")


@register_edge_case
def check_far_tail() -> None:
    posterior = Beta(1, 1).update(241_945, 493_472 - 241_945)
    assert_close([posterior.sf(0.5), posterior.between(0.5, 1)], [1.146058490155317e-42] * 2, 1e-8)


@register_edge_case
def check_counts_past_32_bits() -> None:
    s, f = 3 * 10**9, 2 * 10**9
    assert_close(Beta(1, 1).log_evidence(s, f), -math.log(s + f + 1))
    assert_close(create_even_grid([1] * 11).update(s, f).mode(), 0.6)
    assert_close(Dirichlet([1, 1]).update([s, f]).mean(), [0.6, 0.4])
    assert_close(Misrecorded(Beta(1, 1), 0.2, 0).update(s, f).mean(), 0.75)
    checks = predictive_check(Beta(s, f), s + f, count=s, seed=1)
    assert_close(checks["count"].replicates.mean(), s, tolerance=1e-4)
    n = 10**9
    checks = predictive_check(Grid([0.5], [1]), n, count=n, longest_run=1, switches=1, seed=1)
    assert_close(checks["switches"].replicates.mean(), n / 2, tolerance=1e-4)
    assert_close(checks["longest_run"].replicates.mean(), math.log2(n) - 2 / 3, tolerance=0.01)
