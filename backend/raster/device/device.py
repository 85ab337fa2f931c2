"""What the frame loop needs of a graphics card."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np

from ...host.buffers import Recycler
from ...host.watcher import Watcher
from .kernels import Kernel

_ARRAYS = Recycler()


class Clear(NamedTuple):
    """Set a buffer's first bytes to zero."""

    buffer: str
    size: int


class Stage(NamedTuple):
    """The launches from here on are timed under this name."""

    name: str


class Launch(NamedTuple):
    kernel: Kernel
    groups: int
    turn: int = 0
    page: str = ""  # the buffer for the parameter of that name


type Step = Clear | Stage | Launch


class AdapterInfo(NamedTuple):
    """A card with one of its drivers."""

    name: str  # no two have the same
    is_software: bool


class Times(NamedTuple):
    """Since the last wait."""

    stages: dict[str, float]  # in any one unit
    copy_seconds: float  # to and from the card


class Device(ABC):
    """Buffers are known by name, and a kernel is given those that its parameters name.

    Commands run in order, and may not have run until finish(). Any method may raise DeviceError,
    after which the device is only fit to be closed. One thread uses it at a time.
    """

    name: str  # of the card
    identity: str  # changes with the card and its driver
    is_software: bool
    max_buffer_bytes: int
    adapters: Sequence[AdapterInfo] = ()  # all that this kind of device could have opened
    # macOS ends work that keeps the screen waiting for some tenths of a second.
    needs_short_launches = False

    def transfer_array(self, shape: tuple[int, ...]) -> np.ndarray:
        """Empty floats, which write() and read() move at the least cost. Any thread may ask."""
        return _ARRAYS.floats(*shape)

    @abstractmethod
    def in_use(self, watcher: Watcher) -> AbstractContextManager[object]:
        """Hold it around all commands. The watcher may end a wait with Cancelled."""

    @abstractmethod
    def load(self, kernel: Kernel) -> None:
        """Compile a kernel, before its first launch."""

    @abstractmethod
    def resize(self, buffer: str, size: int) -> None:
        """Give a buffer a size in bytes, and so lose its content. Zero frees it."""

    @abstractmethod
    def write(self, buffer: str, data: np.ndarray, offset: int = 0) -> None:
        """Copy contiguous data into a buffer. Only a transfer_array must then stay as it is."""

    @abstractmethod
    def run(self, steps: tuple[Step, ...]) -> None:
        """It costs the least if it is given the very tuple of the last run.

        At most one run between two waits may have stages.
        """

    @abstractmethod
    def read(self, buffer: str, array: np.ndarray) -> np.ndarray:
        """Returns that array, which holds the buffer's start after the next finish()."""

    @abstractmethod
    def take(self, buffer: str, shape: tuple[int, ...]) -> Any:
        """As read(), but into new floats, in the kind of array that this back end's frames have."""

    @abstractmethod
    def finish(self) -> Times:
        """Wait for all commands."""

    @abstractmethod
    def close(self) -> None:
        """Free all that it holds."""
