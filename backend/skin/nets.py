"""A closed mesh around the solid part of a grid, by surface nets (Gibson, 1998).

The cells' corners are solid or not. Each edge from one kind to the other gives a quad, which joins
the four cells around that edge.
"""

from typing import NamedTuple

import numpy as np

from .cells import COVER, PLACE, Cells
from .grid import KEY_STEPS, distinct

_CORNERS = np.array(list(np.ndindex(2, 2, 2)))


class Net(NamedTuple):
    keys: np.ndarray  # [V] int64, in order: the cell of each vertex
    quads: np.ndarray  # [F, 4] int32, anticlockwise from outside


def net_of(cells: Cells, least_cover: float) -> Net | None:
    """None if no corner has that much cover."""
    solid = _solid_corners(cells, least_cover)
    if not len(solid):
        return None
    solid = _closed(solid)
    parts = []
    for axis in range(3):
        step, u, v = np.roll(KEY_STEPS, -axis)
        around = np.array([-u - v, -v, 0, -u])
        parts.append(solid[~_holds(solid, solid + step), None] + around)
        parts.append(solid[~_holds(solid, solid - step), None] - step + around[::-1])
    # By columns, each of which is in order, so that sorting and searching are quick.
    columns = np.concatenate(parts).T.ravel()
    keys = distinct(columns)
    return Net(keys, np.ascontiguousarray(keys.searchsorted(columns).reshape(4, -1).T, np.int32))


def _solid_corners(cells: Cells, least_cover: float) -> np.ndarray:
    """Their keys, in order. A cell shares its cover among its corners by where its mean lies."""
    covers = cells.sums[:, COVER]
    means = cells.sums[:, PLACE : PLACE + 3] / covers[:, None].clip(min=1e-30)
    keys = ((_CORNERS @ KEY_STEPS)[:, None] + cells.keys).ravel()
    shares = [covers * np.where(corner, means, 1 - means).prod(axis=1) for corner in _CORNERS]
    corners = distinct(keys)
    totals = np.bincount(corners.searchsorted(keys), np.concatenate(shares), len(corners))
    return corners[totals > least_cover]


def _closed(solid: np.ndarray) -> np.ndarray:
    """With gaps of up to two corners filled. A surface of faint layers is then one."""
    for step in KEY_STEPS:
        solid = distinct(np.concatenate([solid - step, solid, solid + step]))
    for step in KEY_STEPS:
        solid = solid[_holds(solid, solid - step) & _holds(solid, solid + step)]
    return solid


def _holds(ordered: np.ndarray, keys: np.ndarray) -> np.ndarray:
    return ordered.take(ordered.searchsorted(keys), mode="clip") == keys
