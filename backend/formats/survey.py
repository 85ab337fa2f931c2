"""Scans at map coordinates, which float32 would round to a grid of half a metre."""

from collections.abc import Sequence

import numpy as np

from ..model.axes import to_inria
from ..model.bake import baked_copies
from ..model.camera import transformed
from ..model.splats import Splats, join
from ..model.traits import ZERO, Triple, triple

# From here on, float32 has steps of over a thousandth. No height on Earth is as many metres. It is
# no round number, because local grids start at those, and tiles on its two sides would not fit.
_FAR = 1 << 14
# A scan is far away, and not just large, if it is this many of its own radii from the origin.
_RADII = 10
# Enough positions to find the middle of a scan.
_SAMPLE = 1000


def sample_of(rows: np.ndarray) -> np.ndarray:
    return rows[:: len(rows) // _SAMPLE + 1]


def shift_for(points: np.ndarray) -> Triple:
    """What to take out of a scan's positions, from a sample [n, 3] float64. Zero for most scans.

    Whole numbers, so that taking them out rounds nothing.
    """
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        return ZERO
    middle = np.median(points, axis=0)
    radius = np.median(abs(points - middle).max(axis=1))
    return triple(middle.round()) if abs(middle).max() > max(_FAR, _RADII * radius) else ZERO


def is_on_a_map(point: Triple | np.ndarray) -> bool:
    """Whether it looks like an easting, a northing and a height."""
    easting, northing, height = np.abs(point)
    return height < _FAR < min(easting, northing)


def placed_as_one(parts: Sequence[tuple[Splats, np.ndarray]], axes: str) -> Splats:
    """One scan in INRIA's axes. It uses the parts up.

    parts: splats, and the matrices [M, 4, 4] of their copies in a world that has these axes.
    """
    parts = [(splats, to_inria(axes) @ matrices) for splats, matrices in parts]
    largest, matrices = max(parts, key=lambda part: len(part[0]) * len(part[1]))
    shift = shift_for(transformed(sample_of(largest.positions), matrices[0]))
    for _, matrices in parts:
        matrices[:, :3, 3] -= shift
    scan = join([baked_copies(splats, matrices, consume=True) for splats, matrices in parts])
    return scan.with_traits(
        place=scan.traits.place._replace(shift=shift),
        source=scan.traits.source._replace(axes=axes, says_up=True),
    )
