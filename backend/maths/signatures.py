"""Tell whether a splat's rotation or scale is still the one that it came with."""

import numpy as np

# No simple ratios, so that swapping or flipping components changes the sum.
_ROTATION_WEIGHTS = np.array([1, 0.7548777, 0.5698403, 0.4301597], np.float32)
_SCALE_WEIGHTS = _ROTATION_WEIGHTS[:3]
_ROUNDING = 1e-5


def signatures_of(rotations: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """[N, 2]. The first is at least 1, so zeros stand for a splat that has none."""
    # Not with @: BLAS's threads would go on spinning, beside those that deform the scan.
    turns = np.einsum("ni,i->n", rotations, _ROTATION_WEIGHTS)
    return np.column_stack([1 + abs(turns), np.einsum("ni,i->n", scales, _SCALE_WEIGHTS)])


def changed_since(
    signatures: np.ndarray, rotations: np.ndarray, scales: np.ndarray
) -> np.ndarray | None:
    """[N, 2] bool, for each splat's rotation and scale. None if none has changed."""
    now = signatures_of(rotations, scales)
    if np.array_equal(now, signatures):
        return None
    with np.errstate(all="ignore"):
        is_changed = (abs(now - signatures) > _ROUNDING * abs(signatures)) & (signatures[:, :1] > 0)
    return is_changed if is_changed.any() else None
