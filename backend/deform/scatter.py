"""The maps of splats that have scattered. They follow only what whole patches of them did."""

import numpy as np

from .neighbours import NEIGHBOURS, fit_maps

IDENTITY = np.eye(3, dtype=np.float32).ravel()
# A map that changes no length by more than this is a turn.
LEAST_STRAIN = 0.03
# Larger patches average scatter away, so one that still shows some is left to the next size.
_MOST_PATCH_ERROR = 0.005
# The patches, by their places before and after one, on which two maps for it are compared.
_WITNESSES = np.array([-12, -9, -6, -3, 3, 6, 9, 12])
# Noise never lets a map miss them by as little as this share of what the right one does.
_FAR_BETTER = 0.35
# Scatter of this share of the scan's size leaves no shape in which to see a turn.
_DISSOLVED = 0.15
# Debris is not turned by less than this, which is about 15 degrees.
_LEAST_TURN = 0.37
# Splats in a patch, and patches in one of the next size.
_PATCH = 16
# A patch has grown if that moved the scan's splats this many times as far as their scatter did.
_GROWTH_OVER_SCATTER = 4


def maps_of_scattered(rest: np.ndarray, current: np.ndarray, magnitude: float) -> np.ndarray:
    """[n, 9], for points in an order that keeps neighbours together."""
    count = len(rest) // _PATCH
    if count <= NEIGHBOURS:
        return np.broadcast_to(IDENTITY, (len(rest), 9))
    before, after = (
        points[: count * _PATCH].reshape(count, _PATCH, 3) for points in (rest, current)
    )
    maps = _maps_of_patches(_means(rest), _means(current), magnitude).reshape(count, 3, 3)
    # Debris that flies outwards spreads as a whole, and its pieces do not grow.
    misses = (after - after[:, :1]) - (before - before[:, :1]) @ maps.swapaxes(1, 2)
    scatter = np.sqrt(np.einsum("nki,nki->n", misses, misses) / (2 * _PATCH))
    scatter = scatter.clip(min=np.median(scatter))  # near an explosion's middle there is little
    strain = np.linalg.norm(maps.swapaxes(1, 2) @ maps - np.eye(3), axis=(1, 2)) / 2
    radius = np.median(np.linalg.norm(before[:, 0] - np.median(before[:, 0], axis=0), axis=1))
    stretch = np.linalg.norm(maps, axis=(1, 2))
    spreading = scatter * stretch.clip(min=1)
    is_debris = (strain > LEAST_STRAIN) & (strain * radius < _GROWTH_OVER_SCATTER * spreading)
    is_dissolved = scatter > _DISSOLVED * radius * stretch
    maps[is_debris] = _turns_of(maps[is_debris])
    maps[is_debris & is_dissolved] = np.eye(3)
    return _for_members(maps.reshape(count, 9), len(rest))


def _turns_of(maps: np.ndarray) -> np.ndarray:
    """[n, 3, 3]: the turn in each map, where that stands out from the noise."""
    is_new = np.diff(maps, axis=0, prepend=np.nan).any(axis=(1, 2))  # most are a larger patch's
    left, stretches, right = np.linalg.svd(np.nan_to_num(maps[is_new]))
    turns = left @ right
    is_even = 2 * stretches[:, 2] > stretches[:, 0]
    is_plain = is_even & (np.linalg.norm(turns - np.eye(3), axis=(1, 2)) > _LEAST_TURN)
    return np.where(is_plain[:, None, None], turns, np.eye(3))[is_new.cumsum() - 1]


def _maps_of_patches(rest: np.ndarray, current: np.ndarray, magnitude: float) -> np.ndarray:
    """[n, 9], for the patches with these centres [n, 3]."""
    maps = np.empty((len(rest), 9), np.float32)
    rows = np.arange(len(rest), dtype=np.int32)
    is_believed, _ = fit_maps(rest, current, rows, magnitude, _MOST_PATCH_ERROR, maps)
    larger = np.broadcast_to(IDENTITY, maps.shape)
    if len(rest) // _PATCH > NEIGHBOURS:
        larger = _for_members(_maps_of_patches(_means(rest), _means(current), magnitude), len(rest))
    # A rough map is better than a larger patch's that is plainly not of this part.
    is_better = _usual_miss(maps, rest, current) < _FAR_BETTER * _usual_miss(larger, rest, current)
    return np.where((is_believed | is_better)[:, None], maps, larger)


def _usual_miss(maps: np.ndarray, rest: np.ndarray, current: np.ndarray) -> np.ndarray:
    """[n]: how far each map puts some of the patches around it from where they are."""
    others = (np.arange(len(rest))[:, None] + _WITNESSES) % len(rest)
    foretold = (rest[others] - rest[:, None]) @ maps.reshape(-1, 3, 3).swapaxes(1, 2)
    return np.median(np.linalg.norm(current[others] - current[:, None] - foretold, axis=2), axis=1)


def _means(points: np.ndarray) -> np.ndarray:
    """Of each whole patch."""
    patches = points[: len(points) // _PATCH * _PATCH].reshape(-1, _PATCH, 3)
    return np.full(_PATCH, 1 / _PATCH, np.float32) @ patches


def _for_members(maps: np.ndarray, count: int) -> np.ndarray:
    """[count, 9]. Those after the last whole patch go with it."""
    return maps.take(np.arange(count) // _PATCH, axis=0, mode="clip")
