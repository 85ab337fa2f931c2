"""The frame loop of the two back ends that work on torch's tensors. Each supplies the stages."""

import math
from abc import abstractmethod
from typing import NamedTuple

import torch
from torch import Tensor

from ..frame import Frame
from ..lod.budget import over_budget
from .backend import Backend, Job


class Projected(NamedTuple):
    """All instances end to end, each in its scan's own order."""

    records: Tensor  # [N, 12] float32, see rules.py; anything for a culled splat
    boxes: Tensor  # [N, 4] int32: first tile's column and row, tiles across and down; 0 if culled
    keys: Tensor  # [N] int32, rising with depth
    importance: Tensor  # [N] float32, zero if culled


class Sorted(NamedTuple):
    """Splats from front to back. Their splat-tile pairs are numbered in this order."""

    splats: Tensor  # [N] int64
    pair_ends: Tensor  # [N] int64, the number of pairs up to and including each splat's


class Binned(NamedTuple):
    splats: Tensor  # [pairs] integers, tile by tile, and from front to back in each
    edges: Tensor  # [tiles + 1] int32, where each tile's list starts


class Canvas(NamedTuple):
    layers: Tensor  # [L, H, W, 4] float32, blended so far
    depths: Tensor | None  # [L, H, W] float32, premultiplied as the colours are
    limits: Tensor | None  # [L, H, W] float32


class TensorBackend(Backend):
    # A frame with more pairs than this is drawn in slabs, from front to back.
    max_pairs: int

    def __init__(self, device: torch.device) -> None:
        super().__init__()
        self.device = device

    @abstractmethod
    def project(self, job: Job) -> Projected: ...

    @abstractmethod
    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned: ...

    @abstractmethod
    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        """Blend the lists behind what the canvas holds."""

    @torch.no_grad()
    def draw(self, job: Job) -> Frame:
        limits = job.depth_limits
        canvas = Canvas(
            layers=self._zeros(*job.shape, 4),
            depths=self._zeros(*job.shape) if job.with_depth else None,
            limits=None if limits is None else torch.from_numpy(limits).to(self.device),
        )
        drawn = self._draw_splats(job, canvas) if job.instances else 0
        depths = canvas.depths
        if depths is not None:
            alpha = canvas.layers[..., 3]
            depths = torch.where(alpha > 0, depths / alpha, math.inf)
        return Frame(job.camera, canvas.layers, depths, drawn)

    def _zeros(self, *shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.float32, device=self.device)

    def _draw_splats(self, job: Job, canvas: Canvas) -> int:
        records, boxes, keys, importance = self.project(job)
        pair_counts = boxes[:, 2] * boxes[:, 3]
        if job.budget is not None and job.budget < len(keys):
            pair_counts.index_fill_(0, over_budget(importance, job.budget), 0)
        splats = keys.argsort(stable=True)
        order = Sorted(splats, pair_counts[splats].cumsum(0))
        drawn, total = torch.stack([(pair_counts > 0).sum(), order.pair_ends[-1]]).tolist()
        for first in range(0, total, self.max_pairs):
            pairs = range(first, min(first + self.max_pairs, total))
            self.blend(job, records, self.bin_tiles(job, boxes, order, pairs), canvas)
        return drawn


def group_by_tile(tiles: Tensor, splats: Tensor, tile_count: int) -> Binned:
    """tiles, splats: [pairs], from front to back. The sort is stable, so each list stays so."""
    tiles, places = tiles.sort(stable=True)
    every_tile = torch.arange(tile_count + 1, dtype=tiles.dtype, device=tiles.device)
    return Binned(splats[places], torch.searchsorted(tiles, every_tile, out_int32=True))
