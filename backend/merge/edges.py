"""Split the pixels on a mesh's edge into a near and a far surface.

A render's depth pass has one sample in each pixel, which would make every edge against a scan
jagged. Its mist pass is a function of distance that is filtered just as the colour is, so with
the two depths known, it tells what share of the pixel each surface has.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter, minimum_filter

from ..layout.rules import DEPTH_JUMP
from .filters import greatest_around, least_around

# Mist values closer than this are too coarsely rounded to be told apart.
MIST_RESOLUTION = 2e-5
# How many pixels away the other surface is looked for, in turn, if the render is blurred.
BLURRED_REACHES = 1, 4, 16, 64
_NEIGHBOURS = np.array([(0, 0), *(offset for offset in np.ndindex(3, 3) if offset != (0, 0))])
_NEIGHBOURS = (_NEIGHBOURS + 1) % 3 - 1  # [9, 2], the pixel itself first


class Mist(NamedTuple):
    """values: [h, w], each pixel's mean of clip((distance - start) / span, 0, 1) ^ exponent.
    ray_lengths: from rows and columns, the distance for each unit of depth.
    """

    values: np.ndarray
    start: float
    span: float
    exponent: float
    ray_lengths: Callable[[np.ndarray, np.ndarray], np.ndarray | float]

    def of(self, depths: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The mist of a surface at those depths, in those pixels."""
        beyond = depths * self.ray_lengths(rows, columns) - self.start
        return (beyond / max(self.span, 1e-9)).clip(0, 1) ** self.exponent


class Plate(NamedTuple):
    """A render of the meshes, top row first."""

    rgba: np.ndarray  # [h, w, 4], scene-linear and premultiplied
    depth: np.ndarray  # [h, w], of one sample in each pixel; infinite where there is no mesh
    mist: Mist | None
    is_blurred: bool = False


class Split(NamedTuple):
    """For n pixels, K surfaces from near to far. They mix to the pixel's colour."""

    pixels: tuple[np.ndarray, np.ndarray]  # rows and columns, each [n]
    depths: np.ndarray  # [K, n]
    shares: np.ndarray  # [K, n]
    colours: np.ndarray  # [K, n, 4]


_NO_PIXELS = np.empty(0, int)
NO_SPLIT = Split((_NO_PIXELS, _NO_PIXELS), np.empty((1, 0)), np.empty((1, 0)), np.empty((1, 0, 4)))


def find_edges(plate: Plate) -> Split:
    """The pixels on an edge, each as a near and a far surface. With no mist, there are none."""
    rgba, depth, mist, is_blurred = plate
    if mist is None:
        return NO_SPLIT
    near, far = _depths_around(depth, mist) if is_blurred else _neighbours_depths(depth)
    rows, columns = np.nonzero(is_jump(near, far))
    near, centre_depth, far = (values[rows, columns] for values in (near, depth, far))
    # A pixel on a slope has both kinds of neighbour. Its mist tells which way it leans.
    leans_far = mist.values[rows, columns] > mist.of(centre_depth, rows, columns)
    is_near = is_jump(centre_depth, far) & (leans_far | ~is_jump(near, centre_depth))
    depths = np.where(is_near, [centre_depth, far], [near, centre_depth])
    levels = mist.of(depths, rows, columns)
    is_distinct = levels[1] - levels[0] > MIST_RESOLUTION
    if not is_distinct.any():
        return NO_SPLIT
    rows = rows[is_distinct]
    columns = columns[is_distinct]
    depths = depths[:, is_distinct]
    levels = levels[:, is_distinct]

    reaches = BLURRED_REACHES[:3] if is_blurred else (1,)
    offsets = np.concatenate([_NEIGHBOURS[:1], *(reach * _NEIGHBOURS[1:] for reach in reaches)])
    around = (
        (rows + offsets[:, :1]).clip(0, depth.shape[0] - 1),
        (columns + offsets[:, 1:]).clip(0, depth.shape[1] - 1),
    )
    low, high = levels.astype(np.float32)
    far_shares = ((mist.values[around] - low) / (high - low)).clip(0, 1)  # [neighbours, n]
    share = far_shares[0]
    # How colour changes with the far share, across the neighbours, is the step from near to far.
    spread = far_shares - far_shares.mean(axis=0)
    step = np.einsum("kn,knc->nc", spread, rgba[around]) / ((spread**2).sum(axis=0) + 1e-6)[:, None]
    colour = rgba[rows, columns]
    far_share = share[:, None]
    # No step may make either surface's colour negative.
    step = step.clip(-abs(colour) / (1 - far_share + 1e-9), abs(colour) / (far_share + 1e-9))
    colours = np.stack([colour - far_share * step, colour + (1 - far_share) * step])
    return Split((rows, columns), depths, np.stack([1 - share, share]), colours)


def is_jump(near: np.ndarray, far: np.ndarray, share: float = DEPTH_JUMP) -> np.ndarray:
    return far > near * (1 + share)


def nearest_depths(depth: np.ndarray) -> np.ndarray:
    """[h, w], of any surface that may reach into each pixel."""
    nearest = least_around(depth)
    return np.where(is_jump(nearest, depth), nearest, depth)


def farthest_depths(plate: Plate) -> np.ndarray:
    """[h, w], of anything that a pixel shows. Infinite if its mist tells of an unseen gap."""
    farthest = greatest_around(plate.depth)
    has_gap = False
    if plate.mist:
        rows, columns = np.ogrid[: farthest.shape[0], : farthest.shape[1]]
        level = plate.mist.of(farthest * (1 + DEPTH_JUMP), rows, columns)
        has_gap = plate.mist.values > level + MIST_RESOLUTION
    return np.where(
        has_gap, np.inf, np.where(is_jump(plate.depth, farthest), farthest, plate.depth)
    )


def _neighbours_depths(depth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return least_around(depth), greatest_around(depth)


def _depths_around(depth: np.ndarray, mist: Mist) -> tuple[np.ndarray, np.ndarray]:
    """As _neighbours_depths, but from as far away as it takes to explain each pixel's mist."""
    near, far = _neighbours_depths(depth)
    rows, columns = np.indices(depth.shape).reshape(2, -1)
    for reach in BLURRED_REACHES[1:]:
        ends = np.array(
            [near[rows, columns] * (1 - DEPTH_JUMP), far[rows, columns] * (1 + DEPTH_JUMP)]
        )
        low, high = mist.of(ends, rows, columns)
        values = mist.values[rows, columns]
        odd = (values < low - MIST_RESOLUTION) | (values > high + MIST_RESOLUTION)
        rows = rows[odd]
        columns = columns[odd]
        if len(rows):
            near[rows, columns] = minimum_filter(depth, 2 * reach + 1)[rows, columns]
            far[rows, columns] = maximum_filter(depth, 2 * reach + 1)[rows, columns]
    return near, far
