"""Launch kernels on memory that torch owns."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from numbers import Integral
from typing import Any, Protocol

import torch
from torch import Tensor

from ...model.stats import STAGES, Stopwatch
from .compile import Kernel, checked, compile_cubin


class Device(Protocol):
    """Where kernels run. The tests have one that runs the same files on the CPU."""

    name: str
    memory: torch.device

    def stopwatch(self) -> Stopwatch: ...

    def load(self, kernel: Kernel) -> Any: ...

    def run(self, function: Any, grid: tuple[int, int], threads: int, parameters: int) -> None:
        """parameters: the address of an array of pointers, one to each argument."""


class Launcher:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._functions: dict[Kernel, Any] = {}

    def function(self, kernel: Kernel) -> Any:
        if kernel not in self._functions:
            self._functions[kernel] = self._device.load(kernel)
        return self._functions[kernel]

    def launch(self, kernel: Kernel, grid: tuple[int, int], threads: int, *arguments: Any) -> None:
        """A tensor or None goes as a pointer, an int as an int, and a ctypes value as it is."""
        values = [_c_value(argument) for argument in arguments]
        pointers = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
        self._device.run(self.function(kernel), grid, threads, ctypes.addressof(pointers))


def _c_value(argument: Any) -> Any:
    if argument is None:
        return ctypes.c_void_p()
    if isinstance(argument, Tensor):
        assert argument.is_contiguous()
        return ctypes.c_void_p(argument.data_ptr())
    return ctypes.c_int(int(argument)) if isinstance(argument, Integral) else argument


class _EventStopwatch(Stopwatch):
    """Marks the stream, and waits for it only when the times are read."""

    def __init__(self, stream: Any) -> None:
        self._stream, self._laps = stream, []
        self.lap()

    def lap(self, *stages: str, weights: Any = (1,)) -> None:
        self._laps.append((stages, self._stream.record_event(torch.cuda.Event(enable_timing=True))))

    def milliseconds(self) -> dict[str, float]:
        totals: dict[str, float] = dict.fromkeys(STAGES, 0.0)
        self._laps[-1][1].synchronize()
        for (_, start), (stages, end) in pairwise(self._laps):
            for stage in stages:
                totals[stage] += start.elapsed_time(end)
        return totals


class Gpu:
    """torch's current NVIDIA card: kernels run in its context, and on its current stream."""

    def __init__(self) -> None:
        self._driver = driver = import_module("cuda.bindings.driver")
        index = torch.cuda.current_device()
        self.name, self.memory = torch.cuda.get_device_name(index), torch.device("cuda", index)
        major, minor = torch.cuda.get_device_capability(index)
        self._architecture = 10 * major + minor
        self._context = checked(driver.cuDevicePrimaryCtxRetain(checked(driver.cuDeviceGet(index))))

    def stopwatch(self) -> Stopwatch:
        return _EventStopwatch(torch.cuda.current_stream(self.memory))

    def load(self, kernel: Kernel) -> Any:
        cubin = compile_cubin(kernel, self._architecture)
        with self._current():
            module = checked(self._driver.cuModuleLoadData(cubin))
            return checked(self._driver.cuModuleGetFunction(module, kernel.name.encode()))

    def run(self, function: Any, grid: tuple[int, int], threads: int, parameters: int) -> None:
        stream = self._driver.CUstream(torch.cuda.current_stream(self.memory).cuda_stream)
        sizes = *grid, 1, threads, 1, 1
        with self._current():
            checked(self._driver.cuLaunchKernel(function, *sizes, 0, stream, parameters, 0))

    @contextmanager
    def _current(self) -> Iterator[None]:
        """A render job's thread starts with no context, or with Cycles' own."""
        checked(self._driver.cuCtxPushCurrent(self._context))
        try:
            yield
        finally:
            checked(self._driver.cuCtxPopCurrent())
