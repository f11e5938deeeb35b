"""Run Node, and install the page's locked dependencies."""

import shutil
import subprocess
from pathlib import Path

from .common import CACHE, MODULES, ROOT, BuildError, hash_bytes, run_command

MIN_NODE_VERSION = 20


def find_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(
        f"Could not find {name}. Install Node.js {MIN_NODE_VERSION} or newer, with npm."
    )


def install_dependencies() -> None:
    version = subprocess.check_output([find_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < MIN_NODE_VERSION:
        raise BuildError(
            f"Node.js {version} is too old. Install Node.js {MIN_NODE_VERSION} or newer."
        )
    key_file, key = MODULES / ".installed", hash_bytes((ROOT / "package-lock.json").read_bytes())
    if key_file.exists() and key_file.read_text() == key:
        return
    print("Installing the page's libraries")
    flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]
    run_command([find_program("npm"), "ci", *flags], "Installing the page's libraries")
    key_file.write_text(key)


def run_tool(name: str, *arguments: str | Path) -> None:
    run_command([find_program("npm"), "exec", "--no", "--", name, *arguments], name)


def run_script(source: Path, *arguments: str | Path) -> None:
    """Compile and run the TypeScript file `source`, which Node 20 cannot run directly."""
    output_file = CACHE / "scripts" / f"{source.stem}.mjs"
    flags = ["--bundle", "--platform=node", "--format=esm", "--log-level=error"]
    flags += [
        "--external:pyodide",
        "--external:pyodide/*",
        "--external:esbuild",
        "--external:yaml",
        f"--outfile={output_file}",
    ]
    run_tool("esbuild", source, *flags)
    run_command([find_program("node"), output_file, *arguments], str(source.relative_to(ROOT)))
