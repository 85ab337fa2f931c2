"""Choose the clusters that a frame projects, before any splat is read."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..layout.packing import CLUSTER, GROUP, Packed, degree_of
from ..lod.levels import level_grade
from ..lod.tree import LEVEL, SPLATS, Tree
from ..model.adjustments import crop_table
from ..model.splats import Instance
from .backend import Job
from .view import View, view_of

# More standard deviations than the blur of a splat of any opacity reaches.
_BLUR_SIGMAS = 14
_NO_FADES = np.empty(0, np.float32)


class InView(NamedTuple):
    """The part of one instance that is left to project. Arrays are numpy's, or on a device."""

    words: Any  # see Packed; a tree's are on the host
    tree: Tree | None
    clusters: Any  # [G] int32
    fades: Any  # [G] float32, added to log2 of the opacities; or [0]
    size: int  # the splats in those clusters
    view: View
    crops: Any  # see crop_table; for positions less the view's eye
    sh_degree: int
    first_rank: int  # the place of the instance's first splat in the scene's own order


def cull(job: Job, scans: list[Packed | Tree]) -> list[InView]:
    """scans: one for each instance."""
    wholes, with_trees = [], []
    ranks = np.cumsum([0, *job.counts]).tolist()
    for instance, scan, rank in zip(job.instances, scans, ranks, strict=False):
        part = _nothing_of(job, instance, scan, rank)
        if isinstance(scan, Tree):
            with_trees.append((instance, scan, part))
        else:
            wholes.append(_groups_in_view(part, scan.bounds, len(instance.splats)))
    budget = job.budget
    if budget is not None:  # a large scan whose tree is not ready must not starve the others
        budget = max(budget - sum(part.size for part in wholes), budget // 2)
    parts = wholes + (_cuts(job, with_trees, budget) if with_trees else [])
    return [part for part in parts if part.size]


def _nothing_of(job: Job, instance: Instance, scan: Packed | Tree, rank: int) -> InView:
    view = view_of(job.camera, _coloured(job, instance, 0))
    from_eye = instance.matrix.copy()
    from_eye[:, 3] = instance.matrix @ (*view.eye, 1)
    tree, crops = scan if isinstance(scan, Tree) else None, crop_table(instance.crops, from_eye)
    degree = min(job.sh_degree, degree_of(scan.words))
    return InView(scan.words, tree, np.empty(0, np.int32), _NO_FADES, 0, view, crops, degree, rank)


def _coloured(job: Job, instance: Instance, level: int) -> Instance:
    if not job.shows_levels:
        return instance
    return replace(instance, grade=level_grade(level)._replace(opacity=instance.grade.opacity))


def _groups_in_view(part: InView, bounds: np.ndarray, count: int) -> InView:
    planes = _planes(part.view)
    with np.errstate(invalid="ignore"):  # an infinite reach gives NaN, which keeps its group
        outside = np.einsum("pk,gk->pg", planes[:, :-1], bounds) + planes[:, -1:] > 0
    groups = np.flatnonzero(~outside.any(axis=0)).astype(np.int32)
    within = np.arange(GROUP // CLUSTER, dtype=np.int32)
    clusters = (groups[:, None] * len(within) + within).ravel()
    padding = max(0, GROUP * (int(groups[-1]) + 1) - count) if len(groups) else 0
    return part._replace(clusters=clusters, size=GROUP * len(groups) - padding)


def _cuts(
    job: Job, placed: list[tuple[Instance, Tree, InView]], budget: int | None
) -> list[InView]:
    from ..lod.cut import Outlook, choose_cuts  # late, because it imports Numba

    camera = job.camera
    focal = math.sqrt(camera.fx * camera.fy) * camera.pixel_size  # a draft has the same cut
    near = 0 if camera.orthographic else camera.near
    outlooks = [
        Outlook(tree, _planes(part.view), camera.world_to_camera @ instance.matrix, focal, near)
        for instance, tree, part in placed
    ]
    parts = []
    for (instance, tree, part), cut in zip(
        placed, choose_cuts(outlooks, budget, job.detail), strict=True
    ):
        sizes, levels = tree.nodes[cut.clusters, SPLATS], tree.nodes[cut.clusters, LEVEL]
        for level in np.unique(levels).astype(int) if job.shows_levels else [None]:
            own = slice(None) if level is None else levels == level
            view = part.view if level is None else view_of(camera, _coloured(job, instance, level))
            size = int(sizes[own].sum(dtype=np.int64))
            parts.append(
                part._replace(
                    clusters=cut.clusters[own], fades=cut.fades[own], size=size, view=view
                )
            )
    return parts


def _planes(view: View) -> np.ndarray:
    """[6, 8]. Bounds (see Packed) miss the picture if a row times them and a 1 is positive.

    A splat misses the picture when its centre is outside a side of the frustum by more than its
    linearised projection can reach, so nothing is dropped that would have drawn a pixel.
    """
    rows, shift = np.array([view.row_x, view.row_y, view.row_z]), np.array(view.shift)
    lengths = np.linalg.norm(rows, axis=1)
    pad = _BLUR_SIGMAS * math.sqrt(view.blur)
    # In the camera's space: a plane's outward normal, its constant, and the weight of the reach.
    planes: list[tuple[float, ...]] = [(0, 0, -1, view.near, 0), (0, 0, 1, -view.far, 0)]
    for axis, focal, centre, size, tangents in (
        (0, view.fx, view.cx, view.width, (view.min_tan_x, view.max_tan_x)),
        (1, view.fy, view.cy, view.height, (view.min_tan_y, view.max_tan_y)),
    ):
        spread = lengths[axis] + (0 if view.orthographic else max(map(abs, tangents)) * lengths[2])
        for sign, edge in (-1, (centre + pad) / focal), (1, (size + pad - centre) / focal):
            behind = (0, -edge) if view.orthographic else (-edge, 0)
            planes.append((sign * (axis == 0), sign * (axis == 1), *behind, spread))
    table = np.array(planes)
    normals = table[:, :3] @ rows  # [6, 3], in the object's space
    constants = table[:, :3] @ shift + table[:, 3] - normals @ view.eye
    return np.column_stack([normals, -abs(normals), -table[:, 4], constants])
