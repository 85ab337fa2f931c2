"""The torch back end: the readable twin of each kernel, in tensor operations alone."""

import torch
from torch import Tensor

from ...splats import Splats
from ..backend import Job
from ..tensors import Binned, Canvas, Projected, Sorted, TensorBackend
from ..view import view_of
from .binning import bin_tiles
from .blend import blend
from .project import Stored, project


class TorchBackend(TensorBackend):
    name = "torch"
    # It blends whole tiles, so small ones waste the least on pixels that a splat does not reach.
    default_tile_size = 8
    # About 300 MB of indices.
    max_pairs = 1 << 22

    def __init__(self, device: str | None = None) -> None:
        best = torch.accelerator.current_accelerator(check_available=True)
        super().__init__(torch.device(device or best or "cpu"))

    def upload(self, splats: Splats) -> Stored:
        arrays = splats.positions, splats.scales, splats.rotations, splats.opacities, splats.sh
        return Stored._make(torch.tensor(array, device=self.device) for array in arrays)

    def project(self, job: Job) -> Projected:
        parts = [
            project(self.uploaded(each.splats), view_of(job.camera, each.matrix), job)
            for each in job.instances
        ]
        return Projected._make(torch.cat(column) for column in zip(*parts, strict=True))

    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned:
        return bin_tiles(job, boxes, order, pairs)

    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        blend(job, records, binned, canvas)
