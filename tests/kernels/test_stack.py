"""A kernel can be first called on a thread whose stack is too small for LLVM."""

import subprocess
import sys

import pytest

from tilesplat.backend import SplatError
from tilesplat.backend.kernels.disk_cache import KernelCache
from tilesplat.backend.kernels.jit import kernel

SCRIPT = """
import threading
import numpy as np
from tilesplat.backend.kernels.disk_cache import KernelCache
from tilesplat.backend.kernels.jit import kernel

KernelCache.load_overload = KernelCache.save_overload = lambda *_: None

@kernel
def total(values):
    result = 0.0
    for value in values:
        result += value
    return result

@kernel
def twice_the_total(values):
    return 2 * total(values)

threading.stack_size(1 << 15)  # the least that Python allows
ones = np.ones(21)
thread = threading.Thread(target=lambda: print(twice_the_total(ones), threading.stack_size()))
thread.start()
thread.join()
"""


def test_a_kernel_and_one_that_it_calls_are_compiled_for_a_thread_with_the_least_stack(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT, "utf-8")
    printed = subprocess.check_output([sys.executable, script], text=True, timeout=120)
    assert printed.split() == ["42.0", "32768"]


def test_a_numba_that_cannot_compile_a_kernel_is_named(monkeypatch):
    def fail(*_):
        raise AttributeError("'CompileResult' has no attribute '_rebuild'\nand much more")

    monkeypatch.setattr(KernelCache, "load_overload", fail)
    with pytest.raises(
        SplatError, match=r"^numba in .* cannot compile .*'_rebuild'\)\. If [^\n]*$"
    ):
        kernel(lambda: 1)()
