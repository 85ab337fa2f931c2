"""Buffers that are kept from frame to frame, because fresh memory costs a page fault each 4 kB."""

import math
from collections.abc import Hashable

import numpy as np
from numpy.typing import DTypeLike

from .store import aligned_empty


class Scratch:
    """Belongs to one frame at a time."""

    def __init__(self) -> None:
        self._buffers: dict[Hashable, np.ndarray] = {}

    def array(self, name: Hashable, dtype: DTypeLike, *shape: int) -> np.ndarray:
        """Holds anything. Asking for the same name again takes the memory back."""
        size = math.prod(shape)
        if name not in self._buffers or len(self._buffers[name]) < size:
            # With room to grow, as a view that moves closer does on every frame.
            self._buffers[name] = aligned_empty((size + size // 4,), dtype)
        return self._buffers[name][:size].reshape(shape)
