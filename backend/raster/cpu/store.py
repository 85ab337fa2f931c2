"""A scan as the CPU reads it: in Morton order, sixteen splats to a chunk, field by field."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ...splats import Splats
from .lanes import LANES

# The rows of a chunk's geometry.
POSITION, SCALE, ROTATION, LOG_OPACITY, GEOMETRY_ROWS = 0, 3, 6, 10, 11
_CACHE_LINE = 64
# Cells along each axis of the Morton grid. Three indices of ten bits fit in one 32-bit code.
_CELLS = 1024
# Splats that are rearranged at a time, so that an upload needs no second copy of the scan.
_PIECE = 1 << 14


class Stored(NamedTuple):
    geometry: np.ndarray  # [chunks, 11, 16] float32; the padding has no opacity
    sh: np.ndarray  # [chunks, 3 K, 16] float32
    sources: np.ndarray  # [chunks, 16] int32, each splat's index in its Splats


def aligned_empty(shape: tuple[int, ...], dtype: DTypeLike) -> np.ndarray:
    """A vector that straddles two cache lines costs two loads."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.empty(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(shape)


def store_splats(splats: Splats) -> Stored:
    count = len(splats)
    chunks = -(-count // LANES)
    sources = np.pad(_morton_order(splats.positions), (0, chunks * LANES - count), "edge")
    with np.errstate(divide="ignore"):
        log_opacities = np.log2(splats.opacities.clip(min=0))
    geometry = aligned_empty((chunks, GEOMETRY_ROWS, LANES), np.float32)
    sh = aligned_empty((chunks, 3 * splats.sh.shape[1], LANES), np.float32)
    for rows, values in (
        (geometry[:, POSITION:SCALE], splats.positions),
        (geometry[:, SCALE:ROTATION], splats.scales),
        (geometry[:, ROTATION:LOG_OPACITY], splats.rotations),
        (geometry[:, LOG_OPACITY:], log_opacities),
        (sh, splats.sh),
    ):
        for start in range(0, count, _PIECE):
            piece = values.take(sources[start : start + _PIECE], axis=0)
            piece = piece.reshape(-1, LANES, rows.shape[1])
            rows[start // LANES : (start + _PIECE) // LANES] = piece.swapaxes(1, 2)
    geometry[-1, LOG_OPACITY, count - (chunks - 1) * LANES :] = -np.inf
    return Stored(geometry, sh, sources.astype(np.int32).reshape(chunks, LANES))


def _morton_order(positions: np.ndarray) -> np.ndarray:
    """Indices [N] that put neighbours in space side by side. positions: [N, 3]."""
    # Far floaters would squeeze the subject into a few cells, so the grid spans only the bulk.
    low, high = np.quantile(positions[:: len(positions) // 4096 + 1], [0.02, 0.98], axis=0)
    cell = max((high - low).max() / _CELLS, 1e-30)
    spread = sum((np.arange(_CELLS, dtype=np.int64) >> bit & 1) << 3 * bit for bit in range(10))
    codes = np.arange(len(positions), dtype=np.int64)
    for axis in range(3):
        cells = ((positions[:, axis] - low[axis]) / cell).clip(0, _CELLS - 1).astype(np.int16)
        codes |= np.take(spread, cells) << 32 + axis
    codes.sort()
    return codes & 0xFFFFFFFF
