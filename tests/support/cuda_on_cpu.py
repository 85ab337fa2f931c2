"""The product's CUDA device, on a stand-in driver that runs the kernels' CUDA C++ on the CPU."""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import torch

from tilesplat.backend.host.private_cache import private_folder
from tilesplat.backend.raster.cuda.compile import cuda_source
from tilesplat.backend.raster.cuda.device import CudaDevice

HERE, BUILDS = Path(__file__).parent, private_folder("emulator")
_ENTRY = """
extern "C" bool launch(unsigned across, unsigned down, unsigned threads, void** pointers) {{
    return emulator::launch({name}, across, down, threads, pointers);
}}
"""


def build(source, *flags):
    """A library, which is kept for as long as its source stays the same."""
    flags = ["-std=c++17", "-O2", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", *flags]
    library = BUILDS / f"{hashlib.sha256(repr((source, flags)).encode()).hexdigest()[:16]}.so"
    if not library.exists():
        BUILDS.mkdir(parents=True, exist_ok=True)
        unfinished = library.with_suffix(f".{os.getpid()}")
        command = ["g++", *flags, "-o", unfinished, "-x", "c++", "-"]
        subprocess.run(command, input=source, encoding="utf-8", check=True)
        unfinished.replace(library)
    return library


@cache
def load_driver():
    """Whether the stand-in is the process's driver. It cannot be beside a real one."""
    if sys.platform != "linux" or shutil.which("g++") is None:
        return False
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        source = (HERE / "cuda_driver.cpp").read_text()
        return bool(ctypes.CDLL(build(source, "-Wl,-soname,libcuda.so.1")))
    return False


class EmulatedDevice(CudaDevice):
    def __init__(self):
        assert load_driver()
        super().__init__(torch.device("cpu"))

    def current_stream(self):
        return 0

    def compile(self, kernel):
        source = (HERE / "cuda_kernel.h").read_text() + cuda_source(kernel)
        checks = "-fsanitize=alignment,shift,integer-divide-by-zero", "-fno-sanitize-recover"
        library = build(source + _ENTRY.format(name=kernel.name), "-fno-strict-aliasing", *checks)
        return bytes(library) + b"\0"

    def _allocate(self, buffer):
        """With nonsense in it, as a card's memory may have."""
        super()._allocate(buffer)
        self._tensors[buffer].view(torch.int32).fill_(-12345)
