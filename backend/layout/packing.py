"""A scan as every back end reads it: 120 bytes for a splat of degree 3.

Splats are in Morton order. Sixteen make a chunk, which is stored field by field so that one vector
load fetches a field of all sixteen. 64 make a cluster, the least that a frame draws or leaves out.
512 make a group, which has bounds and is culled whole.
"""

from typing import NamedTuple

import numpy as np

from ..host.buffers import aligned_empty
from ..host.memory import require_memory
from ..host.watcher import Watcher
from ..maths.morton import morton_order
from ..maths.quaternions import rotation_matrices
from ..maths.sh import COEFFICIENT_COUNTS, coefficient_count, colour_from_dc, dc_from_colour
from ..model.splats import Splats
from .rules import LOG2_MIN_ALPHA, SIGMAS_TO_BASE_2

CHUNK = 16
CLUSTER = 64
GROUP = 512
CHUNKS_IN_CLUSTER = CLUSTER // CHUNK
# The floats of a group's bounds: see Packed.
BOUNDS_SIZE = 7

# The rows of a chunk, each sixteen words of 32 bits.
#   SHAPE: the lower triangle, row by row, of the L for which L L^T is the covariance.
#   SOURCE: int32, the splat's index in its Splats. A merged splat has ~(64 crowd + its place in its
#       cluster), where 2^(crowd / CROWD_STEPS) multiplies its opacity when it shrinks to a dot.
#       Blur gives each tiny splat a dot's cover, so from afar a crowd covers more than its area.
#   SH: a row for each coefficient after the first, with red, green and blue as signed integers of
#       11, 11 and 10 bits from the top, in units of SH_STEP (blue: twice that). As the step follows
#       the splat's own largest coefficient, nothing can overflow. Degree 0 ends before SH_STEP.
POSITION, SHAPE, LOG_OPACITY, SOURCE, COLOUR, SH_STEP, SH = 0, 3, 9, 10, 11, 14, 15
CROWD_STEPS = 64
_SH_STEPS = 1022  # even, and within 11 signed bits

# Splats that are packed at a time: their temporaries stay in the cache.
_PIECE = 32 * GROUP


class Packed(NamedTuple):
    words: np.ndarray  # [chunks, rows, 16] float32; the last group is padded with invisible splats
    bounds: np.ndarray  # [groups, 7] float32: the centres' box as middle and half size, then reach

    @property
    def nbytes(self) -> int:
        return self.words.nbytes + self.bounds.nbytes


def rows_for(sh_degree: int) -> int:
    return SH + coefficient_count(sh_degree) - 1 if sh_degree else SH_STEP


def degree_of(words: np.ndarray) -> int:
    return COEFFICIENT_COUNTS.index(max(words.shape[1] - SH, 0) + 1)


