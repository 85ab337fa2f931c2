"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import config as numba_config

from ..host.cache import cache_folder

# Kernels allocate nothing, so they can do without reference counts (_nrt) in their inner loops.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
# All that a kernel may import from outside its own package and this one.
_SHARED = (
    "layout/*.py",
    "maths/*.py",
    "model/adjustments.py",
    "lod/tree.py",
    "raster/view.py",
    "raster/display.py",
)
_njit: Any = numba.njit


def inline[F: Callable[..., Any]](function: F) -> F:
    """A piece of a kernel."""
    return _njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)


def helper[F: Callable[..., Any]](function: F) -> F:
    """A piece of a kernel that is too large to copy into each caller."""
    return _njit(no_cpython_wrapper=True, **_OPTIONS)(function)


def kernel[F: Callable[..., Any]](function: F) -> F:
    """A function that Python calls. It releases the GIL, and is cached on disk."""
    config: Any = numba_config
    folder = _kernel_folder(Path(function.__code__.co_filename).parent)
    others_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return _njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR = others_folder  # other add-ons share this Numba


def thread_count() -> int:
    """The cores that this process may use, or NUMBA_NUM_THREADS."""
    config: Any = numba_config
    return config.NUMBA_NUM_THREADS


@cache
def _kernel_folder(package: Path) -> Path:
    """Numba alone would run stale code after an imported function changes, and would fail when
    one folder is loaded under two package names, as Blender does. So both go into the key."""
    here = Path(__file__).parent
    digest = hashlib.sha256(__name__.encode())
    shared = [file for pattern in _SHARED for file in sorted(here.parent.glob(pattern))]
    for source in [*sorted(package.glob("*.py")), *sorted(here.glob("*.py")), *shared]:
        digest.update(source.read_bytes())
    return cache_folder() / "kernels" / digest.hexdigest()[:16]
