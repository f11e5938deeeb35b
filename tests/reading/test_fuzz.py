"""Every input gives a result or a refusal, within a cap on memory and time."""

import os
import subprocess
import sys
from pathlib import Path

import smallworlds


def test_a_result_or_a_refusal(tmp_path):
    run = subprocess.run(
        [sys.executable, Path(__file__).with_name("fuzz.py"), "1"],
        # Each of BLAS's threads reserves address space, which the cap counts.
        env=os.environ
        | {"PYTHONPATH": str(Path(smallworlds.__file__).parents[1]), "OPENBLAS_NUM_THREADS": "1"},
        cwd=tmp_path,
        capture_output=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stderr.decode(errors="replace")
