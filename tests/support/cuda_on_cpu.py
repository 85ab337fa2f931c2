"""A Device for the product's launcher that runs the .cu files on the CPU."""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import torch

from tilesplat.backend.model.stats import Stopwatch

AVAILABLE = sys.platform == "linux" and shutil.which("g++") is not None
_ENTRY = """
extern "C" bool launch(unsigned across, unsigned down, unsigned threads, void** pointers) {{
    return emulator::launch({name}, across, down, threads, pointers);
}}
"""


class EmulatedGpu:
    name, memory, stopwatch = "the CPU, as a GPU", torch.device("cpu"), Stopwatch

    def load(self, kernel):
        header = Path(__file__).with_suffix(".h")
        # A misaligned vector load stops the process here, as it would on a GPU.
        flags = ["-std=c++17", "-O2", "-shared", "-fPIC", "-fsanitize=undefined"]
        flags += ["-fno-sanitize-recover", *os.environ.get("CXXFLAGS", "").split()]
        with tempfile.TemporaryDirectory() as folder:
            library = f"{folder}/{kernel.name}.so"
            command = ["g++", *flags, "-include", header, "-o", library, "-x", "c++", "-"]
            source = kernel.source() + _ENTRY.format(name=kernel.name)
            subprocess.run(command, input=source, encoding="utf-8", check=True)
            # PyDLL keeps the GIL, and so runs one launch at a time, as a stream does.
            function = ctypes.PyDLL(library).launch
        function.argtypes = [ctypes.c_uint] * 3 + [ctypes.c_void_p]
        function.restype = ctypes.c_bool
        return function

    def run(self, function, grid, threads, parameters):
        assert function(*grid, threads, parameters), "a bad launch size, or threads that deadlock"
