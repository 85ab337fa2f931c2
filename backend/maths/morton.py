"""An order of splats that puts neighbours in space side by side."""

from collections.abc import Callable

import numpy as np

from ..host.threads import on_all_cores

# Twelve bits for each axis leave 28 of a 64-bit code for the splat's index.
_MORTON_BITS, INDEX_BITS = 12, 28
# Large odd numbers, which mix a position's bits into all of one key's.
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)
# Positions whose temporaries fit the second-level cache.
_PIECE = 1 << 15


def position_keys(positions: np.ndarray) -> np.ndarray:
    """[N] uint64, the same for the same position [N, 3] float32, and all but never otherwise."""
    return positions.view(np.uint32) @ _MIXERS


def morton_order(
    positions: np.ndarray, sort: Callable[[np.ndarray, int], np.ndarray] | None = None
) -> np.ndarray:
    """The indices [N] that sort positions [N, 3] along a Morton curve.

    sort: a faster way to sort codes [N] uint64 that are in order below a given bit.
    """
    if not len(positions):
        return np.empty(0, np.int32)
    if len(positions) > 1 << INDEX_BITS:
        raise MemoryError(f"A scan holds at most {1 << INDEX_BITS:,} splats")
    sample = positions[:: len(positions) // 4096 + 1].astype(np.float64)
    middle = np.median(sample, axis=0).astype(np.float32)
    radius = max(float(np.quantile(abs(sample - middle).max(axis=1), 0.8)), 1e-30)
    cells = np.arange(1 << _MORTON_BITS, dtype=np.uint64)
    spread = sum((cells >> bit & 1) << 3 * bit + INDEX_BITS for bit in range(_MORTON_BITS))
    codes = np.arange(len(positions), dtype=np.uint64)

    def code_piece(piece: slice) -> None:
        for axis in range(3):
            # Cells are even across the subject and grow beyond it, out to the sky and the floaters.
            with np.errstate(over="ignore"):
                offsets = (positions[piece, axis] - middle[axis]) / (2 * radius)
            place = np.arctan(offsets) / np.pi + 0.5
            codes[piece] |= np.take(spread, (place * (len(cells) - 1)).astype(np.int16)) << axis

    on_all_cores(code_piece, len(positions), _PIECE)
    codes = sort(codes, INDEX_BITS) if sort else np.sort(codes)
    return codes.astype(np.int32) & (1 << INDEX_BITS) - 1
