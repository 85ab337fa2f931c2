"""Any vendor's card as a Device: commands are gathered here, and run in the child process."""

import math
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import numpy as np

from ...host.buffers import Recycler
from ...host.watcher import Watcher
from ..device.device import AdapterInfo, Clear, Device, Stage, Step, Times
from ..device.kernels import SIGNATURES, Kernel, grid_of
from . import process
from .lender import Lender
from .mailbox import ALIGNMENT, TRANSIT_BYTES, aligned
from .process import ChildProcess


def list_adapters() -> list[AdapterInfo]:
    """The likely fastest first. It opens none, so one whose driver crashes hides no other."""
    with closing(ChildProcess()) as child:
        return _adapters_of(child)


def _adapters_of(child: ChildProcess) -> list[AdapterInfo]:
    return list(map(AdapterInfo._make, child.receive(Watcher(), process.FOR_THE_START)))


class WgpuDevice(Device):
    def __init__(self, adapter: int = 0) -> None:
        """adapter: its place in list_adapters()."""
        self.process = ChildProcess()
        try:
            self.adapters = _adapters_of(self.process)
            self.process.send(adapter)
            description = self.process.receive(Watcher(), process.FOR_THE_START)
        except BaseException:
            self.process.close()
            raise
        self.name, self.is_software = self.adapters[adapter]
        self.identity = description["identity"]
        self.needs_short_launches = description["is_metal"]
        self.max_buffer_bytes = description["max_buffer_bytes"] // ALIGNMENT * ALIGNMENT
        self._mailbox = np.frombuffer(self.process.mailbox, np.uint8)
        self._lender = Lender(self.process.mailbox)
        self._used = 0  # bytes of its part for transit, by the commands that are gathered
        self._commands: list[tuple[Any, ...]] = []  # see Runner
        self._reads: list[tuple[np.ndarray, int]] = []  # what to fill, and from where
        # Lent arrays that commands name. They must not be lent again before the child has answered.
        self._gathered_loans: list[np.ndarray] = []
        self._sent_loans: list[np.ndarray] = []
        self._patience = process.FOR_THE_START  # with the commands that were last sent
        self._steps: tuple[Step, ...] = ()  # the last that the child was sent
        self._ticks: dict[str, float] = {}
        self._copy_seconds = 0.0
        self._recyclers: dict[str, Recycler] = {}
        self._watcher = Watcher()

    @contextmanager
    def in_use(self, watcher: Watcher) -> Iterator[None]:
        if self.process.owes_reply:  # for a frame that was cancelled
            self._receive(watcher)
        self._watcher = watcher
        try:
            yield
        finally:
            self._watcher = Watcher()  # a watcher can keep a scene alive
            self._take_times()

    def load(self, kernel: Kernel) -> None:
        bindings = SIGNATURES[kernel.name].bindings
        self._commands.append(("load", tuple(kernel), kernel.wgsl(), bindings))

    def resize(self, buffer: str, size: int) -> None:
        self._commands.append(("resize", buffer, size))

    def transfer_array(self, shape: tuple[int, ...]) -> np.ndarray:
        lent = self._lender.floats(math.prod(shape))
        return super().transfer_array(shape) if lent is None else lent.reshape(shape)

    def write(self, buffer: str, data: np.ndarray, offset: int = 0) -> None:
        source = data.reshape(-1).view(np.uint8)
        if (at := self._lender.place_of(source)) is not None:
            self._gathered_loans.append(data)
            self._commands.append(("write", buffer, offset, at, len(source)))
            return
        for start, at, size in self._pieces(len(source)):
            self._copy(source[start : start + size], self._mailbox[at : at + size])
            self._commands.append(("write", buffer, offset + start, at, size))

    def run(self, steps: tuple[Step, ...]) -> None:
        if steps is not self._steps:
            self._steps = steps
            self._commands.append(("define", [_command_for(step) for step in steps]))
        self._commands.append(("run_defined",))

    def read(self, buffer: str, array: np.ndarray) -> np.ndarray:
        target = array.reshape(-1).view(np.uint8)
        if (at := self._lender.place_of(target)) is not None:
            self._gathered_loans.append(array)
            self._commands.append(("read", buffer, 0, at, len(target)))
            return array
        for start, at, size in self._pieces(len(target)):
            self._commands.append(("read", buffer, start, at, size))
            self._reads.append((target[start : start + size], at))
        return array

    def take(self, buffer: str, shape: tuple[int, ...]) -> np.ndarray:
        # Not lent: a script may keep a frame for long, or pass it to a process that it forks.
        return self.read(buffer, self._recyclers.setdefault(buffer, Recycler()).floats(*shape))

    def finish(self) -> Times:
        self._flush(self._watcher)
        return self._take_times()

    def close(self) -> None:
        self.process.close()

    def _pieces(self, total: int) -> Iterator[tuple[int, int, int]]:
        """Room for these bytes: each piece's start in them and in the mailbox, and its size."""
        start = 0
        while start < total:
            if self._used == TRANSIT_BYTES:
                self._flush(Watcher())  # half of a write cannot be cancelled
            at = self._used
            size = min(total - start, TRANSIT_BYTES - self._used)
            self._used += aligned(size)
            yield start, at, size
            start += size

    def _flush(self, watcher: Watcher) -> None:
        commands, reads = self._commands, self._reads
        self._commands = []
        self._reads = []
        self._used = 0
        self._sent_loans = self._gathered_loans
        self._gathered_loans = []
        self._patience = self._patience_for(commands)
        self.process.send(commands)
        stages, copy_seconds = self._receive(watcher)
        self._copy_seconds += copy_seconds
        for stage, ticks in stages.items():
            self._ticks[stage] = self._ticks.get(stage, 0) + ticks
        for target, at in reads:
            self._copy(self._mailbox[at : at + len(target)], target)

    def _patience_for(self, commands: list[tuple[Any, ...]]) -> process.Patience:
        if self.is_software:
            return process.FOR_SOFTWARE
        compiles = any(command[0] == "load" for command in commands)
        return process.FOR_THE_START if compiles else process.FOR_A_CARD

    def _receive(self, watcher: Watcher) -> tuple[dict[str, float], float]:
        reply = self.process.receive(watcher, self._patience)
        self._sent_loans = []
        return reply

    def _copy(self, source: np.ndarray, target: np.ndarray) -> None:
        start = time.perf_counter()
        target[:] = source
        self._copy_seconds += time.perf_counter() - start

    def _take_times(self) -> Times:
        times = Times(self._ticks, self._copy_seconds)
        self._ticks = {}
        self._copy_seconds = 0.0
        return times


def _command_for(step: Step) -> tuple[Any, ...]:
    """A step as a plain tuple, because the child has the package under another name."""
    if isinstance(step, Clear):
        return "clear", *step
    if isinstance(step, Stage):
        return "begin_stage", *step
    return "launch", tuple(step.kernel), *grid_of(step.groups), step.turn, step.page
