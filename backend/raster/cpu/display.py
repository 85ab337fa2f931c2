"""Give a picture the view's look, and pack it for the viewport: see raster/display.py."""

import numpy as np

from ...host.buffers import Recycler
from ...kernels.jit import inline, kernel
from ...model.stats import Stopwatch
from ..display import (
    CHANNEL_BITS,
    CHANNEL_MAX,
    LEAST_DEPTH_BITS,
    MOST_DEPTH_BITS,
    RGB_TOP_BIT,
    look_size_of,
)

type _Rgb = tuple[float, float, float]

_SIGN_BIT = 1 << 31
_NO_LOOK = np.empty((0, 3), np.float32)
_PICTURES = Recycler()


def pack_picture(
    rgba: np.ndarray, depths: np.ndarray, look: np.ndarray | None, stopwatch: Stopwatch
) -> np.ndarray:
    """[H, W, 2] float32, from [H, W, 4] and [H, W]. The time goes to the stopwatch's blend.

    look: [size^3, 3] float32, the colour to show for each node of a cube of colours from 0 to 1,
        with blue changing fastest.
    """
    pixels = _PICTURES.floats(*depths.shape, 2)
    arguments = (
        np.ascontiguousarray(rgba).reshape(-1),
        np.ascontiguousarray(depths).reshape(-1).view(np.uint32),
        _NO_LOOK if look is None else look,
        look_size_of(look),
        pixels.reshape(-1).view(np.uint32),
    )
    _pack(arguments[0][:0], arguments[1][:0], *arguments[2:])  # compiles it, which is not timed
    stopwatch.lap()
    _pack(*arguments)
    stopwatch.lap("blend")
    return pixels


@inline
def _clamped(value: float) -> float:
    return min(value, np.float32(1)) if value > 0 else np.float32(0)  # pyright: ignore[reportReturnType]


@inline
def _quantised(value: float) -> int:
    return np.int32(_clamped(value) * np.float32(CHANNEL_MAX) + np.float32(0.5))  # pyright: ignore[reportReturnType]


@inline
def _look_up(red: float, green: float, blue: float, look: np.ndarray, size: int) -> _Rgb:
    """A colour through the look's table, by tetrahedral interpolation."""
    x, y, z = _clamped(red) * (size - 1), _clamped(green) * (size - 1), _clamped(blue) * (size - 1)
    i = min(int(x), size - 2)
    j = min(int(y), size - 2)
    k = min(int(z), size - 2)
    x, y, z = x - i, y - j, z - k
    most = max(x, y, z)
    least = min(x, y, z)
    middle = x + y + z - most - least
    # The path from this node to the opposite one goes along the axes in the order of their shares.
    first = (i * size + j) * size + k
    last = first + size * size + size + 1
    second = first + (size * size if x == most else size if y == most else 1)
    third = last - (1 if z == least else size if y == least else size * size)
    a, b, c, d = 1 - most, most - middle, middle - least, least  # the four nodes' weights
    return (
        a * look[first, 0] + b * look[second, 0] + c * look[third, 0] + d * look[last, 0],
        a * look[first, 1] + b * look[second, 1] + c * look[third, 1] + d * look[last, 1],
        a * look[first, 2] + b * look[second, 2] + c * look[third, 2] + d * look[last, 2],
    )


@inline
def _colour_word(red: float, green: float, blue: float) -> int:
    rgb = _quantised(red) | _quantised(green) << CHANNEL_BITS | _quantised(blue) << 2 * CHANNEL_BITS
    return (rgb & RGB_TOP_BIT) << 2 | rgb | RGB_TOP_BIT


@kernel
def _pack(
    rgba: np.ndarray, depths: np.ndarray, look: np.ndarray, look_size: int, words: np.ndarray
) -> None:
    """The arrays are flat. The first loop has no branch, so that it is vectorised."""
    for pixel in range(len(depths)):
        at = 4 * pixel
        depth = np.int64(depths[pixel])
        words[2 * pixel] = _colour_word(rgba[at], rgba[at + 1], rgba[at + 2])
        magnitude = min(max(depth & _SIGN_BIT - 1, LEAST_DEPTH_BITS), MOST_DEPTH_BITS)
        rounded = depth & _SIGN_BIT | (magnitude + CHANNEL_MAX // 2) & ~CHANNEL_MAX
        words[2 * pixel + 1] = rounded | _quantised(rgba[at + 3])
    for pixel in range(len(depths) if look_size else 0):
        at = 4 * pixel
        if rgba[at + 3] > 0:
            red, green, blue = _look_up(rgba[at], rgba[at + 1], rgba[at + 2], look, look_size)
            words[2 * pixel] = _colour_word(red, green, blue)
