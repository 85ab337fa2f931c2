"""Find where a mesh passes through a scan. That line is a hard edge, and needs more samples."""

import numpy as np

from ...kernels.jit import inline, kernel
from ...model.camera import Window
from .sample_limits import is_one_surface
from .sampling import CELL, Sampling

# Along each side of a pixel. The line is then as straight as a mesh's own edge.
_SAMPLES = 4
# Contacts may take as many samples as the picture has pixels, and at least these.
_LEAST_BUDGET = 1 << 20
# A step in alpha from one pixel to the next that may be a cut.
_STEP = 0.2
# The share of its depth by which a mesh may be off the prepass's splats, and still touch them.
_NEAR = 0.1


def samples_for_contacts(
    layers: np.ndarray, limits: np.ndarray, window: Window, sampling: Sampling
) -> np.ndarray:
    """For each cell of the frame, what it needs along each side of a pixel; or 0 if it has that.

    layers: [L, h, w, 4], the window as it was drawn first. limits: [L, h, w].
    """
    is_contact = np.zeros(sampling.samples.shape, bool)
    for patch in sampling.patches:
        if patch.samples < _SAMPLES:
            rows, columns = (
                (max(own.start, whole.start) - whole.start, min(own.stop, whole.stop) - whole.start)
                for own, whole in zip(patch.window, window, strict=True)
            )
            corner = window[0].start, window[1].start
            _mark(layers, limits, rows, columns, corner, sampling.depth_ranges, is_contact)
    budget = max(limits[0].size, _LEAST_BUDGET)
    side = min(int(np.sqrt(budget / max(is_contact.sum() * CELL**2, 1))), _SAMPLES)
    return np.where(is_contact & (sampling.samples < side), side, 0)


@inline
def _is_cut(layers: np.ndarray, limits: np.ndarray, y: int, x: int, row: int, column: int) -> bool:
    """Between two neighbours, in front of one surface."""
    is_step = abs(layers[0, y, x, 3] - layers[0, row, column, 3]) > _STEP
    return is_step and is_one_surface(limits[0, y, x], limits[0, row, column], _NEAR)


@kernel
def _mark(
    layers: np.ndarray,
    limits: np.ndarray,
    rows: tuple[int, int],
    columns: tuple[int, int],
    corner: tuple[int, int],
    depth_ranges: np.ndarray,
    is_contact: np.ndarray,
) -> None:
    """rows, columns: ranges in the window. corner: of that in the frame."""
    _, height, width = limits.shape
    top, left = corner
    for y in range(*rows):
        for x in range(*columns):
            limit = limits[0, y, x]
            if limit == np.inf:
                continue
            below, right = min(y + 1, height - 1), min(x + 1, width - 1)
            is_cut_below = _is_cut(layers, limits, y, x, below, x)
            if not (is_cut_below or _is_cut(layers, limits, y, x, y, right)):
                continue
            nearest, farthest = depth_ranges[(top + y) // CELL, (left + x) // CELL]
            if nearest - _NEAR * abs(limit) < limit < farthest + _NEAR * abs(limit):
                # With the cells of the pixels that the filter spreads it to.
                for row in max(y - 1, 0), min(y + 2, height - 1):
                    for column in max(x - 1, 0), min(x + 2, width - 1):
                        is_contact[(top + row) // CELL, (left + column) // CELL] = True
