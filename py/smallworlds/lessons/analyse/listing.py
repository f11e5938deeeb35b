"""The values for this lesson's script templates."""

from smallworlds.formatting import Interval
from smallworlds.lessons.analyse.models import ALTERNATIVE_PRIORS
from smallworlds.lessons.analyse.state import AnalyseInputs, AnalyseState, Dataset, NumericDataset
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.proportion_listing import get_model_values
from smallworlds.lessons.view import View

MAX_SIMULATED_SIZE = 20_000  # observations: simulating longer sequences takes minutes


def get_script_values(inputs: AnalyseInputs, view: View[Dataset]) -> ScriptValues | None:
    state, data = inputs.analyse, view.details
    if not view.stats:
        return None
    if data is None:
        return _get_numeric_values(state, state.numbers, inputs.interval) if state.numbers else None
    index, size = data.success or 0, sum(data.counts)
    counts = data.counts[index], size - data.counts[index]
    values = get_model_values(
        state.prior, counts, view, inputs.interval, state.miss, state.false_alarm
    )
    values |= {"family": "binomial", "success": data.categories[index], "is_numeric": False}
    if len(data.groups) > 1:
        groups = [data.groups[i] for i in state.compared]
        return values | {
            "is_grouped": True,
            "needs_optimize": True,
            "names": [group.name for group in groups],
            "group_successes": [group.counts[index] for group in groups],
            "sizes": [sum(group.counts) for group in groups],
        }
    return values | {
        "is_grouped": False,
        "success_index": index,
        "counts": data.counts,
        "has_categories": len(data.counts) > 2,
        "checks_order": bool(data.runs and data.switches) and size <= MAX_SIMULATED_SIZE,
        "longest_run": data.runs[index] if data.runs else 0,
        "switches": data.switches[index] if data.switches else 0,
        "alternative_shapes": [prior.a for prior in ALTERNATIVE_PRIORS.values()],
    }


def _get_numeric_values(
    state: AnalyseState, data: NumericDataset, interval: Interval
) -> ScriptValues:
    is_grouped = len(data.samples) > 1
    samples = [data.samples[i] for i in (state.compared if is_grouped else [0])]
    tables = [sample.table for sample in samples if sample.table]
    mass, is_hdi = interval.mass, interval.kind == "hdi"
    return {
        "family": state.model.family,
        "is_numeric": True,
        "is_grouped": is_grouped,
        "runs_checks": all(2 < sample.size <= MAX_SIMULATED_SIZE for sample in samples),
        "names": [sample.name for sample in samples],
        "sizes": [sample.size for sample in samples],
        "means": [sample.mean for sample in samples],
        "sds": [sample.std for sample in samples],
        "minima": [sample.minimum for sample in samples],
        "maxima": [sample.maximum for sample in samples],
        "skews": [sample.skewness or 0 for sample in samples],
        "counts": [table.counts for table in tables],
        "exposures": [table.exposures for table in tables],
        "frequencies": [table.frequencies for table in tables],
        "mass": mass,
        "tails": [round((1 - mass) / 2, 12), round((1 + mass) / 2, 12)],
        "is_hdi": is_hdi,
        "needs_optimize": is_hdi or is_grouped,
    }
