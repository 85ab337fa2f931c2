"""Give a splat whose own neighbourhood shows no one map that of the neighbour it went with."""

import numpy as np

from ..host.threads import on_all_cores
from ..kernels.jit import inline, kernel
from ..kernels.matrices import applied
from ..kernels.vector_math import Triple, dot, minus
from .neighbours import REACH

# Of two neighbours that foretell a splat's place as well, the nearer has the better map.
_NEARNESS = 0.01


def adopt_maps(
    rest: np.ndarray,
    current: np.ndarray,
    order: np.ndarray,
    most_miss: float,
    maps: np.ndarray,
    is_known: np.ndarray,
    places: np.ndarray | None = None,
    reach: int = REACH,
) -> None:
    """Fills in maps [N, 9] and is_known [N], for splats with a known neighbour in `order`.

    most_miss: how far a splat may be from where the neighbour's map puts it, for their distance.
    places: in the order, if only some of the unknown splats are meant.
    reach: the places on either side that are looked at.
    """
    if is_known.all() or not is_known.any():
        return
    was_known = is_known.take(order)
    wanting = np.flatnonzero(~was_known) if places is None else places

    def adopt_piece(piece: slice) -> None:
        _adopt(rest, current, order, was_known, wanting[piece], reach, most_miss, maps, is_known)

    on_all_cores(adopt_piece, len(wanting))


@kernel
def _adopt(
    rest: np.ndarray,
    current: np.ndarray,
    order: np.ndarray,
    was_known: np.ndarray,
    wanting: np.ndarray,
    reach: int,
    most_miss: float,
    maps: np.ndarray,
    is_known: np.ndarray,
) -> None:
    """was_known, wanting: by place in `order`."""
    for place in wanting:
        row = int(order[place])
        least_cost = np.inf
        for other_place in range(max(place - reach, 0), min(place + reach + 1, len(order))):
            if not was_known[other_place]:
                continue
            other = order[other_place]
            linear = _three(maps, other, 0), _three(maps, other, 3), _three(maps, other, 6)
            foretold = applied(linear, minus(_three(rest, row, 0), _three(rest, other, 0)))
            offset = minus(_three(current, row, 0), _three(current, other, 0))
            miss = minus(offset, foretold)
            cost = dot(miss, miss) + _NEARNESS * dot(offset, offset)
            is_too_far = dot(miss, miss) > most_miss**2 * dot(foretold, foretold)
            if cost < least_cost and not is_too_far:
                least_cost = cost
                is_known[row] = True
                for entry in range(9):
                    maps[row, entry] = maps[other, entry]


@inline
def _three(array: np.ndarray, row: int, column: int) -> Triple:
    return array[row, column], array[row, column + 1], array[row, column + 2]
