"""Pair each splat with the tiles of its box, in memory that follows the number of pairs."""

import torch
from torch import Tensor

from ..backend import Job
from .tensors import Binned, Sorted


def bin_tiles(job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned:
    """boxes: [N, 4], of which every tile is used. pairs: which of the frame's pairs to make."""
    ends = order.pair_ends
    starts = torch.cat([ends.new_zeros(1), ends[:-1]])
    counts = ends.clamp(pairs.start, pairs.stop) - starts.clamp(pairs.start, pairs.stop)
    # Counts of 2, 1, 3 give 0, 0, 1, 2, 2, 2.
    owners = torch.repeat_interleave(counts, output_size=len(pairs))  # [pairs]
    within = torch.arange(pairs.start, pairs.stop, device=ends.device) - starts[owners]
    splats = order.splats[owners]
    left, top, across, _ = boxes[splats].unbind(1)
    tiles = (top + within // across) * job.tiles_across + left + within % across
    return _group_by_tile(tiles.int(), splats, job.tile_count)


def _group_by_tile(tiles: Tensor, splats: Tensor, tile_count: int) -> Binned:
    """tiles, splats: [pairs], from front to back. The sort is stable, so each list stays so."""
    tiles, places = tiles.sort(stable=True)
    every_tile = torch.arange(tile_count + 1, dtype=tiles.dtype, device=tiles.device)
    return Binned(splats[places], torch.searchsorted(tiles, every_tile, out_int32=True))
