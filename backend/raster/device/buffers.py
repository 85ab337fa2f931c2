"""The buffers that frames work in. They are kept from frame to frame."""

import numpy as np

from ...host.errors import DeviceError
from .device import Device
from .kernels import SIGNATURES
from .plan import Plan
from .receipts import RECEIPTS

# A kernel must be given every buffer that it names, with room for at least one item.
_LEAST_BYTES = 256
# A buffer that is this many times too large is made again, unless it is small anyway.
_OVERSIZE = 4
_SMALL_BYTES = 1 << 24
_NAMES = {name for signature in SIGNATURES.values() for name in signature.parameters} - {
    "turn",
    "page",
    RECEIPTS,
}


class Buffers:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._sizes: dict[str, int] = {}
        self._contents: dict[str, np.ndarray] = {}  # as the last update() left them
        self._plan: Plan | None = None  # the last that was prepared

    @property
    def nbytes(self) -> int:
        return sum(self._sizes.values())

    def reserve(self, name: str, size: int) -> None:
        """In bytes. What the buffer holds is kept only if the size is the same as last time."""
        current = self._sizes[name]
        if size <= current and (current <= _OVERSIZE * size or current <= _SMALL_BYTES):
            return
        most = self._device.max_buffer_bytes
        if size > most:
            raise DeviceError(
                f"This frame needs {size / 1e6:,.0f} MB in one piece, and "
                f"{self._device.name} allows {most / 1e6:,.0f}"
            )
        # With room to grow, as a view that moves closer does on every frame.
        self._resize(name, min((size + size // 8 + _LEAST_BYTES) // 16 * 16, most))

    def fill(self, name: str, data: np.ndarray) -> None:
        self._contents.pop(name, None)
        self.reserve(name, data.nbytes)
        if data.nbytes:
            self._device.write(name, data)

    def update(self, name: str, data: np.ndarray) -> None:
        """As fill(), but it sends nothing if the buffer holds these floats already."""
        words = data.reshape(-1).view(np.uint32)
        current = self._contents.pop(name, None)
        if current is None or not _are_equal(words, current):
            self.fill(name, data)
            current = words.copy()
        self._contents[name] = current

    def prepare(self, plan: Plan) -> None:
        if plan is not self._plan:
            self._plan = None
            for name, size in plan.buffer_sizes.items():
                self.reserve(name, size)
            self.fill("frame", plan.frame)
            self._plan = plan

    def shrink(self) -> None:
        """Make every buffer as small as it can be. This also makes them at first."""
        self._contents.clear()
        self._plan = None
        for name in _NAMES:
            self._resize(name, _LEAST_BYTES)

    def _resize(self, name: str, size: int) -> None:
        self._device.resize(name, size)
        self._sizes[name] = size


def _are_equal(one: np.ndarray, other: np.ndarray) -> bool:
    """Most changes show in a sample. Its step is a prime, so that it follows no column."""
    return np.array_equal(one[::1009], other[::1009]) and np.array_equal(one, other)
