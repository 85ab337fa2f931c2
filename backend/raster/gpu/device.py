"""Any vendor's card as a Device: commands are gathered here, and run in the child process."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ...host.buffers import Recycler
from ...host.watcher import Watcher
from ..device.device import Clear, Device, Stage, Step
from ..device.kernels import SIGNATURES, Kernel, grid_of
from .mailbox import MAILBOX_BYTES
from .process import ChildProcess

# Of each piece in the mailbox: a cache line, and more than wgpu asks of a mapped range.
_ALIGNMENT = 64
# An array with fewer words is not worth reusing.
_SMALL_WORDS = 1 << 16


class WgpuDevice(Device):
    def __init__(self) -> None:
        self.process = ChildProcess()
        try:
            description = self.process.receive(Watcher())
        except BaseException:
            self.process.close()
            raise
        self.name = description["name"]
        self.identity = description["identity"]
        self.is_software = description["is_software"]
        self.max_buffer_bytes = description["max_buffer_bytes"] // _ALIGNMENT * _ALIGNMENT
        self._mailbox = np.frombuffer(self.process.mailbox, np.uint8)
        self._used = 0  # bytes of the mailbox, by the commands that are gathered
        self._commands: list[tuple[Any, ...]] = []  # see Runner
        self._reads: list[tuple[np.ndarray, int]] = []  # what to fill, and from where
        self._steps: tuple[Step, ...] = ()  # the last that the child was sent
        self._ticks: dict[str, float] = {}
        self._recyclers: dict[str, Recycler] = {}
        self._watcher = Watcher()

    @contextmanager
    def in_use(self, watcher: Watcher) -> Iterator[None]:
        if self.process.owes_reply:  # for a frame that was cancelled
            self.process.receive(watcher)
        self._watcher = watcher
        try:
            yield
        finally:
            self._watcher = Watcher()  # a watcher can keep a scene alive
            self._ticks = {}

    def load(self, kernel: Kernel) -> None:
        bindings = SIGNATURES[kernel.name].bindings
        self._commands.append(("load", tuple(kernel), kernel.wgsl(), bindings))

    def resize(self, buffer: str, size: int) -> None:
        self._commands.append(("resize", buffer, size))

    def write(self, buffer: str, data: np.ndarray, offset: int = 0) -> None:
        source = data.reshape(-1).view(np.uint8)
        for start, at, size in self._pieces(len(source)):
            self._mailbox[at : at + size] = source[start : start + size]
            self._commands.append(("write", buffer, offset + start, at, size))

    def run(self, steps: tuple[Step, ...]) -> None:
        if steps is not self._steps:
            self._steps = steps
            self._commands.append(("define", [_command_for(step) for step in steps]))
        self._commands.append(("run_defined",))

    def read(self, buffer: str, shape: tuple[int, ...], dtype: type) -> np.ndarray:
        if math.prod(shape) < _SMALL_WORDS:
            array = np.empty(shape, dtype)
        else:
            array = self._recyclers.setdefault(buffer, Recycler()).floats(*shape).view(dtype)
        target = array.reshape(-1).view(np.uint8)
        for start, at, size in self._pieces(len(target)):
            self._commands.append(("read", buffer, start, at, size))
            self._reads.append((target[start : start + size], at))
        return array

    def take(self, buffer: str, shape: tuple[int, ...]) -> np.ndarray:
        return self.read(buffer, shape, np.float32)

    def finish(self) -> dict[str, float]:
        self._flush(self._watcher)
        ticks = self._ticks
        self._ticks = {}
        return ticks

    def close(self) -> None:
        self.process.close()

    def _pieces(self, total: int) -> Iterator[tuple[int, int, int]]:
        """Room for these bytes: each piece's start in them and in the mailbox, and its size."""
        start = 0
        while start < total:
            if self._used == MAILBOX_BYTES:
                self._flush(Watcher())  # half of a write cannot be cancelled
            at = self._used
            size = min(total - start, MAILBOX_BYTES - self._used)
            self._used += -(-size // _ALIGNMENT) * _ALIGNMENT
            yield start, at, size
            start += size

    def _flush(self, watcher: Watcher) -> None:
        commands, reads = self._commands, self._reads
        self._commands = []
        self._reads = []
        self._used = 0
        self.process.send(commands)
        for stage, ticks in self.process.receive(watcher).items():
            self._ticks[stage] = self._ticks.get(stage, 0) + ticks
        for target, at in reads:
            target[:] = self._mailbox[at : at + len(target)]


def _command_for(step: Step) -> tuple[Any, ...]:
    """A step as a plain tuple, because the child has the package under another name."""
    if isinstance(step, Clear):
        return "clear", *step
    if isinstance(step, Stage):
        return "begin_stage", *step
    return "launch", tuple(step.kernel), *grid_of(step.groups), step.turn, step.page
