"""The browser gets scipy late, and then only scipy.special."""

import subprocess
import sys
from pathlib import Path

import smallworlds

FIRST_FRAME = """
from smallworlds import Beta, Dirichlet, Grid, Sketch

beta = Beta(1, 1).update(6, 3)
beta.mean(), beta.std(), beta.mode(), beta.pdf([0.1, 0.5]), beta.log_evidence(1, 1)
Dirichlet([1] * 6).update([1] * 6).marginal(5).pdf(0.5)
Grid.from_prior(beta, 11).update(2, 1).mean()
Sketch([0, 1, 0]).update(2, 1).hdi()
"""
EVERYTHING = """
from tests.core.reference import EDGE_CASES, list_failures, load_cases

[list_failures(case) for case in load_cases()], [check() for check in EDGE_CASES.values()]
"""


def list_imported_modules(code: str) -> set[str]:
    directories = [str(Path(smallworlds.__file__).parents[1]), str(Path(__file__).parents[2])]
    script = f"import sys\nsys.path[:0] = {directories}\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_first_figure_needs_no_scipy() -> None:
    assert not list_imported_modules(FIRST_FRAME) & {
        "scipy",
        "matplotlib",
        "smallworlds.distributions.gamma",
    }


def test_nothing_needs_more_than_scipy_special() -> None:
    unshipped = {"scipy.stats", "scipy.optimize", "scipy.integrate", "mpmath", "pytest"}
    assert not list_imported_modules(EVERYTHING) & unshipped
