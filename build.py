"""Build, serve, test or time Small Worlds. `python3 build.py --help` lists the commands.

This file only creates a virtual Python environment; the steps are in py/sitebuild.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install_dependencies(group: str) -> None:
    lock, installed_lock = ROOT / "py/sitebuild/locks" / f"{group}.txt", VENV / f"{group}.installed"
    if (
        PYTHON.exists()
        and installed_lock.exists()
        and installed_lock.read_bytes() == lock.read_bytes()
    ):
        return
    print(f"Installing the Python {group} tools into .venv", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if subprocess.call([*pip, "--require-hashes", "-r", str(lock)]):
        sys.exit("Could not install the Python tools. Check the connection, and run this again.")
    installed_lock.write_bytes(lock.read_bytes())


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (whichever Python the user has runs this)
        sys.exit("Small Worlds needs Python 3.11 or newer.")
    install_dependencies("test" if {"test", "bench"} & set(sys.argv[1:2]) else "build")
    command = [str(PYTHON), "-m", "sitebuild", *sys.argv[1:]]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUNBUFFERED": "1"}
    if os.name == "posix":
        # In this process's place, so that stopping it stops the server too.
        sys.stdout.flush()
        os.execve(PYTHON, command, environment)
    return subprocess.call(command, env=environment)


if __name__ == "__main__":
    sys.exit(main())
