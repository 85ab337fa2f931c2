"""An NVIDIA card as a Device: its memory and its stream are torch's."""

import ctypes
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ...host.errors import DeviceError
from ...host.watcher import Watcher
from ..device.device import Clear, Device, Launch, Stage, Step, Times
from ..device.kernels import SIGNATURES, Kernel, grid_of
from .compile import checked, compile_cubin

# The kernels count a buffer's items in 32 bits, and the smallest have four bytes.
_MAX_BUFFER_BYTES = 1 << 34
# Seconds after which a card counts as hung. No launch takes it more than a fraction of one.
_PATIENCE = 8
# Most frames end within this many seconds, and are waited for with no sleep, as the driver does.
_SPIN = 0.01
_POLL = 0.001


class _BufferArgument(ctypes.Structure):
    """StructuredBuffer in prelude.cu. A ConstantBuffer is its first field alone."""

    _fields_ = (("address", ctypes.c_uint64), ("size", ctypes.c_uint64))


class _Program(NamedTuple):
    """Some steps, as calls to the driver that are ready to be made again."""

    steps: tuple[Step, ...]
    calls: list[tuple[Callable[..., Any], tuple[Any, ...]]]
    stages: list[tuple[str, Any, Any]]  # each with the events at its start and its end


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
        self.identity += f", torch {torch.__version__}"  # which brings the compiler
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
        self._stream_handle: int | None = None
        self._modules: list[Any] = []
        self._functions: dict[Kernel, Any] = {}
        self._tensors: dict[str, Tensor] = {}
        # A buffer's argument stays in one place, so that a launch's list of them is made only once.
        self._arguments: dict[str, _BufferArgument] = {}
        self._turns: dict[int, ctypes.c_uint32] = {}
        self._pointers: dict[tuple[str, int, str], ctypes.Array[ctypes.c_void_p]] = {}
        self._program: _Program | None = None  # the last that was run
        self._events: list[Any] = []
        self._stages: list[tuple[str, Any, Any]] = []  # since the last wait: see _Program
        self._taken: set[str] = set()
        self._missing: set[str] = set()  # buffers whose tensors went with a frame
        self._reads: list[tuple[str, np.ndarray]] = []
        self._copy_seconds = 0.0
        self._has_hung = False

    def compile(self, kernel: Kernel) -> bytes:
        return compile_cubin(kernel, self._architecture)

    def current_stream(self) -> int:
        return torch.cuda.current_stream(self._memory).cuda_stream

    @contextmanager
    def in_use(self, watcher: Watcher) -> Iterator[None]:
        # A render job's thread starts with no context, or with Cycles' own.
        checked(self._driver.cuCtxPushCurrent(self._context))
        try:
            if (stream := self.current_stream()) != self._stream_handle:
                self._stream_handle = stream
                self._stream = self._driver.CUstream(stream)
                self._program = None
                self._wait()  # most calls would block for ever behind work that has hung
            yield
        except DeviceError as error:
            raise self._with_advice(error) from error
        except torch.OutOfMemoryError as error:
            raise DeviceError(f"{self.name} ran out of memory") from error
        except RuntimeError as error:  # how torch reports all that goes wrong on a device
            reason = str(error).partition("\n")[0]
            raise self._with_advice(DeviceError(f"The cuda back end failed: {reason}")) from error
        finally:
            # The tensors that were taken are the frame's own. The next draws into new ones.
            for name in self._taken:
                del self._tensors[name]
            self._missing |= self._taken
            self._taken.clear()
            self._copy_seconds = 0.0
            self._driver.cuCtxPopCurrent()

    def load(self, kernel: Kernel) -> None:
        module = checked(self._driver.cuModuleLoadData(self.compile(kernel)))
        self._modules.append(module)
        function = self._driver.cuModuleGetFunction(module, kernel.name.encode())
        self._functions[kernel] = checked(function)

    def resize(self, buffer: str, size: int) -> None:
        self._tensors.pop(buffer, None)
        self._missing.discard(buffer)
        self._program = None
        if size:
            self._arguments.setdefault(buffer, _BufferArgument()).size = size
            self._allocate(buffer)
        else:
            del self._arguments[buffer]
            self._pointers.clear()
            self._empty_cache()

    def write(self, buffer: str, data: np.ndarray, offset: int = 0) -> None:
        # From memory that is not pinned, the driver has made its copy by the time it returns.
        start = time.perf_counter()
        target = self._arguments[buffer].address + offset
        checked(self._driver.cuMemcpyHtoDAsync(target, data.ctypes.data, data.nbytes, self._stream))
        self._copy_seconds += time.perf_counter() - start

    def transfer_array(self, shape: tuple[int, ...]) -> np.ndarray:
        """Pinned, which the card copies several times faster."""
        with suppress(RuntimeError):  # a card that has failed says so in the frame
            is_card = self._memory.type == "cuda"
            return torch.empty(shape, dtype=torch.float32, pin_memory=is_card).numpy()
        return super().transfer_array(shape)

    def run(self, steps: tuple[Step, ...]) -> None:
        for name in self._missing:
            self._allocate(name)
        self._missing.clear()
        if not (self._program and self._program.steps is steps):
            self._program = self._translate(steps)
        for function, arguments in self._program.calls:
            if (result := function(*arguments))[0]:
                checked(result)
        self._stages = self._program.stages or self._stages

    def read(self, buffer: str, array: np.ndarray) -> np.ndarray:
        self._reads.append((buffer, array))
        return array

    def take(self, buffer: str, shape: tuple[int, ...]) -> Tensor:
        strides = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
        picture = self._tensors[buffer].as_strided(
            shape, strides
        )  # half the time of a slice's view
        if 2 * picture.nbytes < self._arguments[buffer].size:
            return picture.clone()  # or each small frame would keep the buffer of a large one
        self._taken.add(buffer)
        return picture

    def finish(self) -> Times:
        driver = self._driver
        self._wait()
        start = time.perf_counter()
        while self._reads:
            buffer, array = self._reads.pop()
            source = self._arguments[buffer].address
            checked(driver.cuMemcpyDtoHAsync(array.ctypes.data, source, array.nbytes, self._stream))
        checked(driver.cuStreamSynchronize(self._stream))
        copy_seconds = self._copy_seconds + time.perf_counter() - start
        self._copy_seconds = 0.0
        stages: dict[str, float] = {}
        for stage, began, ended in self._stages:
            stages[stage] = stages.get(stage, 0) + checked(driver.cuEventElapsedTime(began, ended))
        self._stages = []
        return Times(stages, copy_seconds)

    def close(self) -> None:
        """After some failures, every call to the driver fails. So none is checked."""
        if self._has_hung:  # each would wait for the card
            return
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

    def _wait(self) -> None:
        """For all that is queued. The driver's own wait has no limit."""
        not_ready = self._driver.CUresult.CUDA_ERROR_NOT_READY
        spins_until = time.perf_counter() + _SPIN
        polls = 0
        while (result := self._driver.cuStreamQuery(self._stream))[0] == not_ready:
            if time.perf_counter() > spins_until:
                time.sleep(_POLL)
                polls += 1
            if polls * _POLL > _PATIENCE:
                self._has_hung = True
                raise DeviceError(f"{self.name} has stopped answering")
        checked(result)

    def _with_advice(self, error: DeviceError) -> DeviceError:
        """After a fault in a kernel, CUDA refuses all work in the whole process, Cycles' too."""
        results = self._driver.CUresult
        (status,) = self._driver.cuStreamQuery(self._stream)
        if status in (results.CUDA_SUCCESS, results.CUDA_ERROR_NOT_READY):
            return DeviceError(str(error))
        return DeviceError(f"{error}. Restart Blender before Cycles renders on this card")

    def _allocate(self, buffer: str) -> None:
        argument = self._arguments[buffer]
        tensor = torch.empty(argument.size // 4, dtype=torch.float32, device=self._memory)
        self._tensors[buffer] = tensor
        argument.address = tensor.data_ptr()

    def _translate(self, steps: tuple[Step, ...]) -> _Program:
        driver, stream = self._driver, self._stream
        names = [step.name for step in steps if isinstance(step, Stage)]
        while len(self._events) <= len(names):
            self._events.append(checked(driver.cuEventCreate(0)))
        calls = []
        events = iter(self._events)
        for step in steps:
            if isinstance(step, Stage):
                calls.append((driver.cuEventRecord, (next(events), stream)))
            elif isinstance(step, Clear):
                address = driver.CUdeviceptr(self._arguments[step.buffer].address)
                calls.append((driver.cuMemsetD32Async, (address, 0, step.size // 4, stream)))
            else:
                sizes = *grid_of(step.groups), 1, SIGNATURES[step.kernel.name].threads, 1, 1
                pointers = ctypes.addressof(self._pointers_for(step))
                arguments = self._functions[step.kernel], *sizes, 0, stream, pointers, 0
                calls.append((driver.cuLaunchKernel, arguments))
        if names:
            calls.append((driver.cuEventRecord, (next(events), stream)))
        return _Program(
            steps, calls, list(zip(names, self._events, self._events[1:], strict=False))
        )

    def _pointers_for(self, launch: Launch) -> ctypes.Array[ctypes.c_void_p]:
        """A pointer to each of a launch's arguments, as the driver takes them."""
        key = launch.kernel.name, launch.turn, launch.page
        if key not in self._pointers:
            turn = self._turns.setdefault(launch.turn, ctypes.c_uint32(launch.turn))
            named = self._arguments | {"turn": turn, "page": self._arguments.get(launch.page, turn)}
            values = [named[name] for name in SIGNATURES[launch.kernel.name].parameters]
            self._pointers[key] = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
        return self._pointers[key]

    def _empty_cache(self) -> None:
        """torch would keep the memory from Cycles and from other programs."""
        with suppress(RuntimeError):
            torch.cuda.empty_cache()
