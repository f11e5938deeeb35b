"""The package works once installed: outside the checkout, with no Node and no network."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
LIBRARY = """
import sys
from matplotlib.figure import Figure
import smallworlds
from smallworlds.figures import plot_update

assert smallworlds.__file__.startswith(sys.prefix), smallworlds.__file__
assert abs(smallworlds.Beta(1, 1).update(2, 1).mean() - 0.6) < 1e-12
figure = plot_update(smallworlds.Beta(1, 1), 2, 1)
assert isinstance(figure, Figure)
figure.axes[0].set_title("My own title")
figure.savefig("library.svg")
"""


def run_command(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("wheel")
    run_command(*PIP, "wheel", *OFFLINE, "--wheel-dir", output_directory, REPOSITORY)
    return next(output_directory.glob("*.whl"))


@pytest.fixture(params=["wheel", "git"])
def source(request):
    if request.param == "wheel":
        return request.getfixturevalue("wheel")
    if not (shutil.which("git") and (REPOSITORY / ".git").exists()):
        pytest.skip("this copy is not a git repository")
    return f"git+{REPOSITORY.as_uri()}"


def test_the_library_the_figure_and_the_command(source, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    # The tests' own environment lends pip, hatchling and the dependencies.
    Path(paths["purelib"], "lent.pth").write_text(sysconfig.get_path("purelib"))
    scripts = paths["scripts"]
    python = shutil.which("python", path=scripts)
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    run_command(python, *PIP[1:], "install", "--ignore-installed", *OFFLINE, source, env=clean)

    outside = {"cwd": tmp_path, "env": clean | {"PATH": scripts}}
    run_command(python, "-c", LIBRARY, **outside)
    (tmp_path / "tosses.csv").write_text("toss,result\n1,W\n2,L\n3,W\n")
    command = shutil.which("smallworlds", path=scripts)
    result = json.loads(
        run_command(command, "tosses.csv", "--json", "--plot", "command.png", **outside)
    )
    assert (result["counts"], result["mean"]) == ({"W": 2, "L": 1}, pytest.approx(0.6))
    assert (tmp_path / "command.png").read_bytes().startswith(b"\x89PNG")


def list_imported_modules(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_the_wheel_declares_what_it_imports(wheel):
    with zipfile.ZipFile(wheel) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    modules = {
        m
        for name, code in files.items()
        if name.endswith(".py")
        for m in list_imported_modules(code)
    }
    owners = metadata.packages_distributions()
    needed = {owners[m][0] for m in modules - sys.stdlib_module_names - {"smallworlds"}}
    [about] = (text.decode() for name, text in files.items() if name.endswith("/METADATA"))
    declared = re.findall(r"^Requires-Dist: ([\w-]+)", about, re.M)
    assert {name.lower().replace("_", "-") for name in needed} <= set(declared)
