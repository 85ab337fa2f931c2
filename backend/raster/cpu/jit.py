"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import config as numba_config

from ...cache import cache_folder

# Kernels allocate nothing, so they can do without reference counts (_nrt) in their inner loops.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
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
    others_folder, config.CACHE_DIR = config.CACHE_DIR, str(_kernel_folder())
    try:
        return _njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR = others_folder  # other add-ons share this Numba


@cache
def _kernel_folder() -> Path:
    """Numba alone would run stale code after an imported function changes, and would fail when
    one folder is loaded under two package names, as Blender does. So both go into the key."""
    here = Path(__file__).parent
    digest = hashlib.sha256(__name__.encode())
    for source in [*sorted(here.glob("*.py")), *sorted(here.parent.glob("*.py"))]:
        digest.update(source.read_bytes())
    digest.update((here.parents[1] / "sh.py").read_bytes())
    return cache_folder() / "kernels" / digest.hexdigest()[:16]
