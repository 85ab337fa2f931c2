"""Divide the clusters in view by instance, because torch projects one at a time."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ...layout.packing import Packed, degree_of
from ...lod.tree import Tree
from ..backend import Job
from ..culling import Culled
from ..view import View, view_from


class InstancePart(NamedTuple):
    """The part of one instance that is left to project. Arrays are numpy's, or on a device."""

    words: Any  # see Packed; a tree's are on the host
    tree: Tree | None
    clusters: Any  # [G] int32
    places: Any  # [G] int32, of the clusters in `words`
    fades: Any  # [G] float32, added to log2 of the opacities
    view: View
    crops: Any  # see crop_table; for positions less the view's eye
    sh_degree: int
    first_rank: int  # the place of the instance's first splat in the scene's own order


def parts_of(job: Job, scans: list[Packed | Tree], culled: Culled) -> list[InstancePart]:
    in_view = culled.in_view
    starts = np.flatnonzero(np.diff(in_view.owners, prepend=-1)).tolist()
    parts = []
    for start, end in pairwise([*starts, len(in_view.owners)]):
        row = int(in_view.owners[start])
        source = culled.sources[row]
        instance = row % len(scans)
        words = scans[instance].words
        parts.append(
            InstancePart(
                words=words,
                tree=job.trees[instance],
                clusters=in_view.clusters[start:end],
                places=in_view.clusters[start:end],
                fades=in_view.fades[start:end],
                view=view_from(culled.views[row]),
                crops=culled.crops[source["first_crop"] :][: source["crop_count"]],
                sh_degree=min(job.sh_degree, degree_of(words)),
                first_rank=int(source["first_rank"]),
            )
        )
    return parts
