"""Which splats lie beside each other, to grow a selection over."""

from weakref import WeakKeyDictionary

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..maths.morton import morton_order
from ..model.splats import Splats

_NEIGHBOURS = 12
# Two splats are joined across a gap of this many times the denser one's neighbourhood. So a floater
# is not joined to a wall, although the wall's splats are its nearest.
_GAP = 2.0
# Or if they overlap at this many standard deviations of their middle axes.
_TOUCH = 1.5
# Splats that are asked about at a time, to bound the memory.
_PIECE = 1 << 18

_links: WeakKeyDictionary[Splats, np.ndarray] = WeakKeyDictionary()


def connected(splats: Splats, selected: np.ndarray, shown: np.ndarray) -> np.ndarray:
    """[N] bool: all that a chain of shown splats joins to a selected one."""
    links = _links_of(splats)
    own = np.arange(len(splats), dtype=np.int32)[:, None]
    ends = np.where(shown[:, None] & shown[links], links, own).ravel()
    starts = np.arange(0, len(ends) + 1, links.shape[1])
    graph = csr_array((np.ones(len(ends)), ends, starts), shape=(len(splats), len(splats)))
    _, parts = connected_components(graph, directed=False)
    return np.isin(parts, parts[selected], kind="table")


def grown(splats: Splats, selected: np.ndarray, shown: np.ndarray, steps: int) -> np.ndarray:
    """[N] bool, with that many rings of shown neighbours. A negative number shrinks it."""
    links = _links_of(splats)
    inside = (selected if steps >= 0 else ~selected) & shown
    for _ in range(abs(steps)):
        reached = inside[links].any(axis=1)
        reached[links[inside]] = True
        inside |= reached & shown
    return selected | inside if steps >= 0 else selected & ~inside


def _links_of(splats: Splats) -> np.ndarray:
    """[N, k] int32: each splat's nearest, or the splat itself where one of those is too far."""
    if splats not in _links:
        _links[splats] = _find_links(splats)
    return _links[splats]


def _find_links(splats: Splats) -> np.ndarray:
    order = morton_order(splats.positions)  # in which the tree is searched several times faster
    points = splats.positions[order]
    tree = KDTree(points, balanced_tree=False, compact_nodes=False)
    width = min(_NEIGHBOURS + 1, len(points))
    distances = np.empty((len(points), width), np.float32)
    nearest = np.empty(distances.shape, np.int32)
    pieces = [slice(start, start + _PIECE) for start in range(0, len(points), _PIECE)]
    for piece in pieces:
        found = tree.query(points[piece], width, workers=-1)
        distances[piece], nearest[piece] = np.reshape(found, (2, -1, width))
    spacings = distances[:, -1].copy()
    widths = np.median(abs(splats.scales[order]), axis=1)
    links = np.empty_like(nearest)
    for piece in pieces:
        gaps = _GAP * np.minimum(spacings[piece, None], spacings[nearest[piece]])
        touches = _TOUCH * (widths[piece, None] + widths[nearest[piece]])
        is_joined = distances[piece] <= np.maximum(gaps, touches)
        links[order[piece]] = np.where(is_joined, order[nearest[piece]], order[piece, None])
    return links