def pack(splats: Splats, watcher: Watcher) -> Packed:
    count = len(splats)
    rows = rows_for(splats.sh_degree)
    require_memory(4 * rows * count, f"Drawing {count:,} splats", "Import the scan as Linked")
    splats = splats.in_srgb()
    sources = morton_order(splats.positions)
    groups = -(-count // GROUP)
    words = aligned_empty((groups * GROUP // CHUNK, rows, CHUNK), np.float32)
    bounds = np.empty((groups, BOUNDS_SIZE), np.float32)
    for start in range(0, count, _PIECE):
        watcher.report("Preparing the scan", start / count)
        stop = start + _PIECE
        with np.errstate(all="ignore"):  # a splat that overflows is culled when it is projected
            fields = padded(fields_of_splats(splats, sources[start:stop]), GROUP)
            bounds[start // GROUP : stop // GROUP] = bounds_of(fields, GROUP)
        words[start // CHUNK : stop // CHUNK] = chunked(fields)
    return Packed(words, bounds)


def fields_of_splats(splats: Splats, sources: np.ndarray) -> np.ndarray:
    """The packed fields, [rows, n] float32, of the splats with these indices [n]."""

    def columns(values: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(values.take(sources, axis=0).reshape(len(sources), -1).T)

    shapes = _lower_triangle(columns(splats.scales), columns(splats.rotations))
    return fields_of(
        columns(splats.positions), shapes, splats.opacities[sources], sources, columns(splats.sh)
    )


def fields_of(
    positions: np.ndarray,
    shapes: np.ndarray,
    opacities: np.ndarray,
    sources: np.ndarray,
    sh: np.ndarray,
) -> np.ndarray:
    """The packed fields, [rows, n] float32. From [3, n], [6, n], [n], [n], [3 K, n]."""
    rows = rows_for(COEFFICIENT_COUNTS.index(len(sh) // 3))
    fields = np.empty((rows, len(sources)), np.float32)
    fields[POSITION:SHAPE], fields[SHAPE:LOG_OPACITY] = positions, shapes
    fields[LOG_OPACITY] = np.log2(opacities.clip(min=0))
    fields.view(np.int32)[SOURCE] = sources
    fields[COLOUR:SH_STEP] = colour_from_dc(sh[:3].astype(np.float64))
    if len(sh) > 3:
        step = fields[SH_STEP] = (abs(sh[3:]).max(axis=0) / _SH_STEPS).clip(min=1e-30)
        red, green, blue = (
            np.rint(sh[3 + channel :: 3] / (step * unit)).astype(np.int32)
            for channel, unit in enumerate((1, 1, 2))
        )
        fields.view(np.int32)[SH:] = red << 21 | (green & 0x7FF) << 10 | blue & 0x3FF
    return fields


def unpacked_sh(fields: np.ndarray) -> np.ndarray:
    """The SH coefficients, [3 K, n] float32, of packed fields [rows, n]."""
    rgb = fields.view(np.int32)[SH:]
    steps = np.stack([rgb >> 21, rgb << 11 >> 21, rgb << 22 >> 21], 1, dtype=np.float32)
    rest = steps.reshape(-1, fields.shape[1]) * (fields[SH_STEP] if len(rgb) else 1)
    return np.concatenate([dc_from_colour(fields[COLOUR:SH_STEP]), rest])


def padded(fields: np.ndarray, multiple: int) -> np.ndarray:
    """Filled up to a multiple with invisible copies of the last splat."""
    count = fields.shape[1]
    if count % multiple:
        fields = np.pad(fields.view(np.int32), [(0, 0), (0, -count % multiple)], "edge")
        fields = fields.view(np.float32)
        fields[LOG_OPACITY, count:] = -np.inf
    return fields


def chunked(fields: np.ndarray) -> np.ndarray:
    """[rows, n] to [n / 16, rows, 16]."""
    return np.ascontiguousarray(fields.reshape(len(fields), -1, CHUNK).swapaxes(0, 1))


def bounds_of(fields: np.ndarray, size: int) -> np.ndarray:
    """[n / size, 7], for each run of `size` splats: see Packed."""
    sigmas = np.sqrt((fields[LOG_OPACITY] - LOG2_MIN_ALPHA).clip(min=0)) / SIGMAS_TO_BASE_2
    # The root of the covariance's trace is no less than its longest axis.
    reach = sigmas * np.linalg.norm(fields[SHAPE:LOG_OPACITY], axis=0)
    runs = fields[POSITION:SHAPE].reshape(3, -1, size)
    box = box_between(runs.min(axis=2).T, runs.max(axis=2).T)
    return np.column_stack([box, reach.reshape(-1, size).max(axis=1)])


def box_between(low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """Corners [n, 3], to the middle and the half size [n, 6]."""
    low, high = low / 2, high / 2
    return np.hstack([low + high, high - low + 1e-6 * abs(low + high)])  # more, for the rounding


def _lower_triangle(scales: np.ndarray, rotations: np.ndarray) -> np.ndarray:
    """The SHAPE rows [6, n], from scales [3, n] and rotations [4, n].

    It turns the columns of R S. Factoring the covariance would round a needle's thickness away.
    """
    turns = np.moveaxis(rotation_matrices(rotations.T), 0, -1)  # [3, 3, n]
    axes = np.multiply(turns, scales, dtype=np.float32, order="C")
    for row, column in (0, 1), (0, 2), (1, 2):
        angle = np.arctan2(axes[row, column], axes[row, row])
        cos = np.cos(angle)
        sin = np.sin(angle)
        kept, cleared = axes[:, row].copy(), axes[:, column]
        axes[:, row] = cos * kept + sin * cleared
        axes[:, column] = cos * cleared - sin * kept
    return axes[np.tril_indices(3)]
