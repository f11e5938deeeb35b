"""Collect the licence of everything that the site bundles."""

import json
import re
from pathlib import Path

from .common import CACHE, MODULES, ROOT

LICENCE_FILE_PATTERN = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def collect_notices() -> str:
    lock = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    tool_flags = {"dev", "devOptional", "optional"}
    bundled = [name for name, entry in lock.items() if name and not tool_flags & entry.keys()]
    # Temml's code stays in the build, but its output is in the page.
    directories = [*(ROOT / name for name in bundled), MODULES / "temml"]
    packages = CACHE / "stage/site-packages"
    texts = [
        *(
            format_section(file, MODULES)
            for directory in directories
            for file in sorted(directory.glob("*"))
        ),
        *(format_section(file, packages) for file in sorted(packages.rglob("*"))),
    ]
    project_texts = [(ROOT / name).read_text("utf-8") for name in ("LICENSE", "THIRD-PARTY.md")]
    texts += [format_section(file, ROOT) for file in sorted((ROOT / "docs/licences").iterdir())]
    return "\n\n".join([*project_texts, *filter(None, texts)])


def format_section(file: Path, base: Path) -> str:
    if not (LICENCE_FILE_PATTERN.match(file.name) and file.is_file()) or file.suffix in (
        ".py",
        ".pyc",
    ):
        return ""
    title = file.relative_to(base).as_posix()
    return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{file.read_text('utf-8', 'replace')}"
