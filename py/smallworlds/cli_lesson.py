"""The command's analysis of counts, measurements and groups."""

from collections.abc import Sequence

from smallworlds import BadInput, Gamma
from smallworlds.formatting import Interval
from smallworlds.lessons.analyse.datasets import (
    get_outcome_heading,
    summarize_dataset,
    summarize_values,
)
from smallworlds.lessons.analyse.state import AnalyseInputs, AnalyseState, Dataset, NumericModel
from smallworlds.lessons.analyse.view import build_view
from smallworlds.lessons.state import Prior
from smallworlds.lessons.view import View
from smallworlds.reading import Observations, Values
from smallworlds.reading.data import Reading


def analyse_reading(
    reading: Reading, interval: Interval, prior: tuple[float, float] | None, sigma: float | None
) -> tuple[View[Dataset], dict[str, object]]:
    """Give the lesson's view, and the object that `--json` prints."""
    data, result = reading.data, dict[str, object]()
    if isinstance(data, Observations):
        dataset = summarize_dataset(data)
        state = AnalyseState(dataset, prior=Prior("beta", *(prior or (1, 1))))
        counts = dict(zip(data.categories, data.counts, strict=True))
        result |= {"model": "binomial", "counts": counts, "success": data.success}
        sizes = {group.name: sum(group.counts) for group in dataset.groups}
    else:
        numbers = summarize_values(data, get_outcome_heading(reading.table, reading.spec))
        state = AnalyseState(numbers=numbers, model=_create_model(data, prior, sigma))
        result["model"] = state.model.family
        sizes = {sample.name: sample.size for sample in numbers.samples}
    if data.groups and len(sizes) != 2:
        raise BadInput(
            "--group-column must give two groups, got {count}. Keep two with --where.",
            code="group_count",
            count=len(sizes),
        )
    view = build_view(AnalyseInputs(state, interval))
    result |= {"size": view.observations} | ({"groups": sizes} if data.groups else {})
    result |= {stat.name: stat.value for stat in view.stats}
    ends = result["interval"] if isinstance(result["interval"], list) else []
    pieces = list(zip(ends[::2], ends[1::2], strict=True))
    result["interval"] = {"kind": interval.kind, "mass": interval.mass, "pieces": pieces}
    return view, result | {"check": view.texts["check"], "notes": data.notes}


def _create_model(
    data: Values, prior: tuple[float, float] | None, sigma: float | None
) -> NumericModel:
    if data.kind == "counts":
        if prior is None:
            return NumericModel("poisson")
        gamma = Gamma(*prior)
        return NumericModel("poisson", 1, True, gamma.mean(), gamma.std())
    if sigma is None:
        if prior:
            raise BadInput("--prior needs --sigma for measurements.", code="usage")
        return NumericModel("normal")
    if sigma <= 0:
        raise BadInput("--sigma must be above 0, got {sigma}.", code="usage", sigma=sigma)
    return NumericModel("known_sigma", sigma, prior is not None, *(prior or (1, 1)))


def format_report(view: View[Dataset], notes: Sequence[str]) -> str:
    lines = [f"{stat.label}: {stat.text}" for stat in view.stats]
    lines += [view.sentence, f"Check: {view.texts['check']}"]
    return "\n".join(lines + [f"Note: {note}" for note in notes])
