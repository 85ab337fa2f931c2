"""The linear map that each splat's neighbourhood underwent.

A map is taken only where it fits. It is looked for in a whole run of splats, then among the
nearest, then from the neighbour that the splat went with, and last in ever larger patches. A splat
for which none fits has scattered, and keeps its shape.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..kernels.sorting import radix_sort
from ..maths.morton import morton_order
from .adoption import adopt_maps
from .motion import Motion
from .neighbours import MOST_ERROR, MOST_MISS, REACH, fit_maps
from .runs import find_runs
from .scatter import IDENTITY, LEAST_STRAIN, maps_of_scattered

# How far a splat may be from where a neighbour's map puts it, and have undergone that very map.
_EXACT_MISS = 5e-4
# A splat has moved alone if this share of those around it have a map.
_AMID = 0.65
# How far along the order a neighbour with that very map is looked for, round by round.
_EXACT_REACHES = REACH, 3 * REACH, 9 * REACH, 27 * REACH
# The search for exact maps ends when a round leaves this share of those that were unknown.
_LEAST_PROGRESS = 0.6


class LocalMaps(NamedTuple):
    maps: np.ndarray  # [N, 9] float32, row by row
    rows: np.ndarray  # the splats whose map may be other than the identity, in rising order
    is_in_run: np.ndarray  # [N] bool: moved with many others, by one and the same map


def local_maps(motion: Motion, order_of: Callable[[np.ndarray], np.ndarray]) -> LocalMaps:
    """The motion's positions are finite. order_of: as order_at_rest(), perhaps from a cache."""
    rest, current, magnitude, *_ = motion
    differs = rest != current
    is_moved = differs[:, 0] | differs[:, 1] | differs[:, 2]
    maps = np.empty((len(rest), 9), np.float32)
    maps[~is_moved] = IDENTITY
    is_in_run = np.zeros(len(rest), bool)
    find_runs(rest, current, np.flatnonzero(is_moved), magnitude, maps, is_in_run)
    is_known = is_in_run | ~is_moved
    if is_known.all() and (is_moved.all() or not is_moved.any()):
        return LocalMaps(maps, np.flatnonzero(is_moved), is_in_run)

    order = order_of(rest)
    _Search(motion, order, maps, is_known).run()
    places = _few_among(order, is_moved, 0.5)
    if len(places):  # those on the axis of a turn stay in place, and yet turn
        adopt_maps(rest, current, order, _EXACT_MISS, maps, is_moved.copy(), places)
        rows = order[places]
        is_moved[rows] = abs(maps[rows] - IDENTITY).max(axis=1) > LEAST_STRAIN
        maps[rows[~is_moved[rows]]] = IDENTITY
    return LocalMaps(maps, np.flatnonzero(is_moved), is_in_run)


class _Search:
    """Fills in the maps of the splats that are in no run."""

    def __init__(
        self, motion: Motion, order: np.ndarray, maps: np.ndarray, is_known: np.ndarray
    ) -> None:
        self._rest = motion.rest
        self._current = motion.current
        self._magnitude = motion.magnitude
        self._order = order
        self._maps = maps
        self._is_known = is_known

    def run(self) -> None:
        self._fit(self._unknown())
        # Joined scans lie within each other at rest, and mostly apart now.
        rows = self._unknown()
        self._fit(rows[morton_order(self._current.take(rows, axis=0), radix_sort)])
        # A splat that moved alone is of the part around it, however far it went.
        alone = _few_among(self._order, self._is_known, _AMID)
        adopt_maps(
            self._rest, self._current, self._order, np.inf, self._maps, self._is_known, alone
        )
        rows = self._unknown()
        rest, current = self._rest.take(rows, axis=0), self._current.take(rows, axis=0)
        self._maps[rows] = maps_of_scattered(rest, current, self._magnitude)

    def _fit(self, rows: np.ndarray) -> None:
        """Along a cut, the exact map of one side is better than one that roughly fits both."""
        believed = rows[self._fit_exactly(rows)]
        rough = believed[~self._is_known.take(believed)]
        rough_maps = self._maps.take(rough, axis=0)
        # Without the large pieces, the splats of a small one are each other's neighbours.
        while 0 < len(left := rows[~self._is_known.take(rows)]) < _LEAST_PROGRESS * len(rows):
            self._fit_exactly(rows := left)
        is_wanted = ~self._is_known.take(rough)
        self._maps[rough[is_wanted]] = rough_maps[is_wanted]
        self._is_known[rough] = True
        self._adopt(MOST_MISS)

    def _fit_exactly(self, rows: np.ndarray) -> np.ndarray:
        """Only exact maps become known. Returns which of the rows [n] have one that fits well."""
        is_believed, is_exact = fit_maps(
            self._rest, self._current, rows, self._magnitude, MOST_ERROR, self._maps
        )
        self._is_known[rows[is_exact]] = True
        wanting = np.count_nonzero(~self._is_known)
        for reach in _EXACT_REACHES:
            self._adopt(_EXACT_MISS, reach)
            wanted, wanting = wanting, np.count_nonzero(~self._is_known)
            if wanting >= _LEAST_PROGRESS * wanted:
                break
        return is_believed

    def _adopt(self, most_miss: float, reach: int = REACH) -> None:
        adopt_maps(
            self._rest,
            self._current,
            self._order,
            most_miss,
            self._maps,
            self._is_known,
            reach=reach,
        )

    def _unknown(self) -> np.ndarray:
        if self._is_known.all():
            return self._order[:0]
        return self._order[~self._is_known.take(self._order)]


def _few_among(order: np.ndarray, is_common: np.ndarray, least_share: float) -> np.ndarray:
    """The places in the order of the other splats, where over that share around them are common."""
    if is_common.all():
        return np.empty(0, np.int64)
    in_order = is_common[order]
    totals = np.cumsum(np.pad(in_order, (REACH + 1, REACH), "reflect"), dtype=np.int32)
    common_around = totals[2 * REACH + 1 :] - totals[: len(order)]
    return np.flatnonzero(~in_order & (common_around > least_share * 2 * REACH))
