"""Choose the cut of a frame's instances that are drawn through trees."""

from dataclasses import replace

import numpy as np

from ..host.buffers import Scratch
from ..kernels.jit import kernel
from ..layout.packing import Packed
from ..lod.cluster_errors import LodViews
from ..lod.cut import NO_CUT, Cut, choose_cut
from ..lod.occlusion import NO_OCCLUSION, Occlusion, occlusion_of
from .backend import Job
from .cpu.project import ProjectedChunks, project, room_to_project
from .culling import Culled, cull
from .lod_views import lod_views_of

# A budget below this has too few clusters for a coarse cut to tell what hides them.
_LEAST_BUDGET_TO_SURVEY = 100_000
# The coarse cut has this share of the budget, up to a most, and a cell for so many of its splats.
_COARSE_SHARE, _MOST_COARSE_SPLATS, _SPLATS_IN_CELL = 1 / 24, 100_000, 16
# Stands for the instances that are drawn whole, which hide nothing from the cut.
_NOTHING = Packed(np.empty((0, 0, 0), np.float32), np.empty((0, 0), np.float32))


def cut_of(job: Job, views: np.ndarray) -> Cut:
    """views: the table of all the job's instances."""
    if job.cut is not None:
        return job.cut
    owners = np.array([index for index, tree in enumerate(job.trees) if tree], np.int32)
    if not len(owners):
        return NO_CUT
    trees = [tree for tree in job.trees if tree]
    lod_views = lod_views_of(job, views, owners)

    def cut_for(budget: int | None, lod_views: LodViews) -> Cut:
        cut = choose_cut(trees, lod_views, budget, job.detail)
        return cut._replace(instances=owners[cut.instances])

    if job.budget is None:
        return cut_for(None, lod_views)
    in_trees = sum(tree.count for tree in trees)
    # A large scan whose tree is not ready must not starve the others.
    budget = max(job.budget - (sum(job.counts) - in_trees), job.budget // 2)
    if _LEAST_BUDGET_TO_SURVEY <= budget < in_trees:
        coarse_splats = min(int(_COARSE_SHARE * budget), _MOST_COARSE_SPLATS)
        coarse = cut_for(coarse_splats, lod_views)
        occlusion = _occlusion_by(coarse, job, views, coarse_splats // _SPLATS_IN_CELL)
        lod_views = lod_views._replace(occlusion=occlusion)
    return cut_for(budget, lod_views)


def _occlusion_by(cut: Cut, job: Job, views: np.ndarray, cells: int) -> Occlusion:
    scratch = Scratch()
    scans = [tree or _NOTHING for tree in job.trees]
    culled = cull(replace(job, sh_degree=0, shows_levels=False), scans, views, cut, scratch)
    count = len(culled.in_view.owners)
    if not count:
        return NO_OCCLUSION
    projected = room_to_project(count, scratch, with_importance=False)
    _project_all(culled, np.arange(count, dtype=np.int32), projected)
    return occlusion_of(projected.records, projected.visible, job.camera, cells)


@kernel
def _project_all(culled: Culled, indices: np.ndarray, projected: ProjectedChunks) -> None:
    project(culled, indices, projected)
