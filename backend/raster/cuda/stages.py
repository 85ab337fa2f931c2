"""The cuda back end's stages. Sorts and sums are torch's; its allocator keeps the buffers."""

import ctypes

import numpy as np
import torch
from torch import Tensor

from ...layout.packing import CLUSTER
from ..backend import Job
from ..culling import InView
from ..tensors import Binned, Canvas, Projected, Sorted, TensorBackend, group_by_tile
from .compile import MAKE_PAIRS, PROJECT, blend_kernel
from .launcher import Device, Launcher

# For kernels that have a thread for each item: eight warps.
_THREADS = 256
# The side of the largest square of pixels that one block blends.
_MAX_BLOCK_SIDE = 16


class CudaBackend(TensorBackend):
    name = "cuda"
    default_tile_size = 16
    max_pairs, pair_bytes = 1 << 25, 36

    def __init__(self, device: Device) -> None:
        super().__init__(device.memory)
        self.device_name, self.stopwatch = device.name, device.stopwatch
        self._launcher = Launcher(device)
        self._launcher.function(PROJECT)  # a card that cannot run it is known before it is chosen

    def project(self, job: Job, part: InView, out: Projected) -> None:
        view = np.ctypeslib.as_ctypes(np.hstack(part.view).astype(np.float32))
        count, fades = CLUSTER * len(part.clusters), part.fades if len(part.fades) else None
        scan = part.words, part.words.shape[1], part.clusters, fades, count
        sight = view, part.crops, len(part.crops), part.sh_degree, job.tile_size, part.first_rank
        self._launcher.launch(PROJECT, _grid_for(count), _THREADS, *scan, *sight, *out)

    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned:
        tiles, splats = torch.empty((2, len(pairs)), dtype=torch.int32, device=self.device)
        inputs = boxes, *order, len(order.splats), ctypes.c_int64(pairs.start), len(pairs)
        grid = _grid_for(len(pairs))
        self._launcher.launch(MAKE_PAIRS, grid, _THREADS, *inputs, job.tiles_across, tiles, splats)
        if job.tile_count < 1 << 15:
            tiles = tiles.short()  # half the passes of the radix sort
        return group_by_tile(tiles, splats, job.tile_count)

    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        layers, height, width = job.shape
        kernel = blend_kernel(layers, canvas.limits is not None, canvas.depths is not None)
        side = min(job.tile_size, _MAX_BLOCK_SIDE)
        grid = -(-width // side), -(-height // side)
        sizes = side, job.tile_size, job.tiles_across, width, height
        inputs = (
            records,
            *binned,
            *sizes,
            int(job.camera.orthographic),
            ctypes.c_float(job.stop_transmittance),
        )
        self._launcher.launch(kernel, grid, side * side, *inputs, *canvas)


def _grid_for(items: int) -> tuple[int, int]:
    return -(-items // _THREADS), 1
