"""Small helpers for Blender's gpu module."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gpu
import numpy as np


@contextmanager
def draw_state(**states: Any) -> Iterator[None]:
    """Set gpu.state for a while. Other add-ons draw after us, and expect it as it was."""
    before = {name: getattr(gpu.state, f"{name}_get")() for name in states}
    try:
        for name, value in states.items():
            getattr(gpu.state, f"{name}_set")(value)
        yield
    finally:
        for name, value in before.items():
            getattr(gpu.state, f"{name}_set")(value)


def texture_from(pixels: np.ndarray) -> Any:
    """pixels: [H, W] or [H, W, 4], float32 and contiguous."""
    types: Any = gpu.types
    data = types.Buffer("FLOAT", pixels.size, pixels.ravel())  # over the array's own memory
    return types.GPUTexture(
        pixels.shape[1::-1], format="R32F" if pixels.ndim == 2 else "RGBA32F", data=data
    )
