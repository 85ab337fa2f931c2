"""Host memory that is kept from frame to frame, because fresh memory costs page faults."""

import math
import weakref
from collections import deque
from collections.abc import Hashable

import numpy as np
from numpy.typing import DTypeLike

_CACHE_LINE = 64


def aligned_empty(shape: tuple[int, ...], dtype: DTypeLike) -> np.ndarray:
    """A vector that straddles two cache lines costs two loads."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.empty(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(shape)


class Scratch:
    """Buffers that belong to one frame at a time."""

    def __init__(self) -> None:
        self._buffers: dict[Hashable, np.ndarray] = {}

    def array(self, name: Hashable, dtype: DTypeLike, *shape: int) -> np.ndarray:
        """Holds anything. Asking for the same name again takes the memory back."""
        size = math.prod(shape)
        if name not in self._buffers or len(self._buffers[name]) < size:
            # With room to grow, as a view that moves closer does on every frame.
            self._buffers[name] = aligned_empty((size + size // 8,), dtype)
        return self._buffers[name][:size].reshape(shape)

    @property
    def nbytes(self) -> int:
        return sum(buffer.nbytes for buffer in self._buffers.values())


class Recycler:
    """Hands out arrays that are the taker's own, and reuses each when nothing refers to it."""

    def __init__(self) -> None:
        self._returned: deque[np.ndarray] = deque(maxlen=2)

    def floats(self, *shape: int) -> np.ndarray:
        size = math.prod(shape)
        try:
            memory = self._returned.pop()
        except IndexError:
            memory = None
        if memory is None or not size <= len(memory) <= 2 * size:
            memory = aligned_empty((size,), np.float32)
        # Through a memoryview, so that this array, and not the memory, is the base of every view.
        lent = np.frombuffer(memory.data, np.float32, size)
        weakref.finalize(lent, self._returned.append, memory).atexit = False
        return lent.reshape(shape)
