"""Adam, for only the splats that a view showed. The others keep their moments as they are."""

from typing import NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import LANES, Floats, Mask, floats, mask_bits, select, sqrt, store
from ..kernels.matrices import applied, rotation_of, transposed
from ..kernels.rows import field_at, put_triple, triple_at
from ..kernels.vector_math import clamp, dot, exp2, maximum, minimum, minus, scaled
from ..layout.packing import CHUNKS_IN_CLUSTER
from .projection_gradients import AREA, FINDINGS, FOUND_SHARE, Gradients
from .trainable import LOG2_E, LOG_SCALE, LOGIT, MOST_LOGIT, POSITION, ROTATION, scales_in

# exp2() holds this, and so does the fourth power of such a size in pixels.
_MOST_LOG_SCALE = 40.0
# How fast the two moments follow the gradient. A splat is in few views, so they follow faster than
# Adam's usual ones.
_MEAN_RATE, _SQUARE_RATE = 0.2, 0.05
# A gradient below this, which no picture would show, takes a smaller step.
_LEAST_GRADIENT = 1e-4
# A splat is in plain sight if it has this share of the pixels that it reaches, for each unit of its
# opacity. With nothing before it, it has about a fifth.
PLAIN_SIGHT = 0.02


class Moments(NamedTuple):
    """Each is [chunks, C + 1, 16]. The last row is the weight of all steps so far."""

    means: np.ndarray
    squares: np.ndarray


@kernel
def take_step(
    parameters: np.ndarray,
    moments: Moments,
    tallies: np.ndarray,
    gradients: Gradients,
    entries: tuple[int, int],
    rates: np.ndarray,
) -> None:
    """For a range of the clusters in view. It uses their gradients up.

    tallies: [chunks, FINDINGS, 16], which gain the findings.
    rates: [C] float32, each parameter's step. A position's is in the splat's own sizes.
    """
    for index in range(CHUNKS_IN_CLUSTER * entries[0], CHUNKS_IN_CLUSTER * entries[1]):
        findings = gradients.findings[index]
        is_shown = field_at(findings, AREA) > 0.0
        if not mask_bits(is_shown):
            continue
        entry, within = divmod(index, CHUNKS_IN_CLUSTER)
        chunk = CHUNKS_IN_CLUSTER * gradients.clusters[entry] + within
        for row in range(FINDINGS):
            gain = select(is_shown, field_at(findings, row), 0.0)
            store(tallies[chunk], LANES * row, field_at(tallies[chunk], row) + gain)
        own = Moments(moments.means[chunk : chunk + 1], moments.squares[chunk : chunk + 1])
        _step_chunk(parameters[chunk], own, gradients.parameters[index], findings, rates)


@helper
def _step_chunk(
    fields: np.ndarray,
    moments: Moments,
    gradients: np.ndarray,
    findings: np.ndarray,
    rates: np.ndarray,
) -> None:
    is_shown = field_at(findings, AREA) > 0.0
    opacity = 1.0 / (1.0 + exp2(-LOG2_E * field_at(fields, LOGIT)))
    # Adam takes whole steps for any gradient, so a splat behind a wall would wander.
    share_in_plain_sight = PLAIN_SIGHT * opacity * field_at(findings, AREA)
    sight = minimum(field_at(findings, FOUND_SHARE) / share_in_plain_sight, 1.0)

    # A splat moves along its own axes, so that a flat one stays on its surface while it slides.
    w, (x, y, z) = field_at(fields, ROTATION), triple_at(fields, ROTATION + 1)
    turn = rotation_of(w, x, y, z)
    sizes = scales_in(fields)
    longest = maximum(maximum(sizes[0], sizes[1]), sizes[2])
    along_axes = applied(transposed(turn), triple_at(gradients, POSITION))
    put_triple(gradients, POSITION, scaled(along_axes, longest))  # now in no unit of length

    count = len(fields)
    one = floats(1.0)
    mean_weight = _followed(moments.means, count, one, is_shown, _MEAN_RATE)
    square_weight = _followed(moments.squares, count, one, is_shown, _SQUARE_RATE)
    correction = sight * sqrt(square_weight) / mean_weight
    for column in range(count):
        gradient = field_at(gradients, column)
        mean = _followed(moments.means, column, gradient, is_shown, _MEAN_RATE)
        square = _followed(moments.squares, column, gradient * gradient, is_shown, _SQUARE_RATE)
        step = rates[column] * correction * mean / (sqrt(square) + _LEAST_GRADIENT)
        step = select(is_shown & (square < 1e30), step, 0.0)
        if column < LOG_SCALE:
            store(gradients, LANES * column, step * sqrt(sizes[column] * longest))
        else:
            store(fields, LANES * column, field_at(fields, column) - step)
    move = applied(turn, triple_at(gradients, POSITION))
    put_triple(fields, POSITION, minus(triple_at(fields, POSITION), move))
    _keep_in_range(fields)


@inline
def _followed(moments: np.ndarray, row: int, value: Floats, is_shown: Mask, rate: float) -> Floats:
    """A running mean, after it has taken in another value."""
    old = field_at(moments, row)
    new = select(is_shown, old + rate * (value - old), old)
    store(moments, LANES * row, new)
    return new


@inline
def _keep_in_range(fields: np.ndarray) -> None:
    store(fields, LANES * LOGIT, clamp(field_at(fields, LOGIT), -MOST_LOGIT, MOST_LOGIT))
    for column in range(LOG_SCALE, ROTATION):
        store(
            fields,
            LANES * column,
            clamp(field_at(fields, column), -_MOST_LOG_SCALE, _MOST_LOG_SCALE),
        )
    w, xyz = field_at(fields, ROTATION), triple_at(fields, ROTATION + 1)
    shortening = 1.0 / sqrt(w * w + dot(xyz, xyz))
    store(fields, LANES * ROTATION, w * shortening)
    put_triple(fields, ROTATION + 1, scaled(xyz, shortening))
