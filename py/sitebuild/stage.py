"""Create a complete, untrimmed Python installation for the trace to run in."""

import logging
import shutil
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from . import wheels
from .common import (
    CACHE,
    MODULES,
    PACKAGE,
    SITEBUILD,
    hash_paths,
    list_files,
    run_cached_step,
)

# Pure Python, so the copies that the lock file installed also run on wasm.
PURE_PACKAGES = ("charset-normalizer", "et-xmlfile", "openpyxl")
FIGTREE = MODULES / "@fontsource/figtree/files/figtree-latin-400-normal.woff"
# Latin, Greek, Cyrillic, punctuation, arrows and mathematics.
CODE_POINTS = [*range(0x20, 0x500), *range(0x1E00, 0x1F00), *range(0x2010, 0x2270)]


def list_package_files() -> list[Path]:
    """List the package's files that the browser needs. Markdown is compiled into the page."""
    return [
        file
        for file in list_files(PACKAGE)
        if file.suffix != ".md" and not file.name.startswith("cli")
    ]


def stage_installation() -> Path:
    # The libraries' bytecode is expensive to regenerate, so unrelated lock changes must keep it.
    versions = [f"{name} {distribution(name).version}" for name in (*PURE_PACKAGES, "fonttools")]
    inputs = [wheels.PYODIDE / "pyodide-lock.json", FIGTREE, Path(__file__)]
    directory = run_cached_step(
        CACHE / "stage", f"{hash_paths(inputs)} {versions}", unpack_libraries
    )
    package_directory = directory / "site-packages/smallworlds"
    files = {package_directory / file.relative_to(PACKAGE): file for file in list_package_files()}
    files[package_directory / "figures/Figtree.ttf"] = directory / "Figtree.ttf"
    for stale_file in set(list_files(package_directory)) - files.keys():
        stale_file.unlink()
    for target, source in (files | {directory / "startup.py": SITEBUILD / "startup.py"}).items():
        copy_if_changed(source, target)
    (directory / "sitecustomize.py").write_text("import startup\nstartup.prepare_pyodide()\n")
    return directory


def copy_if_changed(source: Path, target: Path) -> None:
    """An unchanged `target` keeps its bytecode."""
    if target.exists() and target.read_bytes() == source.read_bytes():
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    for bytecode_file in target.parent.glob(f"__pycache__/{target.stem}.*"):
        bytecode_file.unlink()


def unpack_libraries(output_directory: Path) -> None:
    site_packages = output_directory / "site-packages"
    shutil.unpack_archive(wheels.PYODIDE / "python_stdlib.zip", output_directory)
    for wheel in wheels.fetch_wheels(wheels.read_locked_hashes()):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(site_packages)
    for name in PURE_PACKAGES:
        for file in distribution(name).files or []:
            if ".." not in file.parts and (file.suffix == ".py" or "dist-info" in file.parts[0]):
                (site_packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), site_packages / file)
    fallback_font = site_packages / "matplotlib/mpl-data/fonts/ttf/DejaVuSans.ttf"
    subset_font(fallback_font, fallback_font, "DejaVu Sans")
    subset_font(FIGTREE, output_directory / "Figtree.ttf", "Figtree")


def subset_font(source: Path, target: Path, family: str) -> None:
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
    subsetter.populate(unicodes=CODE_POINTS)
    subsetter.subset(font)
    font["name"].setName(family, 1, 3, 1, 0x409)
    font.flavor = None
    font.save(target)
