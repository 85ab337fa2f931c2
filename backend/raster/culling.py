"""Choose the clusters that a frame projects, before any splat is read."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..layout.packing import CLUSTER, GROUP, Packed, degree_of
from ..layout.rules import BLUR_SIGMAS
from ..lod.tree import LEVEL, Tree
from ..model.camera import Camera
from .backend import Job
from .view import (
    BLUR_COLUMN,
    EYE,
    ROWS,
    SHIFT,
    View,
    crops_from_eyes,
    in_level_colour,
    view_from,
    view_table,
)

if TYPE_CHECKING:
    from ..lod.cut import Cut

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
    places: Any = None  # [G] int32, of the clusters in `words`: the torch back end fills it in


class _ChosenClusters(NamedTuple):
    """Some clusters of one instance. See InView."""

    instance: int
    level: int  # of them all, where levels of detail are shown in colours
    clusters: np.ndarray
    fades: np.ndarray
    size: int


def cull(job: Job, scans: list[Packed | Tree]) -> list[InView]:
    """What is left to project of each instance. scans: one for each instance."""
    views = view_table(job.camera, job.instances)
    planes = frustum_planes(job.camera, views)
    choices = [
        _groups_in_view(index, planes[index], scan.bounds, job.counts[index])
        for index, scan in enumerate(scans)
        if not isinstance(scan, Tree)
    ]
    if any(job.trees):
        choices += _split_cut(job, cut_of(job, views))

    pairs = zip(job.trees, job.counts, strict=True)
    ranks = np.cumsum([0, *(tree.rank_count if tree else count for tree, count in pairs)]).tolist()
    crops = crops_from_eyes(job.instances, views)
    crop_starts = np.cumsum([0, *(len(instance.crops) for instance in job.instances)]).tolist()
    parts = []
    for index, level, clusters, fades, size in choices:
        if size:
            words = scans[index].words
            view = views[index : index + 1]
            parts.append(
                InView(
                    words,
                    job.trees[index],
                    clusters,
                    fades,
                    size,
                    view_from((in_level_colour(view, level) if job.shows_levels else view)[0]),
                    crops[crop_starts[index] : crop_starts[index + 1]],
                    min(job.sh_degree, degree_of(words)),
                    ranks[index],
                )
            )
    return parts


def cut_of(job: Job, views: np.ndarray) -> "Cut":
    """For the instances that have trees. views: the table of all the job's instances."""
    from ..lod.cut import choose_cut  # late, because it imports Numba

    owners = np.array([index for index, tree in enumerate(job.trees) if tree], np.int32)
    trees = [tree for tree in job.trees if tree]
    budget = job.budget
    if budget is not None:  # a large scan whose tree is not ready must not starve the others
        without_trees = sum(job.counts) - sum(tree.count for tree in trees)
        budget = max(budget - without_trees, budget // 2)
    views = views[owners]
    rows = views[:, ROWS].reshape(-1, 3, 3)
    offsets = views[:, SHIFT, None] - rows @ views[:, EYE, None]
    to_camera = np.concatenate([rows, offsets], 2)
    planes = frustum_planes(job.camera, views)
    cut = choose_cut(trees, planes, to_camera, job.camera, budget, job.detail)
    return cut._replace(instances=owners[cut.instances])


def frustum_planes(camera: Camera, views: np.ndarray) -> np.ndarray:
    """[I, 6, 8]. Bounds (see Packed) miss the picture if a row times them and a 1 is positive.

    A splat misses the picture when its centre is outside a side of the frustum by more than its
    linearised projection can reach, so nothing is dropped that would have drawn a pixel.
    """
    rows = views[:, ROWS].reshape(-1, 3, 3)
    lengths = np.linalg.norm(rows, axis=2)  # [I, 3]
    pads = BLUR_SIGMAS * np.sqrt(views[:, BLUR_COLUMN])
    # In the camera's space: a plane's outward normal, its constant, and the weight of the reach.
    planes = np.zeros((len(views), 6, 5))
    planes[:, :2, 2:4] = (-1, camera.near), (1, -camera.far)
    tangents = abs(np.reshape(camera.clamped_tangents, (2, 2))).max(axis=1)
    for axis, focal, centre, size in (
        (0, camera.fx, camera.cx, camera.width),
        (1, camera.fy, camera.cy, camera.height),
    ):
        sides = planes[:, 2 + 2 * axis : 4 + 2 * axis]
        sides[:, :, axis] = -1, 1
        edges = (pads[:, None] + (centre, size - centre)) / focal
        sides[:, :, 3 if camera.orthographic else 2] = -edges
        slant = 0 if camera.orthographic else tangents[axis]
        sides[:, :, 4] = (lengths[:, axis] + slant * lengths[:, 2])[:, None]
    normals = planes[:, :, :3] @ rows  # [I, 6, 3], in the object's space
    constants = planes[:, :, :3] @ views[:, SHIFT, None] - normals @ views[:, EYE, None]
    return np.concatenate(
        [normals, -abs(normals), -planes[:, :, 4:], constants + planes[:, :, 3:4]], axis=2
    )


def _groups_in_view(
    instance: int, planes: np.ndarray, bounds: np.ndarray, count: int
) -> _ChosenClusters:
    with np.errstate(invalid="ignore"):  # an infinite reach gives NaN, which keeps its group
        outside = np.einsum("pk,gk->pg", planes[:, :-1], bounds) + planes[:, -1:] > 0
    groups = np.flatnonzero(~outside.any(axis=0)).astype(np.int32)
    within = np.arange(GROUP // CLUSTER, dtype=np.int32)
    clusters = (groups[:, None] * len(within) + within).ravel()
    padding = max(0, GROUP * (int(groups[-1]) + 1) - count) if len(groups) else 0
    return _ChosenClusters(instance, 0, clusters, _NO_FADES, GROUP * len(groups) - padding)


def _split_cut(job: Job, cut: "Cut") -> list[_ChosenClusters]:
    """What is in view of each instance, and of each level if those are shown."""
    in_view = cut.splat_counts > 0
    instances, clusters, fades, splat_counts = (column[in_view] for column in cut)
    starts = np.searchsorted(instances, np.arange(len(job.trees) + 1)).tolist()
    choices = []
    for index, (tree, (start, end)) in enumerate(zip(job.trees, pairwise(starts), strict=True)):
        pieces = [(0, slice(start, end))]
        if tree and job.shows_levels:  # a level's clusters come after those of the one before
            levels, firsts = np.unique(tree.nodes[clusters[start:end], LEVEL], return_index=True)
            bounds = pairwise([*(start + firsts), end])
            pieces = [
                (int(level), slice(*span)) for level, span in zip(levels, bounds, strict=True)
            ]
        for level, span in pieces:
            size = int(splat_counts[span].sum(dtype=np.int64))
            choices.append(_ChosenClusters(index, level, clusters[span], fades[span], size))
    return choices
