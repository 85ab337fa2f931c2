"""Cull whole groups of splats by their bounds, before any splat is read."""

import math
from typing import Any, NamedTuple

import numpy as np

from .backend import Job
from .packing import GROUP
from .view import View, view_of

# More standard deviations than the blur of a splat of any opacity reaches.
_BLUR_SIGMAS = 14


class InView(NamedTuple):
    """The part of one instance that is left to project."""

    words: Any  # see Packed
    groups: np.ndarray  # [G] int32
    size: int  # the splats in those groups
    view: View
    sh_degree: int
    first_rank: int  # the place of the instance's first splat in the scene's own order


def cull(job: Job, scans: list[Any]) -> list[InView]:
    """scans: each instance's Packed."""
    parts, rank = [], 0
    for instance, scan in zip(job.instances, scans, strict=True):
        view, size = view_of(job.camera, instance), len(instance.splats)
        groups = _groups_in_view(scan.bounds, view)
        if len(groups):
            padding = max(0, GROUP * (int(groups[-1]) + 1) - size)
            degree = min(job.sh_degree, instance.splats.sh_degree)
            parts.append(
                InView(scan.words, groups, GROUP * len(groups) - padding, view, degree, rank)
            )
        rank += size
    return parts


def _groups_in_view(bounds: np.ndarray, view: View) -> np.ndarray:
    """The indices, int32, of the groups that may touch the picture. bounds: see Packed.

    A splat misses the picture when its centre is outside a side of the frustum by more than its
    linearised projection can reach, so no group is dropped that would have drawn a pixel.
    """
    rows, shift = np.array([view.row_x, view.row_y, view.row_z]), np.array(view.shift)
    lengths = np.linalg.norm(rows, axis=1)
    pad = _BLUR_SIGMAS * math.sqrt(view.blur)
    # In the camera's space: a plane's outward normal, its constant, and the weight of the reach.
    planes: list[tuple[float, ...]] = [(0, 0, -1, view.near, 0)]
    if view.far < math.inf:
        planes.append((0, 0, 1, -view.far, 0))
    for axis, focal, centre, size, tangents in (
        (0, view.fx, view.cx, view.width, (view.min_tan_x, view.max_tan_x)),
        (1, view.fy, view.cy, view.height, (view.min_tan_y, view.max_tan_y)),
    ):
        spread = lengths[axis] + (0 if view.orthographic else max(map(abs, tangents)) * lengths[2])
        for sign, edge in (-1, (centre + pad) / focal), (1, (size + pad - centre) / focal):
            behind = (0, -edge) if view.orthographic else (-edge, 0)
            planes.append((sign * (axis == 0), sign * (axis == 1), *behind, spread))
    table = np.array(planes)
    normals = table[:, :3] @ rows  # [P, 3], in the object's space
    constants = table[:, :3] @ shift + table[:, 3] - normals @ view.eye
    weights = np.hstack([normals, -abs(normals), -table[:, 4:]])  # [P, 7]
    with np.errstate(invalid="ignore"):  # an infinite reach gives NaN, which keeps its group
        outside = np.einsum("pk,gk->pg", weights, bounds) + constants[:, None] > 0
    return np.flatnonzero(~outside.any(axis=0)).astype(np.int32)
