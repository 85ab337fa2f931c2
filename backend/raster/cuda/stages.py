"""The cuda back end's stages. Sorts and sums are torch's; its allocator keeps the buffers."""

import ctypes

import numpy as np
import torch
from torch import Tensor

from ...splats import Splats
from ..backend import Job
from ..rules import RECORD_SIZE
from ..tensors import Binned, Canvas, Projected, Sorted, TensorBackend, group_by_tile
from ..view import view_of
from .compile import MAKE_PAIRS, PROJECT, blend_kernel
from .launcher import Device, Launcher

# For kernels that have a thread for each item: eight warps, which every card schedules well.
_THREADS = 256
# The side of the largest square of pixels that one block blends.
_MAX_BLOCK_SIDE = 16


class CudaBackend(TensorBackend):
    name = "cuda"
    default_tile_size = 16
    # About 1.2 GB while they are sorted.
    max_pairs = 1 << 25

    def __init__(self, device: Device) -> None:
        super().__init__(device.memory)
        self._launcher = Launcher(device)
        self._launcher.function(PROJECT)  # a card that cannot run it is known before it is chosen

    def upload(self, splats: Splats) -> Tensor:
        """[11 + 3 K, N] float32, in the row order of project.cu."""
        fields = splats.positions, splats.scales, splats.rotations, splats.opacities, splats.sh
        columns = [
            torch.tensor(field, device=self.device).reshape(len(field), -1) for field in fields
        ]
        return torch.cat([column.T for column in columns]).contiguous()

    def project(self, job: Job) -> Projected:
        total = sum(len(each.splats) for each in job.instances)
        out = Projected(
            records=self._empty(torch.float32, total, RECORD_SIZE),
            boxes=self._empty(torch.int32, total, 4),
            keys=self._empty(torch.int32, total),
            importance=self._empty(torch.float32, total),
        )
        first = 0
        for instance in job.instances:
            scan, count = self.uploaded(instance.splats), len(instance.splats)
            view = np.hstack(view_of(job.camera, instance.matrix)).astype(np.float32)
            degree = min(job.sh_degree, instance.splats.sh_degree)
            inputs = scan, count, np.ctypeslib.as_ctypes(view), degree, job.tile_size
            outputs = [tensor[first:] for tensor in out]
            self._launcher.launch(PROJECT, _grid_for(count), _THREADS, *inputs, *outputs)
            first += count
        return out

    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned:
        tiles, splats = (self._empty(torch.int32, len(pairs)) for _ in range(2))
        inputs = (
            boxes,
            *order,
            len(boxes),
            ctypes.c_int64(pairs.start),
            len(pairs),
            job.tiles_across,
        )
        self._launcher.launch(MAKE_PAIRS, _grid_for(len(pairs)), _THREADS, *inputs, tiles, splats)
        return group_by_tile(tiles, splats, job.tile_count)

    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        layers, height, width = job.shape
        kernel = blend_kernel(layers, canvas.limits is not None, canvas.depths is not None)
        side = min(job.tile_size, _MAX_BLOCK_SIDE)
        grid = -(-width // side), -(-height // side)
        sizes = side, job.tile_size, job.tiles_across, width, height
        inputs = records, *binned, *sizes, int(job.camera.orthographic)
        self._launcher.launch(kernel, grid, side * side, *inputs, *canvas)

    def _empty(self, dtype: torch.dtype, *shape: int) -> Tensor:
        return torch.empty(shape, dtype=dtype, device=self.device)


def _grid_for(items: int) -> tuple[int, int]:
    return -(-items // _THREADS), 1
