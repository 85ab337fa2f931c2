"""The decorators that compile kernels and their pieces."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.core import config as numba_config

from .disk_cache import KernelCache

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
    dispatcher = _njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = KernelCache(function)  # as cache=True does, with Numba's own
    return dispatcher


def read_only(array: np.ndarray) -> np.ndarray:
    """As a Splats has its arrays. A kernel would be compiled anew for any other kind."""
    view = np.ascontiguousarray(array, np.float32).view()
    view.flags.writeable = False
    return view


def thread_count() -> int:
    """The cores that this process may use, or NUMBA_NUM_THREADS."""
    config: Any = numba_config
    return config.NUMBA_NUM_THREADS
