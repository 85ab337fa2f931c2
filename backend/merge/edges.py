"""Split the pixels on a mesh's edge into a near and a far surface.

A render's depth pass has one sample in each pixel, which would make every edge against a scan
jagged. Its mist pass is a function of distance that is filtered just as the colour is, so with
the two depths known, it tells what share of the pixel each surface has.
"""

from typing import NamedTuple

import numpy as np

from ..camera import Camera

# Depths within 3 x 3 pixels that differ by less than this share are one surface.
_JUMP = 0.03
# Mist values closer than this are too coarsely rounded to be told apart.
_MIST_RESOLUTION = 2e-5
_NEIGHBOURS = np.array(list(np.ndindex(3, 3))) - 1  # [9, 2]


class Mist(NamedTuple):
    """values: [h, w], each pixel's mean of clip((distance - start) / span, 0, 1) ^ exponent."""

    values: np.ndarray
    start: float
    span: float
    exponent: float


class Edges(NamedTuple):
    """For n pixels, the near surface and then the far one. They mix to the pixel's colour."""

    pixels: tuple[np.ndarray, np.ndarray]  # rows and columns, each [n]
    depths: np.ndarray  # [2, n]
    shares: np.ndarray  # [2, n]
    colours: np.ndarray  # [2, n, 4]


def find_edges(
    rgba: np.ndarray,
    depth: np.ndarray,
    mist: Mist | None,
    camera: Camera,
    region: tuple[slice, slice],
) -> Edges:
    """The arguments are those of merge(). With no mist, no pixel is split."""
    if mist is None:
        none = np.empty(0, int)
        return Edges((none, none), np.empty((2, 0)), np.empty((2, 0)), np.empty((2, 0, 4)))
    near, far = _over_neighbours(np.minimum, depth), _over_neighbours(np.maximum, depth)
    rows, columns = np.nonzero(far > near * (1 + _JUMP))
    depths = np.stack([near[rows, columns], far[rows, columns]])
    distances = depths * _ray_lengths(camera, rows + region[0].start, columns + region[1].start)
    levels = ((distances - mist.start) / max(mist.span, 1e-9)).clip(0, 1) ** mist.exponent
    clear = levels[1] - levels[0] > _MIST_RESOLUTION
    rows, columns, depths, levels = rows[clear], columns[clear], depths[:, clear], levels[:, clear]

    around = (
        (rows + _NEIGHBOURS[:, :1]).clip(0, depth.shape[0] - 1),
        (columns + _NEIGHBOURS[:, 1:]).clip(0, depth.shape[1] - 1),
    )
    far_shares = ((mist.values[around] - levels[0]) / (levels[1] - levels[0])).clip(0, 1)  # [9, n]
    share = far_shares[len(_NEIGHBOURS) // 2]
    # How colour changes with the far share, across the neighbours, is the step from near to far.
    spread = far_shares - far_shares.mean(axis=0)
    step = np.einsum("kn,knc->nc", spread, rgba[around]) / ((spread**2).sum(axis=0) + 1e-6)[:, None]
    colour, share_4 = rgba[rows, columns], share[:, None]
    # No step may make either surface's colour negative.
    step = step.clip(-abs(colour) / (1 - share_4 + 1e-9), abs(colour) / (share_4 + 1e-9))
    colours = np.stack([colour - share_4 * step, colour + (1 - share_4) * step])
    return Edges((rows, columns), depths, np.stack([1 - share, share]), colours)


def _over_neighbours(pick: np.ufunc, picture: np.ndarray) -> np.ndarray:
    padded = np.pad(picture, 1, "edge")
    rows = pick(pick(padded[:-2], padded[1:-1]), padded[2:])
    return pick(pick(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])


def _ray_lengths(camera: Camera, rows: np.ndarray, columns: np.ndarray) -> np.ndarray | float:
    """The distance from the camera for each unit of view depth."""
    if camera.orthographic:
        return 1.0
    x, y = (columns + 0.5 - camera.cx) / camera.fx, (rows + 0.5 - camera.cy) / camera.fy
    return np.sqrt(1 + x * x + y * y)
