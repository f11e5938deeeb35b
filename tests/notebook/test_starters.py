"""Every starter notebook runs, and its task accepts a solution and rejects typical mistakes."""

import re

import matplotlib
import pytest

from sitebuild.common import SITE
from smallworlds.tasks import check_answer

DIRECTORY = SITE / "notebook/starters"
# The first answer is correct. Each uses only what its notebook defines.
ANSWERS = {
    "ways": [
        "[0, 25, 128, 243, 256, 125, 0]",
        "[0, 125, 256, 243, 128, 25, 0]",
        "ways",
    ],
    "grid": [
        "(w := np.where(grid >= 0.5, 1, 0) * likelihood) / w.sum()",
        "(w := np.where(grid > 0.5, 1, 0) * likelihood) / w.sum()",
        "np.where(grid >= 0.5, 1, 0) * likelihood",
        "posterior",
    ],
    "samples": [
        "np.mean((samples > 0.6) & (samples < 0.8))",
        "np.sum((samples > 0.6) & (samples < 0.8))",
        "np.mean(samples > 0.6)",
    ],
    "predictive": [
        "np.mean(rng.binomial(10, samples) >= 9)",
        "np.mean(rng.binomial(10, samples) > 9)",
        "np.mean(rng.binomial(10, 2 / 3, 10_000) >= 9)",
    ],
    "metropolis": [
        "run_chain(2, 8, 10_000)",
        "run_chain(8, 2, 10_000)",
        "run_chain(2, 8, 100)",
        "np.full(10_000, 0.25)",
    ],
}


@pytest.mark.parametrize("name", sorted(file.stem for file in DIRECTORY.iterdir()))
def test_starter_task(name):
    matplotlib.use("agg")
    markdown = (DIRECTORY / f"{name}.md").read_text("utf-8")
    *cells, task = re.findall(r"```python\n(.*?)```", markdown, re.DOTALL)
    namespace = {}
    exec("\n".join(cells), namespace)
    namespace["plt"].close("all")
    results = []
    for answer in ["...", *ANSWERS[name], "None", "'text'", "[[1], [1, 2]]", "[]"]:
        exec(task.replace("...", answer).replace("\ncheck", "\nfeedback = check"), namespace)
        results.append(namespace["feedback"].result)
    assert results[:2] == ["unanswered", "correct"]
    assert set(results[2:]) == {"incorrect"}


def test_unknown_task_is_rejected():
    with pytest.raises(ValueError, match="task='nothing'"):
        check_answer("nothing", 1)
