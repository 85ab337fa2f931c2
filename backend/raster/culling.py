"""Choose the clusters that a frame may have to project, before any splat is read."""

from typing import Any, NamedTuple

import numpy as np

from ..host.buffers import Scratch
from ..kernels.lanes import LANES
from ..layout.packing import BOUNDS_SIZE, Packed, degree_of
from ..lod.cut import Cut
from ..lod.levels import LEVEL_COLOURS
from ..lod.tree import LEVEL, NODE_SIZE, Tree
from ..maths.sh import coefficient_count
from .backend import Job
from .cluster_bounds import IN_VIEW_TYPES, SOURCE_RECORD, InView, SplatSource, find_in_view
from .view import crops_from_eyes, in_level_colour


class Culled(NamedTuple):
    """Where levels of detail are shown in colours, each instance has a row for each level."""

    views: np.ndarray  # [rows, VIEW_SIZE] float64
    sources: Any  # [rows] SOURCE_RECORD
    crops: np.ndarray  # see crop_table; for positions less each view's eye
    in_view: InView


def cull(
    job: Job, scans: list[Packed | Tree], views: np.ndarray, cut: Cut, scratch: Scratch
) -> Culled:
    """scans: one for each instance. The result lies in the scratch memory."""
    crops = crops_from_eyes(job.instances, views)
    sources = _sources(job, scans, cut)
    most = int(sources["cluster_count"].sum())
    fields = IN_VIEW_TYPES.items()
    room = InView._make(scratch.array(name, kind, most + LANES) for name, kind in fields)
    lanes = scratch.array("cluster lanes", np.int64, LANES)
    count = find_in_view(views, sources, crops, cut, lanes, room)
    in_view = InView._make(column[:count] for column in room)
    if job.shows_levels:
        _give_each_level_a_row(job, in_view)
        levels = range(len(LEVEL_COLOURS))
        views = np.concatenate([in_level_colour(views, level) for level in levels])
        sources = np.tile(sources, len(levels))
    return Culled(views, sources, crops, in_view)


def _sources(job: Job, scans: list[Packed | Tree], cut: Cut) -> np.ndarray:
    """[I] SOURCE_RECORD. Python's work is for each scan, and not for each of its instances."""
    counts = dict(zip(scans, job.counts, strict=True))
    numbers = {scan: number for number, scan in enumerate(counts)}
    of_scans = [_source_of(scan, count, job.sh_degree) for scan, count in counts.items()]
    sources = np.array(of_scans, SOURCE_RECORD)[[numbers[scan] for scan in scans]]
    sources["first_rank"][1:] = sources["rank_count"][:-1].cumsum()
    sources["crop_count"] = [len(instance.crops) for instance in job.instances]
    sources["first_crop"][1:] = sources["crop_count"][:-1].cumsum()
    if len(cut.instances):
        starts = cut.instances.searchsorted(np.arange(len(sources) + 1, dtype=np.int32))
        sources["first_in_cut"] = starts[:-1]
        sources["cluster_count"] += np.diff(starts)
    return sources


def _source_of(scan: Packed | Tree, count: int, sh_degree: int) -> SplatSource:
    is_tree = isinstance(scan, Tree)
    return SplatSource(
        words=scan.words.ctypes.data if isinstance(scan.words, np.ndarray) else 0,
        rows=scan.words.shape[1],
        coefficients=coefficient_count(min(sh_degree, degree_of(scan.words))),
        bounds=(scan.nodes if is_tree else scan.bounds).ctypes.data,
        bounds_step=NODE_SIZE if is_tree else BOUNDS_SIZE,
        is_cut=is_tree,
        cluster_count=0 if is_tree else len(scan.bounds),
        rank_count=scan.rank_count if is_tree else count,
    )


def _give_each_level_a_row(job: Job, in_view: InView) -> None:
    starts = in_view.owners.searchsorted(np.arange(len(job.trees) + 1))
    for instance, tree in enumerate(job.trees):
        if tree:
            own = slice(starts[instance], starts[instance + 1])
            levels = tree.nodes[in_view.clusters[own], LEVEL].clip(max=len(LEVEL_COLOURS) - 1)
            in_view.owners[own] += len(job.trees) * levels.astype(np.int32)
