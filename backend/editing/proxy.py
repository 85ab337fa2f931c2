"""A light mesh of a scan, for snapping and physics."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from ..host.watcher import current_watcher
from ..model.adjustments import Grade
from ..model.bake import as_drawn
from ..model.splats import Instance
from ..skin.build import build_skin
from ..skin.obtain import FindTree, in_memory
from ..skin.skin import Skin
from .placing import subject_box


def proxy_skin(instance: Instance, resolution: int, find_tree: FindTree) -> Skin:
    """In the scan's axes. resolution: at most so many faces along the longest side that shows."""
    watcher = current_watcher()
    splats = in_memory(instance.splats, watcher, find_tree).without_sh()
    shown = replace(instance.in_own_axes(), splats=splats, grade=Grade())
    longest = np.ptp(subject_box(shown), axis=0).max()
    cell = float(longest / resolution)
    splats = as_drawn(shown).splats
    return _laid_on(build_skin(splats, watcher, least_cell=cell), build_skin(splats, watcher), cell)


def _laid_on(coarse: Skin, fine: Skin, cell: float) -> Skin:
    """Each vertex moves to the plane of the nearest that faces its way, by less than a cell."""
    if coarse.is_empty or fine.is_empty:
        return coarse
    tree = KDTree(np.hstack([fine.vertices, cell * fine.normals]), balanced_tree=False)
    _, rows = tree.query(np.hstack([coarse.vertices, cell * coarse.normals]), eps=1, workers=-1)
    normals = fine.normals[rows]
    heights = np.vecdot(fine.vertices[rows] - coarse.vertices, normals)
    return replace(
        coarse, vertices=coarse.vertices + (heights * (abs(heights) < cell))[:, None] * normals
    )
