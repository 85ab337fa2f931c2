"""The maps of splats that have scattered. They follow only what whole patches of them did."""

import numpy as np

from .neighbours import NEIGHBOURS, fit_maps

IDENTITY = np.eye(3, dtype=np.float32).ravel()
# A map that changes no length by more than this is a turn.
LEAST_STRAIN = 0.03
# Larger patches average scatter away, so one that still shows some is left to the next size.
_MOST_PATCH_ERROR = 0.005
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
    strain = np.linalg.norm(maps.swapaxes(1, 2) @ maps - np.eye(3), axis=(1, 2)) / 2
    radius = np.median(np.linalg.norm(before[:, 0] - np.median(before[:, 0], axis=0), axis=1))
    stretch = np.linalg.norm(maps, axis=(1, 2))
    is_debris = (strain > LEAST_STRAIN) & (
        strain * radius < _GROWTH_OVER_SCATTER * scatter * stretch
    )
    maps[is_debris] = np.eye(3)
    return _for_members(maps.reshape(count, 9), len(rest))


def _maps_of_patches(rest: np.ndarray, current: np.ndarray, magnitude: float) -> np.ndarray:
    """[n, 9], for the patches with these centres [n, 3]."""
    maps = np.empty((len(rest), 9), np.float32)
    rows = np.arange(len(rest), dtype=np.int32)
    is_believed, _ = fit_maps(rest, current, rows, magnitude, _MOST_PATCH_ERROR, maps)
    if len(rest) // _PATCH > NEIGHBOURS:
        larger = _for_members(_maps_of_patches(_means(rest), _means(current), magnitude), len(rest))
        return np.where(is_believed[:, None], maps, larger)
    return np.where(is_believed[:, None], maps, IDENTITY)


def _means(points: np.ndarray) -> np.ndarray:
    """Of each whole patch."""
    patches = points[: len(points) // _PATCH * _PATCH].reshape(-1, _PATCH, 3)
    return np.full(_PATCH, 1 / _PATCH, np.float32) @ patches


def _for_members(maps: np.ndarray, count: int) -> np.ndarray:
    """[count, 9]. Those after the last whole patch go with it."""
    return maps.take(np.arange(count) // _PATCH, axis=0, mode="clip")
