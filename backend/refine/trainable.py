"""A scan as it is trained: its parameters, and the packed splats that they give."""

import math

import numpy as np

from ..formats.coding import sigmoid
from ..host.buffers import aligned_empty
from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import store
from ..kernels.rows import field_at, put_triple, triple_at
from ..kernels.vector_math import Triple, exp2, log2
from ..layout import packing
from ..layout.packer import put_colour, put_shape
from ..layout.packing import BOUNDS_SIZE, CHUNK, CHUNKS_IN_CLUSTER, CLUSTER, Packed
from ..maths.sh import COEFFICIENT_COUNTS
from ..model.splats import Splats

# The columns of a splat's parameters. The rotation is a quaternion of any length, and the opacity
# a logit. The SH are as in Splats.
POSITION, LOG_SCALE, ROTATION, LOGIT, SH = 0, 3, 6, 10, 11
LOG2_E = math.log2(math.e)
# An opacity of 0.9999, or of 1 less that. Beyond it, nothing changes in a picture.
MOST_LOGIT = 9.2
# A splat is no thinner than this share of its length, so that each scale has a logarithm.
_THINNEST = 1e-5


def parameters_of(splats: Splats) -> np.ndarray:
    """[N, SH + 3 K] float32."""
    scales = abs(splats.scales)
    scales = np.maximum(scales, _THINNEST * scales.max(axis=1, keepdims=True)).clip(min=1e-30)
    with np.errstate(divide="ignore"):
        opacities = splats.opacities.clip(0, 1)
        logits = np.log(opacities / (1 - opacities)).clip(-MOST_LOGIT, MOST_LOGIT)
    sh = splats.sh.reshape(len(splats), -1)
    return np.column_stack([splats.positions, np.log(scales), splats.rotations, logits, sh])


def splats_of(parameters: np.ndarray) -> Splats:
    """The reverse of parameters_of()."""
    with np.errstate(over="ignore"):
        return Splats(
            parameters[:, POSITION:LOG_SCALE],
            np.exp(parameters[:, LOG_SCALE:ROTATION]),
            parameters[:, ROTATION:LOGIT],
            sigmoid(parameters[:, LOGIT]),
            parameters[:, SH:].reshape(len(parameters), -1, 3),
        )


def in_chunks(rows: np.ndarray) -> np.ndarray:
    """[N, C] to [chunks, C, 16], in whole clusters that are filled up with the last row."""
    padded = np.pad(rows, [(0, -len(rows) % CLUSTER), (0, 0)], "edge")
    chunks = aligned_empty((len(padded) // CHUNK, rows.shape[1], CHUNK), np.float32)
    chunks[:] = padded.reshape(-1, CHUNK, rows.shape[1]).swapaxes(1, 2)
    return chunks


def in_rows(chunks: np.ndarray, count: int) -> np.ndarray:
    """The reverse of in_chunks()."""
    return chunks.swapaxes(1, 2).reshape(-1, chunks.shape[1])[:count]


class TrainableScan:
    """rows: see parameters_of(). Frames are fastest if neighbours in space are side by side.

    parameters: [chunks, C, 16]. After a change, `packed` is out of date until repack().
    """

    def __init__(self, rows: np.ndarray) -> None:
        self.count = len(rows)
        self.parameters = in_chunks(rows)
        chunks = len(self.parameters)
        ranks = np.arange(chunks * CHUNK).reshape(-1, CHUNK)
        self.parameters[:, LOGIT][ranks >= self.count] = -MOST_LOGIT  # too faint to be drawn
        self.sh_degree = COEFFICIENT_COUNTS.index((rows.shape[1] - SH) // 3)
        words = aligned_empty((chunks, packing.rows_for(self.sh_degree), CHUNK), np.float32)
        words.view(np.int32)[:, packing.SOURCE] = ranks
        self.packed = Packed(
            words, np.empty((chunks // CHUNKS_IN_CLUSTER, BOUNDS_SIZE), np.float32)
        )
        self.repack(np.arange(len(self.packed.bounds), dtype=np.int32))

    def repack(self, clusters: np.ndarray) -> None:
        """clusters: [G] int32. Several threads may each do their own."""
        words = self.packed.words
        _pack_clusters(self.parameters, clusters, words)
        shapes = words.reshape(-1, CHUNKS_IN_CLUSTER, *words.shape[1:])[
            clusters, :, : packing.COLOUR
        ]
        fields = shapes.transpose(2, 0, 1, 3).reshape(packing.COLOUR, -1)
        with np.errstate(all="ignore"):  # a splat that overflows is culled when it is projected
            self.packed.bounds[clusters] = packing.bounds_of(fields)

    def rows(self) -> np.ndarray:
        return in_rows(self.parameters, self.count)


@kernel
def _pack_clusters(parameters: np.ndarray, clusters: np.ndarray, words: np.ndarray) -> None:
    for cluster in clusters:
        for chunk in range(CHUNKS_IN_CLUSTER * cluster, CHUNKS_IN_CLUSTER * (cluster + 1)):
            _pack_chunk(parameters[chunk], words[chunk])


@helper
def _pack_chunk(fields: np.ndarray, chunk: np.ndarray) -> None:
    put_triple(chunk, packing.POSITION, triple_at(fields, POSITION))
    put_shape(chunk, field_at(fields, ROTATION), triple_at(fields, ROTATION + 1), scales_in(fields))
    odds_against = exp2(-LOG2_E * field_at(fields, LOGIT))
    store(chunk, CHUNK * packing.LOG_OPACITY, 0.0 - log2(1.0 + odds_against))
    put_colour(chunk, fields[SH:], len(fields) - SH)


@inline
def scales_in(fields: np.ndarray) -> Triple:
    x, y, z = triple_at(fields, LOG_SCALE)
    return exp2(LOG2_E * x), exp2(LOG2_E * y), exp2(LOG2_E * z)
