"""A scan as every back end reads it: 120 bytes for a splat of degree 3.

Splats are in Morton order. Sixteen make a chunk, which is stored field by field so that one vector
load fetches a field of all sixteen. 512 make a group, which has bounds and is culled whole.
"""

from typing import NamedTuple

import numpy as np

from ..morton import morton_order
from ..quaternions import rotation_matrices
from ..sh import C0
from ..splats import Splats
from .memory import aligned_empty
from .rules import MIN_ALPHA
from .watcher import Watcher

CHUNK = 16
GROUP = 512
CHUNKS_IN_GROUP = GROUP // CHUNK

# The rows of a chunk, each sixteen words of 32 bits.
#   SHAPE: the lower triangle, row by row, of the L for which L L^T is the covariance.
#   SOURCE: int32, the splat's index in its Splats.
#   SH: a row for each coefficient after the first, with red, green and blue as signed integers of
#       11, 11 and 10 bits from the top, in units of SH_STEP (blue: twice that). As the step follows
#       the splat's own largest coefficient, nothing can overflow. Degree 0 ends before SH_STEP.
POSITION, SHAPE, LOG_OPACITY, SOURCE, COLOUR, SH_STEP, SH = 0, 3, 9, 10, 11, 14, 15
_SH_STEPS = 1022  # even, and within 11 signed bits

# Splats that are packed at a time: their temporaries stay in the cache.
_PIECE = 32 * GROUP


class Packed(NamedTuple):
    words: np.ndarray  # [chunks, rows, 16] float32; the last group is padded with clear splats
    bounds: np.ndarray  # [groups, 7] float32: the centres' box as middle and half size, then reach


def pack(splats: Splats, watcher: Watcher) -> Packed:
    splats, count = splats.in_srgb(), len(splats)
    sources = np.pad(morton_order(splats.positions), (0, -count % GROUP), "edge")
    rows = SH + splats.sh.shape[1] - 1 if splats.sh_degree else SH_STEP
    words = aligned_empty((len(sources) // CHUNK, rows, CHUNK), np.float32)
    bounds = np.empty((len(sources) // GROUP, 7), np.float32)
    for start in range(0, count, _PIECE):
        watcher.report(f"Preparing the scan: {start / count:.0%}")
        stop = start + _PIECE
        with np.errstate(all="ignore"):  # a splat that overflows is culled when it is projected
            fields, bounds[start // GROUP : stop // GROUP] = _piece(
                splats, sources[start:stop], rows
            )
        fields[LOG_OPACITY, count - start :] = -np.inf
        words[start // CHUNK : stop // CHUNK] = fields.reshape(rows, -1, CHUNK).swapaxes(0, 1)
    return Packed(words, bounds)


def _piece(splats: Splats, sources: np.ndarray, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The fields [rows, n], and the bounds [n / 512, 7]."""

    def columns(values: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(values.take(sources, axis=0).reshape(len(sources), -1).T)

    positions, scales, sh = columns(splats.positions), columns(splats.scales), columns(splats.sh)
    opacities = splats.opacities[sources].clip(min=0)
    fields = np.empty((rows, len(sources)), np.float32)
    fields[POSITION:SHAPE] = positions
    fields[SHAPE:LOG_OPACITY] = _triangle(scales, columns(splats.rotations))
    fields[LOG_OPACITY] = np.log2(opacities)
    fields.view(np.int32)[SOURCE] = sources
    fields[COLOUR:SH_STEP] = 0.5 + C0 * sh[:3].astype(np.float64)
    if len(sh) > 3:
        step = fields[SH_STEP] = (abs(sh[3:]).max(axis=0) / _SH_STEPS).clip(min=1e-30)
        red, green, blue = (
            np.rint(sh[3 + channel :: 3] / (step * unit)).astype(np.int32)
            for channel, unit in enumerate((1, 1, 2))
        )
        fields.view(np.int32)[SH:] = red << 21 | (green & 0x7FF) << 10 | blue & 0x3FF

    reach = abs(scales).max(axis=0) * np.sqrt(2 * np.log(opacities / MIN_ALPHA).clip(min=0))
    grouped = positions.reshape(3, -1, GROUP)
    low, high = grouped.min(axis=2) / 2, grouped.max(axis=2) / 2
    half = high - low + 1e-6 * abs(low + high)  # a little more, for the middle's rounding
    return fields, np.vstack([low + high, half, reach.reshape(-1, GROUP).max(axis=1)]).T


def _triangle(scales: np.ndarray, rotations: np.ndarray) -> np.ndarray:
    """[3, n] and [4, n] to [6, n]. Turns the columns of R S, so that a needle stays thin."""
    axes = np.moveaxis(rotation_matrices(rotations.T), 0, -1) * scales  # [3, 3, n]
    for row, column in (0, 1), (0, 2), (1, 2):
        angle = np.arctan2(axes[row, column], axes[row, row])
        cos, sin = np.cos(angle), np.sin(angle)
        kept, cleared = axes[:, row], axes[:, column]
        axes[:, row], axes[:, column] = cos * kept + sin * cleared, cos * cleared - sin * kept
    return axes[np.tril_indices(3)]
