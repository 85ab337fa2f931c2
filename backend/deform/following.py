"""Splats whose shapes and SH follow their positions."""

from collections.abc import Sequence

import numpy as np
import xxhash

from .maps import local_maps
from .motion import Motion
from .order import order_at_rest
from .reshape import reshape
from .scatter import LEAST_STRAIN
from .turning import turned_sh

# An animated scan has the same rest positions in every frame. Each order is 4 bytes a splat.
_ORDERS_KEPT = 4
_orders: dict[bytes, np.ndarray] = {}


def follow(
    motion: Motion, scales: np.ndarray, rotations: np.ndarray, coefficients: Sequence[np.ndarray]
) -> np.ndarray:
    """Changes scales [N, 3] and rotations [N, 4], both float32, and returns the SH [N, K, 3].

    coefficients: K arrays [N, 3].
    """
    rest, current = _finite(motion.rest, motion.current)
    with np.errstate(all="ignore"):  # a map that overflows is not believed
        maps, rows, is_in_run = local_maps(Motion(rest, current, motion.magnitude), _kept_order)
    if motion.is_users is None:
        reshape(maps, rows, scales, rotations)
    else:
        is_users = motion.is_users & (motion.users_outrank_runs | ~is_in_run)[:, None]
        if not motion.users_outrank_runs:
            # No modifier is left to tell a transform that was applied from the bend on top of it.
            bent = maps[is_users[:, 1]]
            growth = np.median(_growths(bent)) if len(bent) else 1
            scales[is_users[:, 1]] *= growth if abs(growth - 1) > LEAST_STRAIN else 1
        _reshape_but_users(maps, rows, is_users, scales, rotations)
    return turned_sh(maps, coefficients)


def _reshape_but_users(
    maps: np.ndarray,
    rows: np.ndarray,
    is_users: np.ndarray,
    scales: np.ndarray,
    rotations: np.ndarray,
) -> None:
    has_rotation, has_scale = is_users.T
    users_rotations = rotations[has_rotation]
    users_scales = scales.copy()
    reshape(maps, rows, scales, rotations)
    rotations[has_rotation] = users_rotations
    # The map's stretches belong to other axes than the user's, so they take its mean.
    grows = has_rotation & ~has_scale
    scales[grows] = users_scales[grows] * _growths(maps[grows])[:, None]
    scales[has_scale] = users_scales[has_scale]


def _growths(maps: np.ndarray) -> np.ndarray:
    return np.cbrt(abs(np.linalg.det(maps.reshape(-1, 3, 3))))


def _finite(rest: np.ndarray, current: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A splat without a place counts as one that stayed at the origin."""
    if np.isfinite(np.vdot(rest, current)):
        return rest, current
    is_placed = (np.isfinite(rest) & np.isfinite(current)).all(axis=1, keepdims=True)
    return np.where(is_placed, rest, 0), np.where(is_placed, current, 0)


def _kept_order(rest: np.ndarray) -> np.ndarray:
    key = xxhash.xxh3_128_digest(rest.data)
    order = _orders.pop(key, None)
    if order is None:
        order = order_at_rest(rest)
    _orders[key] = order
    for oldest in list(_orders)[:-_ORDERS_KEPT]:
        _orders.pop(oldest, None)
    return order
