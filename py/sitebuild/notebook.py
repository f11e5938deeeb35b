"""Pack the notebook's parts that change with the project: its worker, kernel and smallworlds."""

import json
from pathlib import Path

from .common import CACHE, PACKAGE, ROOT, hash_paths, list_files, run_cached_step
from .notebook_libraries import create_archive, pack_libraries

KERNEL = ROOT / "py/notebook_kernel"
PALETTE = PACKAGE / "figures/palette.json"
LINE_COLOURS = ("blue", "orange", "green", "purple", "sand", "sky", "muted")


def build_notebook_parts() -> list[Path]:
    """Return the directories that hold the notebook's Python, as gzipped optional parts."""
    library_directory = pack_libraries()
    modules = library_directory / "modules.json"

    def write_sources(output_directory: Path) -> None:
        # As source, so that students can read it with inspect.getsource.
        contents = {
            f"site-packages/{file.relative_to(ROOT / 'py').as_posix()}": file.read_bytes()
            for package in (PACKAGE, KERNEL)
            for file in list_files(package)
            if file.suffix != ".md"
        }
        contents["site-packages/notebook_kernel/modules.json"] = modules.read_bytes()
        contents["site-packages/notebook_kernel/matplotlibrc"] = format_matplotlibrc().encode()
        (output_directory / "notebook-smallworlds").write_bytes(create_archive(contents))

    key = hash_paths([PACKAGE, KERNEL, modules, Path(__file__)])
    source_directory = run_cached_step(CACHE / "notebook-sources", key, write_sources)
    return [library_directory / "parts", source_directory]


def format_matplotlibrc() -> str:
    """Give pyplot the site's light palette. A figure is an image, and cannot follow the theme."""
    palette = json.loads(PALETTE.read_bytes())["light"]
    colours = {name: colour.removeprefix("#") for name, colour in palette.items()}
    settings = {
        "axes.prop_cycle": f"cycler(color={[colours[name] for name in LINE_COLOURS]})",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": colours["edge"],
        "axes.facecolor": colours["card"],
        "axes.labelcolor": colours["ink"],
        "figure.facecolor": colours["card"],
        "font.size": 9.5,
        "legend.frameon": False,
        "text.color": colours["ink"],
        "xtick.color": colours["muted"],
        "ytick.color": colours["muted"],
    }
    return "".join(f"{name}: {value}\n" for name, value in settings.items())
