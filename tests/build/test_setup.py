"""Set-up's faults each give one clear message, and leave nothing half-written."""

import hashlib
import subprocess
import sys

import pytest

from sitebuild import checks, node, wheels
from sitebuild.common import DIST, ROOT, BuildError
from tests.browser.hosting import serve_directory

WHEEL = bytes(range(256)) * 4000
EXPECTED_HASHES = {"numpy.bin": hashlib.sha256(WHEEL).hexdigest()}


@pytest.fixture
def mirror(tmp_path):
    (tmp_path / "mirror").mkdir()
    (tmp_path / "mirror/numpy.bin").write_bytes(WHEEL)
    with serve_directory(tmp_path / "mirror") as server:
        yield server


def test_the_runtime_comes_once_from_pyodide_s_own_address(mirror, tmp_path, monkeypatch, capsys):
    assert wheels.get_cdn_url().endswith("/pyodide/v314.0.3/full/")
    monkeypatch.delenv(wheels.SOURCE_VARIABLE, raising=False)
    monkeypatch.setattr(wheels, "get_cdn_url", lambda: mirror.url)
    for _ in range(2):
        (wheel,) = wheels.fetch_wheels(EXPECTED_HASHES, cache_directory=tmp_path / "cache")
    assert (wheel.read_bytes(), len(mirror.sent)) == (WHEEL, 1)
    assert "1.0 of 1.0 MB" in capsys.readouterr().out


def test_a_directory_can_be_the_source_and_repairs_a_corrupt_cache(mirror, tmp_path):
    (tmp_path / "numpy.bin").write_bytes(b"stale")
    assert (
        wheels.fetch_wheels(EXPECTED_HASHES, str(mirror.directory), tmp_path)[0].read_bytes()
        == WHEEL
    )


@pytest.mark.parametrize(
    ("fault", "message"),
    [("corrupt", "does not have the hash"), ("cut", "was cut off"), ("missing", "Could not get")],
)
def test_a_bad_download_is_not_kept(mirror, tmp_path, fault, message):
    mirror.faults = {"numpy": fault}
    with pytest.raises(BuildError, match=message):
        wheels.fetch_wheels(EXPECTED_HASHES, mirror.url, tmp_path / "cache")
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_missing_node_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    run = subprocess.run(
        [sys.executable, "-m", "sitebuild"], cwd=ROOT / "py", capture_output=True, text=True
    )
    assert run.returncode == 1
    assert run.stderr.splitlines() == [
        f"Could not find node. Install Node.js {node.MIN_NODE_VERSION} or newer, with npm."
    ]


def test_with_no_browser_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(checks.BROWSER_VARIABLE, raising=False)
    monkeypatch.setattr(subprocess, "call", lambda command: 1)
    with pytest.raises(BuildError, match="apt install chromium"):
        checks.select_browser()


def test_the_notices_cover_what_is_bundled():
    notices = (DIST / "notices.txt").read_text("utf-8-sig")
    names = "pyodide python numpy scipy openblas matplotlib freetype pillow openpyxl preact figtree"
    titles = [part.strip().lower() for part in notices.split("=" * 78)[1::2]]
    assert [name for name in names.split() if not any(name in title for title in titles)] == []
    assert not any("typescript" in title for title in titles), "a tool, which is not shipped"


def test_the_workflow_passes_actionlint(program):
    command = [program("actionlint"), *ROOT.glob(".github/workflows/*.yml")]
    assert subprocess.run(command, capture_output=True, text=True).stdout == ""
