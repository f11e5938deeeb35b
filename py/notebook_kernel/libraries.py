"""Install each library when one of its modules is first imported, directly or indirectly."""

import sys
from collections.abc import Callable
from importlib import invalidate_caches


class LibraryUnavailable(BaseException):
    """A download failed. Not an ImportError, which libraries catch for optional dependencies."""


class LibraryFinder:
    """A `sys.meta_path` entry that writes a library's files, for the path finder to find."""

    def __init__(self, libraries: dict[str, str], install_library: Callable[[str], bool]) -> None:
        """`libraries` maps each top-level module name to the library that contains it."""
        self._libraries, self._install_library = libraries, install_library
        self._installed: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        library = self._libraries.get(name)
        if library is None or library in self._installed:
            return
        if not self._install_library(library):
            raise LibraryUnavailable(library)
        self._installed.add(library)
        sys.path_importer_cache.clear()
        invalidate_caches()
