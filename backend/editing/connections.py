"""Which splats lie beside each other, to grow a selection over."""

from weakref import WeakKeyDictionary

import numpy as np
from scipy.spatial import KDTree

from ..host.threads import on_all_cores
from ..kernels.jit import inline, kernel
from ..maths.morton import morton_order
from ..model.splats import Splats

_NEIGHBOURS = 12
# Two splats are joined across a gap of this many times the denser one's neighbourhood. So a floater
# is not joined to a wall, although the wall's splats are its nearest.
_GAP = 2.0
# Or if they overlap at this many standard deviations of their middle axes.
_TOUCH = 1.5

_links: WeakKeyDictionary[Splats, np.ndarray] = WeakKeyDictionary()


def connected(splats: Splats, selected: np.ndarray, shown: np.ndarray) -> np.ndarray:
    """[N] bool: all that a chain of shown splats joins to a selected one."""
    parts = np.arange(len(splats), dtype=np.int32)
    _join_parts(_links_of(splats), np.array(shown), parts)
    return np.isin(parts, parts[selected], kind="table")


@inline
def _first_of_part(parts: np.ndarray, splat: int) -> int:
    """It halves the path as it goes, which keeps later searches short."""
    while parts[splat] != splat:
        parts[splat] = parts[parts[splat]]
        splat = parts[splat]
    return splat


@kernel
def _join_parts(links: np.ndarray, shown: np.ndarray, parts: np.ndarray) -> None:
    """Union-find. parts: [N] int32, each splat's own index, and then its part's first splat's."""
    for splat in range(len(links)):
        for neighbour in links[splat]:
            if shown[splat] and shown[neighbour]:
                one, other = _first_of_part(parts, splat), _first_of_part(parts, neighbour)
                parts[max(one, other)] = min(one, other)
    for splat in range(len(parts)):
        parts[splat] = parts[parts[splat]]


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

    def search(piece: slice) -> None:
        found = tree.query(points[piece], width)
        distances[piece], nearest[piece] = (np.reshape(each, (-1, width)) for each in found)

    on_all_cores(search, len(points))
    spacings = distances[:, -1].copy()
    x, y, z = abs(splats.scales[order]).T
    widths = np.maximum(np.minimum(x, y), np.minimum(np.maximum(x, y), z))  # the middle ones
    links = np.empty_like(nearest)

    def link(piece: slice) -> None:
        gaps = _GAP * np.minimum(spacings[piece, None], spacings.take(nearest[piece]))
        touches = _TOUCH * (widths[piece, None] + widths.take(nearest[piece]))
        is_joined = distances[piece] <= np.maximum(gaps, touches)
        links[order[piece]] = np.where(is_joined, order.take(nearest[piece]), order[piece, None])

    on_all_cores(link, len(points))
    return links
