"""Take clusters from a queue, project those that start in a slab, and list the slab's chunks."""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline, kernel
from ...kernels.lanes import LANES, item, lane_numbers, load, lowest_bit, mask_bits, take_ticket
from ...layout.packing import CHUNKS_IN_CLUSTER
from ..culling import Culled
from ..slabs import FIRST_KEY
from .binning import Listed, Slab, is_in_slab, list_chunk
from .progress import FrameArrays, is_hidden
from .project import ACROSS, DOWN, ProjectedChunks, project

# Clusters that a thread takes at a time.
PIECE = 256
# In projected clusters: about 10 ms.
_EFFORT_BETWEEN_PAUSES = 1 << 14


class ClusterPass(NamedTuple):
    """One pass over the clusters in view."""

    slab: Slab
    projects: bool
    lists: bool
    tile_shift: int
    ticket: np.ndarray  # [1] int64, the next piece


@kernel
def take_clusters(
    culled: Culled,
    turn: ClusterPass,
    picture: FrameArrays,
    projected: ProjectedChunks,
    listed: Listed,
    chosen: np.ndarray,
    tally: np.ndarray,
) -> bool:
    """Returns False when the queue is empty, and True when it only pauses to be interrupted.

    chosen: [PIECE] int32, to work in. tally: [2] int64; gains the projected and the visible splats.
    """
    in_view = culled.in_view
    effort = 0
    while effort < _EFFORT_BETWEEN_PAUSES:
        start = PIECE * take_ticket(turn.ticket)
        if start >= len(in_view.owners):
            return False
        stop = min(start + PIECE, len(in_view.owners))
        if turn.projects:
            count = _choose(culled, start, stop, turn, picture, projected, chosen)
            for index in chosen[:count]:
                tally[0] += in_view.sizes[index]
            tally[1] += project(culled, chosen[:count], projected)
            effort += count
        if turn.lists:
            _list(culled, start, stop, turn, picture, projected, listed)
    return True


@helper
def _choose(
    culled: Culled,
    start: int,
    stop: int,
    turn: ClusterPass,
    picture: FrameArrays,
    projected: ProjectedChunks,
    chosen: np.ndarray,
) -> int:
    """Those clusters that start in the slab, and are not hidden. Returns how many."""
    in_view = culled.in_view
    count = 0
    for first in range(start, stop, LANES):
        keys = load(in_view.least_keys, first)
        starts = (keys >= turn.slab.start) & (keys < turn.slab.stop)
        lanes = mask_bits(starts & (lane_numbers() < stop - first))
        while lanes:
            index = first + lowest_bit(lanes)
            lanes &= lanes - 1
            across, down = item(in_view.across, index), item(in_view.down, index)
            # Under a budget, every back end chooses from all that is in view.
            if turn.lists and is_hidden(picture, across, down, item(in_view.nearness, index)):
                projected.greatest_keys[index] = FIRST_KEY
            else:
                chosen[count] = index
                count += 1
    return count


@helper
def _list(
    culled: Culled,
    start: int,
    stop: int,
    turn: ClusterPass,
    picture: FrameArrays,
    projected: ProjectedChunks,
    listed: Listed,
) -> None:
    slab = turn.slab
    for first in range(start, stop, LANES):
        reaches = load(culled.in_view.least_keys, first) < slab.stop
        greatest = load(projected.greatest_keys, first)
        reaches &= (greatest >= slab.start) & (greatest > FIRST_KEY)
        lanes = mask_bits(reaches & (lane_numbers() < stop - first))
        while lanes:
            index = first + lowest_bit(lanes)
            lanes &= lanes - 1
            for chunk in range(CHUNKS_IN_CLUSTER * index, CHUNKS_IN_CLUSTER * (index + 1)):
                if not is_in_slab(projected, chunk, slab):
                    continue
                across = _widened(
                    item(projected.extents, 4 * chunk + ACROSS), picture.layers.shape[2]
                )
                down = _widened(item(projected.extents, 4 * chunk + DOWN), picture.layers.shape[1])
                if not is_hidden(picture, across, down, item(culled.in_view.nearness, index)):
                    list_chunk(projected, chunk, turn.tile_shift, listed)


@inline
def _widened(pixels: int, size: int) -> int:
    """By a pixel on each side, because blending rounds in another way than the box did."""
    return max((pixels & 0xFFFF) - 1, 0) | min((pixels >> 16 & 0xFFFF) + 1, size - 1) << 16
