"""Compiled kernels, in the user's own cache.

Numba's own cache will not do. It misses a change in an imported function, raises an error for a
damaged file or a full disk, and writes beside the source if its folder is read-only.
"""

import pickle
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from ..host.cache import file_name_for
from ..host.private_cache import private_folder, read_private, write_private
from ..host.source_digests import SourceDigests

# The kernels of another version of the add-on are deleted once they are this many seconds old.
_KEPT_FOR = 30 * 24 * 3600
_BACKEND = Path(__file__).parents[1]
_SOURCES = SourceDigests()


class KernelCache(NullCache):
    """One kernel's machine code: a file for each signature and kind of processor."""

    def __init__(self, function: Callable[..., Any]) -> None:
        # The module's name differs between an extension and a package, and the code holds it.
        self._name = function.__module__, function.__qualname__
        # A kernel may call a function, or use a constant, from any module that its own imports.
        digest = _SOURCES.digest_of(Path(function.__code__.co_filename))
        self._folder = private_folder("kernels") / digest

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        stored = read_private(self._file(sig, target_context.codegen()))
        return stored and CompileResult._rebuild(target_context, *pickle.loads(stored))

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # it holds addresses of this process
            return
        if not self._folder.exists():
            _delete_old_versions(self._folder.parent)
        write_private(self._file(sig, cres.codegen), dumps(cres._reduce()))

    def _file(self, signature: Any, codegen: Any) -> Path:
        versions = numba.__version__, sys.implementation.cache_tag
        return self._folder / file_name_for(self._name, signature, codegen.magic_tuple(), versions)


def _delete_old_versions(kernels_folder: Path) -> None:
    current = {_SOURCES.digest_of(file) for file in _BACKEND.rglob("*.py")}
    for folder in kernels_folder.glob("*/"):
        with suppress(OSError):
            if folder.name not in current and folder.stat().st_mtime < time.time() - _KEPT_FOR:
                shutil.rmtree(folder)
