"""The build step that runs prerender.py."""

import shutil
import sys
import tempfile
from pathlib import Path

from .common import CACHE, SITEBUILD, hash_paths, run_cached_step, run_command

FRAMES = CACHE / "frames"
PROGRAM = SITEBUILD / "prerender.py"


def build_frames(bundle_directory: Path, reuse_frames: bool) -> Path:
    if reuse_frames and FRAMES.is_dir():
        return FRAMES
    # The "core" part holds all of the package that these frames run.
    return run_cached_step(FRAMES, hash_paths([bundle_directory / "core", PROGRAM]), render_frames)


def render_frames(output_directory: Path) -> None:
    print("Prerendering the first tosses")
    with tempfile.TemporaryDirectory() as directory:
        # Python imports first from the program's own directory.
        shutil.copytree(CACHE / "stage/site-packages/smallworlds", Path(directory, "smallworlds"))
        program = shutil.copy(PROGRAM, directory)
        run_command([sys.executable, program, output_directory], "Prerendering")
