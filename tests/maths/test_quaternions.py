"""Turning ellipsoids, against the reference's matrices."""

from itertools import permutations, product

import numpy as np
import pytest

from support import reference
from tilesplat.backend.maths.quaternions import product_matrices
from tilesplat.backend.model.axes import upright_turn

QUATERNIONS = np.random.default_rng(0).normal(size=(5, 4))
QUATERNIONS /= np.linalg.norm(QUATERNIONS, axis=1, keepdims=True)


def test_every_swap_and_flip_of_axes_and_any_other_turn():
    flips = product(permutations(np.eye(3)), product((1, -1), repeat=3))
    before = reference.rotation_matrices(QUATERNIONS)
    for axes in [*(np.multiply(rows, signs) for rows, signs in flips), *before, *-before]:
        after = reference.rotation_matrices(QUATERNIONS @ product_matrices(axes[None])[0])
        assert after == pytest.approx(np.linalg.det(axes) * axes @ before)


@pytest.mark.parametrize("up", [(0, -1, 0), (0, 0, 1), (1, 0, 0), (0.3, -2, -1), (0, 0, -1)])
def test_a_scan_is_stood_up_by_the_smallest_turn(up):
    turn, unit = upright_turn(up)[:3, :3], np.divide(up, np.linalg.norm(up))
    assert turn @ unit == pytest.approx([0, 0, 1])
    assert np.trace(turn) == pytest.approx(1 + 2 * unit[2])  # 1 + 2 cos of its angle
