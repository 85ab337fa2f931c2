"""Put a linear map of its own into each splat's SH, sixteen splats at a time.

In a direction d, a splat gets the colour that it had in the direction map^-1 d. That is exact for
a turn or a mirror, and the nearest that SH of the same degree can show for any other map.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ..host.threads import on_all_cores
from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import (
    LANES,
    Mask,
    floats,
    floats_at,
    item,
    load_triples,
    mask_bits,
    select,
    store,
)
from ..kernels.matrices import (
    Matrix,
    applied,
    changes_anything,
    cofactors,
    determinant,
    inner,
    times,
    transposed,
)
from ..kernels.rows import field_at, gather, matrix_at, put_triple, scatter, triple_at, work_space
from ..kernels.vector_math import Triple, chosen, normalised, plus, scaled
from ..maths.sh import C0, directional_basis

# Colours are compared in this many directions and their opposites: the corners of an icosahedron
# and a dodecahedron. Ten would be exact for a turn, but let a stretch depend on the axes.
_DIRECTIONS = 16
# The coefficients whose harmonics are the same in opposite directions: bands 0 and 2.
_IS_EVEN = np.array([True] + 3 * [False] + 5 * [True] + 7 * [False])
# Where things are in `fields`: 48 coefficients, 16 harmonics, then 6 colours for each direction.
_BASIS, _SAMPLES = 48, 64
# A map whose areas are this small, squared and for its lengths, leaves only a line or a point.
_COLLAPSED = 1e-10

_directional_basis = inline(directional_basis)


def turned_sh(maps: np.ndarray, coefficients: Sequence[np.ndarray]) -> np.ndarray:
    """[N, K, 3], from K arrays [N, 3] of a coefficient each. maps: [N, 9]."""
    count = len(maps)
    arrays = [np.ascontiguousarray(coefficient, np.float32) for coefficient in coefficients]
    addresses = np.array([array.ctypes.data for array in arrays], np.int64)
    directions, weights = _sampling(len(arrays))
    sh = np.empty((count, 3 * len(arrays)), np.float32)

    def turn_piece(piece: slice) -> None:
        rows = np.arange(piece.start, piece.stop)
        work = work_space(_SAMPLES + 6 * _DIRECTIONS)
        _turn(maps, rows, addresses, directions, weights, *work, sh)

    on_all_cores(turn_piece, count)
    return sh.reshape(count, len(arrays), 3)


@cache
def _sampling(count: int) -> tuple[np.ndarray, np.ndarray]:
    """Directions [D, 3], and the weights [K, D] that fit each coefficient to colours in them."""
    golden = (1 + 5**0.5) / 2
    corners = [(0, side, golden) for side in (1, -1)] + [
        (0, golden, side / golden) for side in (1, -1)
    ]
    directions = np.vstack(
        [*(np.roll(corners, axis, axis=1) for axis in range(3)), (1, 1, 1), *(1 - 2 * np.eye(3))]
    )
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    basis = np.column_stack([np.full(_DIRECTIONS, C0), *directional_basis(*directions.T)])
    weights = np.empty((count, _DIRECTIONS), np.float32)
    for is_of_part in _IS_EVEN[:count], ~_IS_EVEN[:count]:
        weights[is_of_part] = np.linalg.pinv(basis[:, :count][:, is_of_part])
    return directions.astype(np.float32), weights


@kernel
def _turn(
    maps: np.ndarray,
    rows: np.ndarray,
    addresses: np.ndarray,
    directions: np.ndarray,
    weights: np.ndarray,
    starts: np.ndarray,
    fields: np.ndarray,
    sh: np.ndarray,
) -> None:
    """rows: one after another."""
    for first in range(0, len(rows), LANES):
        gather(maps, rows, first, starts, fields)
        linear = matrix_at(fields, 0)
        back = transposed(cofactors(linear))
        back = times(back, select(determinant(linear) < 0.0, floats(-1), 1.0))
        size = inner(linear, linear)
        is_turned = changes_anything(linear) & (inner(back, back) > _COLLAPSED * size * size)
        _load_coefficients(addresses, rows[first], min(LANES, len(rows) - first), fields)
        if len(addresses) > 1 and mask_bits(is_turned):
            _sample(back, directions, len(addresses), fields)
            _refit(weights, is_turned, fields)
        scatter(sh, rows, first, starts, fields)


@helper
def _load_coefficients(addresses: np.ndarray, row: int, count: int, fields: np.ndarray) -> None:
    """Of `count` rows from that one on. Any further lanes repeat the last."""
    for index, address in enumerate(addresses):
        values = floats_at(address + 12 * row)
        if count == LANES:
            put_triple(fields, 3 * index, load_triples(values, 0))
            continue
        for channel in range(3):
            column = LANES * (3 * index + channel)
            for lane in range(LANES):
                fields[column + lane] = item(values, 3 * min(lane, count - 1) + channel)


@helper
def _sample(back: Matrix, directions: np.ndarray, count: int, fields: np.ndarray) -> None:
    """The odd and the even part of the old colour, where each direction came from."""
    zero = floats(0)
    for sample in range(_DIRECTIONS):
        x, y, z = directions[sample, 0], directions[sample, 1], directions[sample, 2]
        source = normalised(applied(back, (floats(x), floats(y), floats(z))))
        for index, harmonic in enumerate(_directional_basis(source[0], source[1], source[2])):
            store(fields, LANES * (_BASIS + 1 + index), harmonic)
        odd = _with_band((zero, zero, zero), 1, count, fields)
        even = _with_band(scaled(triple_at(fields, 0), C0), 2, count, fields)
        odd = _with_band(odd, 3, count, fields)
        put_triple(fields, _SAMPLES + 6 * sample, odd)
        put_triple(fields, _SAMPLES + 6 * sample + 3, even)


@inline
def _with_band(colour: Triple, band: int, count: int, fields: np.ndarray) -> Triple:
    """Plus what one band gives, if a splat of `count` coefficients has it."""
    if count > band * band:
        for coefficient in range(band * band, (band + 1) * (band + 1)):
            harmonic = field_at(fields, _BASIS + coefficient)
            colour = plus(colour, scaled(triple_at(fields, 3 * coefficient), harmonic))
    return colour


@helper
def _refit(weights: np.ndarray, is_turned: Mask, fields: np.ndarray) -> None:
    zero = floats(0)
    for coefficient in range(len(weights)):
        samples = _SAMPLES + 3 * _IS_EVEN[coefficient]
        fitted = zero, zero, zero
        for sample in range(_DIRECTIONS):
            colour = triple_at(fields, samples + 6 * sample)
            fitted = plus(fitted, scaled(colour, weights[coefficient, sample]))
        old = triple_at(fields, 3 * coefficient)
        put_triple(fields, 3 * coefficient, chosen(is_turned, fitted, old))
