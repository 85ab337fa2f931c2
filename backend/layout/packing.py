"""A scan as every back end reads it: 120 bytes for a splat of degree 3.

Splats are in Morton order. Sixteen make a chunk, which is stored field by field so that one vector
load fetches a field of all sixteen. 64 make a cluster, the least that a frame draws or leaves out,
which has bounds.
"""

from dataclasses import dataclass

import numpy as np

from ..maths.sh import MAX_DEGREE, coefficient_count, dc_from_colour
from .rules import LOG2_MIN_ALPHA, SIGMAS_TO_BASE_2

CHUNK = 16
CLUSTER = 64
CHUNKS_IN_CLUSTER = CLUSTER // CHUNK
# The floats of a cluster's bounds: see Packed.
BOUNDS_SIZE = 8

# The rows of a chunk, each sixteen words of 32 bits.
#   SHAPE: the lower triangle, row by row, of the L for which L L^T is the covariance.
#   SOURCE: int32, the splat's index in its Splats. A merged splat has ~(64 crowd + its place in its
#       cluster), where 2^(crowd / CROWD_STEPS) multiplies its opacity when it shrinks to a dot.
#       Blur gives each tiny splat a dot's cover, so from afar a crowd covers more than its area.
#   SH: a row for each coefficient after the first, with red, green and blue as signed integers of
#       11, 11 and 10 bits from the top, in units of SH_STEP (blue: twice that). As the step follows
#       the splat's own largest coefficient, nothing can overflow. Degree 0 ends before SH_STEP.
# Where a scan's splats differ in their training pixels, two last rows have their sizes and angles.
POSITION, SHAPE, LOG_OPACITY, SOURCE, COLOUR, SH_STEP, SH = 0, 3, 9, 10, 11, 14, 15
CROWD_STEPS = 64
TRAINING_ROWS = 2
# SH_STEP is rounded up to this many, so that a graphics card can keep it exactly in 12 bits.
SH_STEP_MANTISSA_BITS = 4


@dataclass(frozen=True, eq=False)
class Packed:
    """words: [chunks, rows, 16] float32. The last cluster is padded with invisible splats.
    bounds: [clusters, 8] float32: the centres' box as middle and half size, how far any splat
        reaches from its centre, and the most standard deviations that any does. Both of those
        count one standard deviation at least.
    """

    words: np.ndarray
    bounds: np.ndarray

    @property
    def clusters(self) -> np.ndarray:
        """The words, as [clusters, 4, rows, 16]."""
        return self.words.reshape(len(self.bounds), CHUNKS_IN_CLUSTER, -1, CHUNK)

    @property
    def nbytes(self) -> int:
        return self.words.nbytes + self.bounds.nbytes


def rows_for(sh_degree: int, has_training_pixels: bool = False) -> int:
    rows = SH + coefficient_count(sh_degree) - 1 if sh_degree else SH_STEP
    return rows + TRAINING_ROWS * has_training_pixels


def training_rows_among(rows: int) -> int:
    """How many of a chunk's rows are training pixels. No two layouts have as many rows."""
    return 0 if rows in _PLAIN_ROWS else TRAINING_ROWS


def degree_of(words: np.ndarray) -> int:
    rows = words.shape[1]
    return _PLAIN_ROWS.index(rows - training_rows_among(rows))


# By the degree of the SH.
_PLAIN_ROWS = tuple(map(rows_for, range(MAX_DEGREE + 1)))


def unpacked_sh(fields: np.ndarray) -> np.ndarray:
    """The SH coefficients, [3 K, n] float32, of packed fields [rows, n]."""
    rgb = fields.view(np.int32)[SH : len(fields) - training_rows_among(len(fields))]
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


def bounds_of(fields: np.ndarray) -> np.ndarray:
    """[n / 64, 8], for each cluster: see Packed."""
    crowds = (~fields.view(np.int32)[SOURCE] // CLUSTER).clip(min=0).astype(np.float32)
    log_opacities = fields[LOG_OPACITY] + crowds / CROWD_STEPS
    sigmas = np.sqrt(((log_opacities - LOG2_MIN_ALPHA) / SIGMAS_TO_BASE_2**2).clip(min=1))
    # The root of the covariance's trace is no less than its longest axis.
    reach = sigmas * np.linalg.norm(fields[SHAPE:LOG_OPACITY], axis=0)
    runs = fields[POSITION:SHAPE].reshape(3, -1, CLUSTER)
    box = box_between(runs.min(axis=2).T, runs.max(axis=2).T)
    return np.column_stack([box, *(each.reshape(-1, CLUSTER).max(1) for each in (reach, sigmas))])


def box_between(low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """Corners [n, 3], to the middle and the half size [n, 6]."""
    low, high = low / 2, high / 2
    return np.hstack([low + high, high - low + 1e-6 * abs(low + high)])  # more, for the rounding
