"""The decorators that compile kernels and their pieces."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numba
import numpy as np
from llvmlite import binding
from numba.core import config as numba_config
from numba.core.compiler_lock import global_compiler_lock

from ..host.errors import BrokenPackage
from ..host.large_stack import on_a_large_stack
from ..host.packages import NUMBA, blame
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
    dispatcher.compile = partial(_compile, dispatcher.compile)
    return dispatcher


def _compile(compile_for: Callable[[Any], Any], signature: Any) -> Any:
    """Numba calls it for each new signature, which it then compiles or loads from the cache."""
    if global_compiler_lock.is_locked():  # by this thread, for a kernel that calls this one
        return compile_for(signature)
    try:
        return on_a_large_stack(partial(compile_for, signature))
    except MemoryError:
        raise
    except Exception as error:  # our kernels use Numba's inner parts, which a later one may change
        raise BrokenPackage(blame(NUMBA, "cannot compile Tilesplat's kernels", error)) from error


def read_only(array: np.ndarray) -> np.ndarray:
    """As a Splats has its arrays. A kernel would be compiled anew for any other kind."""
    view = np.ascontiguousarray(array, np.float32).view()
    view.flags.writeable = False
    return view


def processor_name() -> str:
    """As LLVM knows it, such as "znver5"."""
    return binding.get_host_cpu_name()


def thread_count() -> int:
    """The cores that this process may use, or NUMBA_NUM_THREADS."""
    config: Any = numba_config
    return config.NUMBA_NUM_THREADS
