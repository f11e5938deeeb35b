"""The variables that "Open in Python" defines."""

from operator import mul

from smallworlds import Gamma, Misrecorded, Normal, ReferencePrior
from smallworlds.lessons.analyse.models import create_joint_prior
from smallworlds.lessons.analyse.state import AnalyseInputs, NumericModel, NumericSample
from smallworlds.lessons.analyse.view import build_view
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.python.variables import Variables


def get_variables(inputs: AnalyseInputs) -> Variables:
    state, dataset = inputs.analyse, build_view(inputs).details
    prior: object
    if dataset is None and state.numbers:
        rows = [_describe_sample(state.model, sample) for sample in state.numbers.samples]
        prior, update = _get_numeric_update(state.model)
    else:
        index = (dataset.success or 0) if dataset else 0
        groups = [each.counts for each in dataset.groups or [dataset]] if dataset else [(0,)]
        rows = [{"successes": c[index], "failures": sum(c) - c[index]} for c in groups]
        prior, update = (
            create_prior(state.prior),
            'prior.update(DATA["successes"], DATA["failures"])',
        )
        if state.miss or state.false_alarm:
            prior = Misrecorded(prior, state.miss, state.false_alarm)
    if len(rows) == 1:
        return Variables(rows[0], prior, update.replace("DATA", "data"))
    first, second = (update.replace("DATA", f"data[{i}]") for i in range(2))
    data = [rows[index] for index in state.compared]
    return Variables(data, prior, f"Difference({first}, {second})", first_cell="posterior.sf(0)")


def _describe_sample(model: NumericModel, sample: NumericSample) -> dict[str, float]:
    if model.family != "poisson" or (table := sample.table) is None:
        return {"size": sample.size, "mean": sample.mean, "std": sample.std}
    return {
        "count": sum(map(mul, table.counts, table.frequencies)),
        "exposure": sum(map(mul, table.exposures, table.frequencies)),
    }


def _get_numeric_update(model: NumericModel) -> tuple[object, str]:
    """Give the prior, or None if it is improper, and the code for one sample's posterior."""
    if model.family == "poisson":
        if not model.has_prior:
            return None, 'Gamma(DATA["count"] + 0.5, DATA["exposure"])'
        return Gamma.from_mean_std(
            model.prior_mean, model.prior_std
        ), 'prior.update(DATA["count"], DATA["exposure"])'
    if model.family == "normal":
        prior = create_joint_prior(model) if model.has_prior else ReferencePrior()
        return prior, "prior.update(MeasurementSummary(**DATA)).mean_marginal()"
    if not model.has_prior:
        return None, f'Normal(DATA["mean"], {model.sigma!r} / DATA["size"] ** 0.5)'
    update = f"prior.update(MeasurementSummary(**DATA), sigma={model.sigma!r})"
    return Normal(model.prior_mean, model.prior_std), update
