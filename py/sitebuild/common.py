"""Paths, errors and caching that every build step shares."""

import gzip
import hashlib
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
SITE = ROOT / "site"
SITEBUILD = ROOT / "py/sitebuild"
PACKAGE = ROOT / "py/smallworlds"
MODULES = ROOT / "node_modules"


class BuildError(Exception):
    """An error that the user can correct. It is printed without a traceback."""


def run_command(command: Sequence[str | Path], description: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        raise BuildError(f"{description} failed. The reason is just above.")


def list_files(path: Path) -> Iterator[Path]:
    """Yield the files under `path` in sorted order, or `path` itself if it is a file."""
    paths = sorted(path.rglob("*")) if path.is_dir() else [path]
    return (file for file in paths if file.is_file() and "__pycache__" not in file.parts)


def hash_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def hash_paths(paths: Iterable[Path]) -> str:
    """Hash the names and contents of all files under `paths`."""
    files = (file for path in paths for file in list_files(path))
    entries = (f"{file.relative_to(ROOT)} {hash_bytes(file.read_bytes())}" for file in files)
    return hash_bytes("".join(entries).encode())


def run_cached_step(output_directory: Path, key: str, step: Callable[[Path], None]) -> Path:
    """Fill `output_directory` with `step`, unless it was last filled for the same `key`.

    If `step` raises, the previous output stays intact.
    """
    key_file = CACHE / f"{output_directory.name}.key"
    if output_directory.is_dir() and key_file.exists() and key_file.read_text() == key:
        return output_directory
    temporary_directory = CACHE / f"{output_directory.name}.tmp"
    shutil.rmtree(temporary_directory, ignore_errors=True)
    temporary_directory.mkdir(parents=True)
    try:
        step(temporary_directory)
        key_file.unlink(missing_ok=True)
        shutil.rmtree(output_directory, ignore_errors=True)
        temporary_directory.rename(output_directory)
        key_file.write_text(key)
    finally:
        shutil.rmtree(temporary_directory, ignore_errors=True)
    return output_directory


def compress_cached(content: bytes) -> bytes:
    """Gzip `content` at level 9, which is slow enough to cache on disk."""
    cache_file = CACHE / "gzip" / hash_bytes(content)
    if not cache_file.exists():
        cache_file.parent.mkdir(parents=True, exist_ok=True)
        cache_file.with_suffix(".tmp").write_bytes(gzip.compress(content, 9, mtime=0))
        cache_file.with_suffix(".tmp").replace(cache_file)
    return cache_file.read_bytes()
