"""The torch back end: the readable twin of each kernel, in tensor operations alone."""

import torch
from torch import Tensor

from ...splats import Splats
from ...stats import Stopwatch
from ..backend import Job
from ..tensors import Binned, Canvas, Projected, Sorted, TensorBackend
from ..view import view_of
from ..watcher import Watcher
from .binning import bin_tiles
from .blend import blend
from .project import Stored, project

# Splats that are projected at a time. Their temporaries take about 200 MB.
_PIECE = 1 << 18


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

    def upload(self, splats: Splats, watcher: Watcher) -> Stored:
        arrays = splats.positions, splats.scales, splats.rotations, splats.opacities, splats.sh
        return Stored._make(torch.tensor(array, device=self.device) for array in arrays)

    def project(self, job: Job, scans: list[Stored], stopwatch: Stopwatch) -> tuple[Projected, int]:
        out = Projected.empty(sum(len(scan.positions) for scan in scans), self.device)
        rank = 0
        for instance, scan in zip(job.instances, scans, strict=True):
            view = view_of(job.camera, instance.matrix)
            for fields in zip(*(field.split(_PIECE) for field in scan), strict=True):
                job.watcher.check()
                for whole, part in zip(out, project(Stored(*fields), view, job, rank), strict=True):
                    whole[rank : rank + len(part)] = part
                rank += len(fields[0])
        return out, rank

    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned:
        return bin_tiles(job, boxes, order, pairs)

    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        blend(job, records, binned, canvas)
