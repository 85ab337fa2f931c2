"""How large a pixel of the pictures was that a scan was trained from.

Trainers blur each splat by a part of that pixel. docs/rasterizer.md says how the smooth filter
keeps the blur at that size.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .camera import Camera

# No camera's pixel is so wide, so this angle limits nothing.
ANY_ANGLE = 1.0
# Training pixels that differ by less than this share give the same picture, to about 70 dB.
SAME_PIXEL = 0.02
# A median of so many splats is within half a percent.
_SAMPLE = 1 << 16
# Of the median splat's middle scale. Too large a guess swells a scan, and too small does little.
_SHARE_OF_SPLAT = 0.5
# A bend changes splats by less than this factor. The scan then keeps its one training pixel.
_BENT_GROWTH = 1.1
# Within these, float32 holds a size's square. The least also stands for splats with no size.
LEAST_SIZE, GREATEST_SIZE = 1e-18, 1e18


class TrainingPixel(NamedTuple):
    """size: in the scan's own units. angle: in radians, if the training cameras are known."""

    size: float
    angle: float = ANY_ANGLE

    def scaled(self, factor: float) -> "TrainingPixel":
        """For a scan that is so many times as large."""
        return self._replace(size=min(max(self.size * factor, LEAST_SIZE), GREATEST_SIZE))

    def is_near(self, other: "TrainingPixel", tolerance: float) -> bool:
        """tolerance: a share of the larger."""
        pairs = zip(self, other, strict=True)
        return all(math.isclose(own, others, rel_tol=tolerance) for own, others in pairs)


def is_sound(pixels: np.ndarray) -> np.ndarray:
    """[...] bool, for sizes and angles [..., 2]. Zeros stand for those that are not known."""
    sizes, angles = pixels[..., 0], pixels[..., 1]
    return (sizes > 0) & (sizes < np.inf) & (angles > 0) & (angles <= ANY_ANGLE)


def corrected(pixels: np.ndarray, factor: float) -> np.ndarray:
    """Sizes and angles [N, 2], had the pictures' pixels been so many times as wide."""
    sizes = (factor * pixels[:, 0].astype(np.float64)).clip(LEAST_SIZE, GREATEST_SIZE)
    angles = np.where(pixels[:, 1] < ANY_ANGLE, factor * pixels[:, 1], ANY_ANGLE)
    return np.column_stack([sizes, angles.clip(LEAST_SIZE, ANY_ANGLE)]).astype(np.float32)


def training_pixel_from(value: object) -> TrainingPixel | None:
    """From a size and an angle in a file, which may be anything."""
    try:
        pair = np.array(value, np.float32).reshape(2)
    except (TypeError, ValueError, OverflowError):
        return None
    return TrainingPixel(*pair.tolist()) if is_sound(pair) else None


def growths_of(linears: np.ndarray) -> np.ndarray:
    """[...], how maps [..., 3, 3] scale a length, as the root of its mean square."""
    return np.linalg.norm(linears, axis=(-2, -1)) / math.sqrt(3)


def grown_with(pixels: np.ndarray, before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Training pixels [N, 2], for splats whose scales [N, 3] a deformation has changed."""

    def growths(rows: slice) -> np.ndarray:
        old, new = (np.linalg.norm(scales[rows], axis=1) for scales in (before, after))
        return np.divide(new, old, out=np.ones_like(old), where=(old > 0) & (new > 0))

    sample = growths(slice(None, None, 16 * sample_step(len(pixels))))
    if ((sample < _BENT_GROWTH) & (sample > 1 / _BENT_GROWTH)).all():
        return pixels
    return pixels * np.column_stack([growths(slice(None)), np.ones(len(pixels), np.float32)])


def sample_step(count: int) -> int:
    """A scan's median is that of every so many of its splats."""
    return count // _SAMPLE + 1


def estimated_from(scales: np.ndarray) -> TrainingPixel:
    """scales: [n, 3], of a sample. A trainer's splats end up a pixel or two wide."""
    middles = np.sort(abs(scales), axis=1)[:, 1]
    middles = middles[middles > 0]
    usual = float(np.median(middles)) if len(middles) else 0.0
    return TrainingPixel(usual).scaled(_SHARE_OF_SPLAT)


def median_of(pixels: np.ndarray) -> TrainingPixel:
    """pixels: [N, 2], not empty. Each number is one of theirs."""
    sample = pixels[:: sample_step(len(pixels))]
    return TrainingPixel(*np.quantile(sample, 0.5, axis=0, method="lower").tolist())


def seen_by(cameras: Sequence[Camera], eyes: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """[N, 2] float32, the size and the angle for splats at these positions [N, 3].

    eyes: [C, 3], where the cameras stand among those.
    A size is that at about the cameras' usual distance. None of them is over the root of two times
    as far, up to which the smooth filter draws the trained picture.
    """
    angle = max(1 / math.sqrt(camera.fx * camera.fy) for camera in cameras)
    if any(camera.orthographic for camera in cameras):  # its focal length is in pixels for a unit
        return np.tile(np.array([angle, ANY_ANGLE], np.float32), (len(positions), 1))
    middle = (eyes.min(axis=0) + eyes.max(axis=0)) / 2
    radius = np.linalg.norm(eyes - middle, axis=1).max()
    distances = np.hypot(np.linalg.norm(positions - middle, axis=1), radius)
    sizes = (angle * distances).clip(LEAST_SIZE, GREATEST_SIZE)
    return np.column_stack([sizes, np.full_like(sizes, min(angle, ANY_ANGLE))]).astype(np.float32)
