"""The page's own logic, in Node, with its memory capped."""

from pathlib import Path

import pytest

from sitebuild import node


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("*.test.ts")), ids=lambda file: file.stem
)
def test_passes(script, monkeypatch):
    monkeypatch.setenv("NODE_OPTIONS", "--max-old-space-size=256")
    # A failing script raises, and its report is in the captured output.
    node.run_script(script)
