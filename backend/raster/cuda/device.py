"""An NVIDIA card as a Device: its memory and its stream are torch's."""

import ctypes
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ...host.errors import DeviceError
from ...host.watcher import Watcher
from ..device.device import Device
from ..device.kernels import SIGNATURES, Kernel, grid_of
from .compile import checked, compile_cubin

# The kernels count a buffer's items in 32 bits, and the smallest have four bytes.
_MAX_BUFFER_BYTES = 1 << 34
# A larger array is read into pinned memory, which the card fills several times faster.
_PINNED_BYTES = 1 << 16


class _BufferArgument(ctypes.Structure):
    """StructuredBuffer in prelude.cu. A ConstantBuffer is its first field alone."""

    _fields_ = (("address", ctypes.c_uint64), ("size", ctypes.c_uint64))


class CudaDevice(Device):
    """torch's current card. The tests replace the methods that ask torch about it."""

    is_software = False
    max_buffer_bytes = _MAX_BUFFER_BYTES

    def __init__(self, memory: torch.device) -> None:
        self._memory = memory
        self._driver = driver = import_module("cuda.bindings.driver")
        card = checked(driver.cuDeviceGet(memory.index or 0))
        self.name = checked(driver.cuDeviceGetName(256, card)).partition(b"\0")[0].decode()
        self.identity = f"{self.name}, CUDA {checked(driver.cuDriverGetVersion())}"
        major, minor = (
            checked(driver.cuDeviceGetAttribute(attribute, card))
            for attribute in (
                driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            )
        )
        self._architecture = 10 * major + minor
        self._context = checked(driver.cuDevicePrimaryCtxRetain(card))
        self._stream: Any = None
        self._modules: list[Any] = []
        self._functions: dict[Kernel, Any] = {}
        self._tensors: dict[str, Tensor] = {}
        # A buffer's argument stays in one place, so that a launch's list of them is made only once.
        self._arguments: dict[str, _BufferArgument] = {}
        self._launches: dict[tuple[Kernel, int, str], tuple[Any, int, int, object]] = {}
        self._events: list[Any] = []
        self._stages: list[str] = []
        self._taken: set[str] = set()
        self._being_read: list[np.ndarray] = []

    def compile(self, kernel: Kernel) -> bytes:
        return compile_cubin(kernel, self._architecture)

    def current_stream(self) -> int:
        return torch.cuda.current_stream(self._memory).cuda_stream

    @contextmanager
    def in_use(self, watcher: Watcher) -> Iterator[None]:
        # A render job's thread starts with no context, or with Cycles' own.
        checked(self._driver.cuCtxPushCurrent(self._context))
        try:
            self._stream = self._driver.CUstream(self.current_stream())
            yield
        except torch.OutOfMemoryError as error:
            raise DeviceError(f"{self.name} ran out of memory") from error
        except RuntimeError as error:  # how torch reports all that goes wrong on a device
            reason = str(error).partition("\n")[0]
            raise DeviceError(f"The cuda back end failed: {reason}") from error
        finally:
            # The tensors that were taken are the frame's own. The next draws into new ones.
            for name in self._taken:
                del self._tensors[name]
            self._taken.clear()
            self._driver.cuCtxPopCurrent()

    def load(self, kernel: Kernel) -> None:
        module = checked(self._driver.cuModuleLoadData(self.compile(kernel)))
        self._modules.append(module)
        function = self._driver.cuModuleGetFunction(module, kernel.name.encode())
        self._functions[kernel] = checked(function)

    def resize(self, buffer: str, size: int) -> None:
        self._tensors.pop(buffer, None)
        if size:
            self._arguments.setdefault(buffer, _BufferArgument()).size = size
            self._allocate(buffer)
        else:
            del self._arguments[buffer]
            self._launches.clear()
            self._empty_cache()

    def write(self, buffer: str, data: np.ndarray, offset: int = 0) -> None:
        # From memory that is not pinned, the driver has made its copy by the time it returns.
        target = self._arguments[buffer].address + offset
        checked(self._driver.cuMemcpyHtoDAsync(target, data.ctypes.data, data.nbytes, self._stream))

    def clear(self, buffer: str, size: int) -> None:
        address = self._arguments[buffer].address
        checked(self._driver.cuMemsetD32Async(address, 0, size // 4, self._stream))

    def begin_stage(self, stage: str) -> None:
        if len(self._stages) == len(self._events):
            self._events.append(checked(self._driver.cuEventCreate(0)))
        checked(self._driver.cuEventRecord(self._events[len(self._stages)], self._stream))
        self._stages.append(stage)

    def launch(self, kernel: Kernel, groups: int, turn: int = 0, page: str = "") -> None:
        if len(self._tensors) < len(self._arguments):
            for name in self._arguments.keys() - self._tensors.keys():
                self._allocate(name)
        key = kernel, turn, page
        function, threads, arguments, _ = self._launches.get(key) or self._prepare_launch(*key)
        across, down = grid_of(groups)
        checked(
            self._driver.cuLaunchKernel(
                function, across, down, 1, threads, 1, 1, 0, self._stream, arguments, 0
            )
        )

    def read(self, buffer: str, shape: tuple[int, ...], dtype: type) -> np.ndarray:
        size = 4 * math.prod(shape)
        if size > _PINNED_BYTES and self._memory.type == "cuda":
            array = torch.empty(shape, dtype=torch.float32, pin_memory=True).numpy().view(dtype)
        else:
            array = np.empty(shape, dtype)
        self._being_read.append(array)
        source = self._arguments[buffer].address
        checked(self._driver.cuMemcpyDtoHAsync(array.ctypes.data, source, size, self._stream))
        return array

    def take(self, buffer: str, shape: tuple[int, ...]) -> Tensor:
        self._taken.add(buffer)
        return self._tensors[buffer][: math.prod(shape)].view(shape)

    def finish(self) -> dict[str, float]:
        if self._stages:
            self.begin_stage("")
        checked(self._driver.cuStreamSynchronize(self._stream))
        self._being_read.clear()
        times: dict[str, float] = {}
        for stage, events in zip(self._stages[:-1], pairwise(self._events), strict=False):
            times[stage] = times.get(stage, 0) + checked(self._driver.cuEventElapsedTime(*events))
        self._stages.clear()
        return times

    def close(self) -> None:
        """After some failures, every call to the driver fails. So none is checked."""
        self._driver.cuCtxPushCurrent(self._context)
        if self._stream is not None:
            self._driver.cuStreamSynchronize(self._stream)
        for event in self._events:
            self._driver.cuEventDestroy(event)
        for module in self._modules:
            self._driver.cuModuleUnload(module)
        self._driver.cuCtxPopCurrent()
        self._tensors.clear()
        self._empty_cache()

    def _allocate(self, buffer: str) -> None:
        argument = self._arguments[buffer]
        tensor = torch.empty(argument.size // 4, dtype=torch.float32, device=self._memory)
        self._tensors[buffer], argument.address = tensor, tensor.data_ptr()

    def _prepare_launch(self, kernel: Kernel, turn: int, page: str) -> tuple[Any, int, int, object]:
        """The function, its threads, the address of its list of arguments, and what that needs."""
        signature = SIGNATURES[kernel.name]
        values = [
            ctypes.c_uint32(turn)
            if name == "turn"
            else self._arguments[page if name == "page" else name]
            for name in signature.parameters
        ]
        pointers = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
        launch = self._functions[kernel], signature.threads, ctypes.addressof(pointers)
        self._launches[kernel, turn, page] = *launch, (values, pointers)
        return self._launches[kernel, turn, page]

    def _empty_cache(self) -> None:
        """torch would keep the memory from Cycles and from other programs."""
        with suppress(RuntimeError):
            torch.cuda.empty_cache()
