"""A frame as the viewport takes it: with the view's look, in eight bytes for each pixel.

Blender uploads only floats, and a driver may change a NaN or flush a tiny number to zero. So each
of a pixel's two words is an ordinary float, whatever it holds:

- The first has red, green and blue in ten bits each, from the bottom. Their top bit is moved to the
  sign, and RGB_TOP_BIT is set in its place.
- The second is the depth, with alpha in place of its last ten bits.
"""

from typing import NamedTuple

import numpy as np

from ..model.camera import Camera
from ..model.stats import Stats

CHANNEL_BITS = 10
CHANNEL_MAX = (1 << CHANNEL_BITS) - 1
RGB_TOP_BIT = 1 << 3 * CHANNEL_BITS - 1
# The bits of 2^-100 and 2^100. The second stands for the infinite depth where there is no splat.
LEAST_DEPTH_BITS, MOST_DEPTH_BITS = (127 - 100) << 23, (127 + 100) << 23


class PackedFrame(NamedTuple):
    camera: Camera
    pixels: np.ndarray  # [H, W, 2] float32
    stats: Stats


def rgba_of(pixels: np.ndarray) -> np.ndarray:
    """[..., 4] from 0 to 1, of packed pixels [..., 2]."""
    first, second = np.moveaxis(pixels.view(np.uint32), -1, 0)
    rgb = first & RGB_TOP_BIT - 1 | first >> 2 & RGB_TOP_BIT
    channels = rgb, rgb >> CHANNEL_BITS, rgb >> 2 * CHANNEL_BITS, second
    return (np.stack(channels, axis=-1) & CHANNEL_MAX) / CHANNEL_MAX


def depths_of(pixels: np.ndarray) -> np.ndarray:
    """The depths [n] of those packed pixels [..., 2] that show a splat."""
    words = pixels[..., 1]
    return words[words.view(np.uint32) & CHANNEL_MAX != 0]


def look_size_of(look: np.ndarray | None) -> int:
    """The nodes along each axis of a look's table [size^3, 3]; 0 for none."""
    return 0 if look is None else round(len(look) ** (1 / 3))
