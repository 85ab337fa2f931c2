"""An order of splats that puts neighbours in space side by side."""

import numpy as np

# Twelve bits for each axis leave 28 of a 64-bit code for the splat's index.
_MORTON_BITS, _INDEX_BITS = 12, 28


def morton_order(positions: np.ndarray) -> np.ndarray:
    """The indices [N] that sort positions [N, 3] along a Morton curve."""
    if not len(positions):
        return np.empty(0, np.int32)
    if len(positions) > 1 << _INDEX_BITS:
        raise MemoryError(f"A scan holds at most {1 << _INDEX_BITS:,} splats")
    sample = positions[:: len(positions) // 4096 + 1].astype(np.float64)
    middle = np.median(sample, axis=0).astype(np.float32)
    radius = max(float(np.quantile(abs(sample - middle).max(axis=1), 0.8)), 1e-30)
    cells = np.arange(1 << _MORTON_BITS, dtype=np.uint64)
    spread = sum((cells >> bit & 1) << 3 * bit + _INDEX_BITS for bit in range(_MORTON_BITS))
    codes = np.arange(len(positions), dtype=np.uint64)
    for axis in range(3):
        # Cells are even across the subject and grow beyond it, out to the sky and the floaters.
        with np.errstate(over="ignore"):
            place = np.arctan((positions[:, axis] - middle[axis]) / (2 * radius)) / np.pi + 0.5
        codes |= np.take(spread, (place * (len(cells) - 1)).astype(np.int16)) << axis
    codes.sort()
    return (codes & (1 << _INDEX_BITS) - 1).astype(np.int32)
