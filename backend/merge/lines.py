"""Freestyle's lines, which reach beyond their meshes and have no depth of their own."""

import numpy as np

from ..shot import Take
from .filters import least_around


def with_lines(
    picture: np.ndarray, lines: np.ndarray, depth: np.ndarray, reach: int, take: Take | None
) -> np.ndarray:
    """Both pictures are [h, w, 4] and premultiplied. take: of the scans, if there are any.

    depth: [h, w], of the meshes. A line is as near as the nearest within `reach` pixels.
    """
    if take:
        nearest = least_around(depth, reach)
        limits = np.where(np.isfinite(nearest), nearest, 0)[None]
        lines = lines * (1 - take.sharp(limits).layers[0, ..., 3:])
    return lines + (1 - lines[..., 3:]) * picture
