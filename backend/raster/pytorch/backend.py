"""The torch back end: the readable twin of each kernel, in tensor operations alone."""

import torch
from torch import Tensor

from ...layout.packing import CLUSTER
from ...model.stats import Stopwatch
from ..backend import Job
from ..culling import InView
from ..tensors import Binned, Canvas, Projected, Sorted, TensorBackend
from .binning import bin_tiles
from .blend import blend
from .project import project

# Projected at a time. Their temporaries take about 200 MB.
_CLUSTERS_AT_ONCE = 4096


class TorchBackend(TensorBackend):
    name = "torch"
    # It blends whole tiles, so small ones waste the least on pixels that a splat does not reach.
    default_tile_size = 8
    max_pairs, pair_bytes = 1 << 22, 72

    def __init__(self, device: str | None = None) -> None:
        """By default on any GPU that torch has: NVIDIA's, AMD's (ROCm), Apple's or Intel's."""
        best = torch.accelerator.current_accelerator(check_available=True)
        super().__init__(torch.device(device or best or "cpu"))
        namer = getattr(torch.get_device_module(self.device), "get_device_name", None)
        self.device_name = namer(self.device) if namer else self.device.type.upper()

    def stopwatch(self) -> Stopwatch:
        return Stopwatch(wait=torch.get_device_module(self.device).synchronize)

    def project(self, job: Job, part: InView, out: Projected) -> None:
        for first in range(0, len(part.clusters), _CLUSTERS_AT_ONCE):
            job.watcher.check()
            own = slice(first, first + _CLUSTERS_AT_ONCE)
            some = part._replace(clusters=part.clusters[own], fades=part.fades[own])
            for whole, piece in zip(out, project(some, job), strict=True):
                whole[first * CLUSTER :][: len(piece)] = piece

    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned:
        return bin_tiles(job, boxes, order, pairs)

    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        blend(job, records, binned, canvas)
