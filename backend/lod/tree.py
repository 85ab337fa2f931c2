"""A scan at every level of detail.

Level 0 is the scan itself, in clusters of 64 neighbours. Each cluster of the next level is two of
this one's, merged down to 64 splats. The last cluster is the root.
"""

from dataclasses import dataclass

import numpy as np

from ..layout.packing import CHUNK, CHUNKS_IN_CLUSTER, CLUSTER
from ..model.splats import Splats
from ..model.training_pixel import TrainingPixel

# The columns of a cluster's node. The first eight are the bounds of it and of all below it, as in
# packing.py. ERROR and GRAIN are those of merging.py. Integers are exact: there are under 2^24.
REACH, SIGMAS, ERROR, GRAIN, FIRST_CHILD, CHILDREN, SPLATS, LEVEL, NODE_SIZE = range(6, 15)


@dataclass(frozen=True, eq=False)
class Tree:
    """words: [chunks, rows, 16] float32 as in packing.py, usually mapped from a file.
    nodes: [clusters, 14] float32.
    count: the splats of level 0.
    training_pixel: as estimated from a linked scan's file, of which its stand-in cannot tell.
    """

    words: np.ndarray
    nodes: np.ndarray
    count: int
    training_pixel: TrainingPixel | None = None

    def __post_init__(self) -> None:
        self.words.flags.writeable = False  # as a mapped one is, or kernels would compile twice

    @property
    def rank_count(self) -> int:
        """Ranks order splats of equal depth. One of level 0 has its index in the scan as its rank,
        and a merged one its place in the tree, which is greater."""
        return CLUSTER * len(self.nodes)

    @property
    def clusters(self) -> np.ndarray:
        """The words, as [clusters, 4, rows, 16]."""
        return self.words.reshape(len(self.nodes), CHUNKS_IN_CLUSTER, -1, CHUNK)


def training_pixel_of(scan: Splats, tree: Tree | None) -> TrainingPixel:
    """Of a scan that may be linked."""
    return scan.traits.training_pixel or (tree and tree.training_pixel) or scan.training_pixel


def level_starts(count: int) -> list[int]:
    """The first cluster of each level, and then the number of clusters."""
    starts = [0]
    clusters = -(-count // CLUSTER)
    while clusters > 1:
        starts.append(starts[-1] + clusters)
        clusters = -(-clusters // 2)
    return [*starts, starts[-1] + 1]


def words_shape(count: int, rows: int) -> tuple[int, int, int]:
    return CHUNKS_IN_CLUSTER * level_starts(count)[-1], rows, CHUNK
