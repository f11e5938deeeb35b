"""Pack the notebook's untrimmed libraries as bytecode, with docstrings, one archive each."""

import gzip
import io
import json
import shutil
import tempfile
import zipfile
from collections import defaultdict
from importlib.metadata import distribution
from pathlib import Path

from . import node, wheels
from .common import CACHE, SITE, hash_bytes, hash_paths, list_files, run_cached_step

COMPILER = SITE / "tools/compileBytecode.ts"
LIBRARY_DIRECTORY = "/lib/python3.14"
# Pure Python, so the copies in .venv run on wasm too. smallworlds.reading imports them.
SPREADSHEET_DISTRIBUTIONS = ("charset-normalizer", "et-xmlfile", "openpyxl")
# Only compilers and type checkers read these.
BUILD_SUFFIXES = {".a", ".c", ".cpp", ".h", ".pxd", ".pxi", ".py", ".pyi", ".pyx"}


def pack_libraries() -> Path:
    """Return a directory with modules.json, and one gzipped archive per library in parts/."""
    versions = [distribution(name).version for name in SPREADSHEET_DISTRIBUTIONS]
    inputs = hash_paths([wheels.PYODIDE / "pyodide-lock.json", COMPILER, Path(__file__)])
    key = hash_bytes(f"{inputs} {versions}".encode())
    return run_cached_step(CACHE / "notebook", key, write_archives)


def write_archives(output_directory: Path) -> None:
    print("Compiling the notebook's libraries (about a minute, once)")
    archives: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        libraries = unpack_sources(root)
        node.run_script(COMPILER, root, LIBRARY_DIRECTORY)
        for file in list_files(root):
            path = file.relative_to(root)
            if file.suffix not in BUILD_SUFFIXES:
                module = get_module_name(path.parts[1]) if path.parts[0] == "site-packages" else ""
                library = libraries.get(module, "python")
                archives[library][path.as_posix()] = file.read_bytes()
    (output_directory / "parts").mkdir()
    for library, contents in archives.items():
        (output_directory / f"parts/notebook-{library}").write_bytes(create_archive(contents))
    modules = {name: library for name, library in libraries.items() if name.isidentifier()}
    (output_directory / "modules.json").write_text(json.dumps(modules, sort_keys=True))


def get_module_name(entry: str) -> str:
    """The module that an entry of site-packages belongs to: scipy for scipy.libs."""
    return entry.partition(".")[0]


def unpack_sources(root: Path) -> dict[str, str]:
    """Lay out a Python installation, and map each entry of its site-packages to a library."""
    packages = root / "site-packages"
    shutil.unpack_archive(wheels.PYODIDE / "python_stdlib.zip", root)
    libraries: dict[str, str] = {}
    for wheel in wheels.fetch_wheels(wheels.read_locked_hashes()):
        name = wheel.name.partition("-")[0]
        # Every other wheel is a dependency of matplotlib.
        library = name if name in ("numpy", "scipy") else "matplotlib"
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(packages)
            libraries |= {get_module_name(Path(n).parts[0]): library for n in archive.namelist()}
    for name in SPREADSHEET_DISTRIBUTIONS:
        for file in distribution(name).files or []:
            if ".." not in file.parts and (file.suffix == ".py" or file.name == "METADATA"):
                (packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), packages / file)
                libraries[get_module_name(file.parts[0])] = "spreadsheets"
    return libraries


def create_archive(contents: dict[str, bytes]) -> bytes:
    """A stored zip inside one gzip stream, which the browser decompresses natively."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name])
    return gzip.compress(buffer.getvalue(), 6, mtime=0)
