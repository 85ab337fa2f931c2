"""Give splats the crops and the look of the scans that they were taken from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..maths.morton import position_keys
from ..model.adjustments import Grade
from ..model.bake import left_by_crops
from ..model.splats import Instance, Splats


class Origin(NamedTuple):
    instance: Instance
    rest: np.ndarray  # [n, 3], the rest position of each of its splats


class Inheritance(NamedTuple):
    weights: np.ndarray  # [N], what is left of each splat's opacity
    grades: list[tuple[np.ndarray, Grade]]  # rows, and their grade

    def applied_to(self, splats: Splats) -> Splats:
        """No splat is dropped, so that each keeps its index."""
        if not self.grades and (self.weights == 1).all():
            return splats
        sh = splats.sh.copy() if self.grades else splats.sh
        for rows, grade in self.grades:
            sh[rows] = grade.applied_to(sh[rows])
        return splats.replace(opacities=splats.opacities * self.weights, sh=sh)


def inheritance(rest: np.ndarray, origins: Sequence[Origin]) -> Inheritance:
    """A splat is known by its rest position [N, 3]. The first origin that has it is its own."""
    weights = np.ones(len(rest), np.float32)
    grades = []
    is_claimed = np.zeros(len(rest), bool)
    for instance, own_rest in origins:
        if is_claimed.all() or not len(own_rest):
            continue
        matches = _matches(rest, own_rest)
        rows = np.flatnonzero((matches >= 0) & ~is_claimed)
        is_claimed[rows] = True
        weights[rows] = left_by_crops(instance)[matches[rows]] * instance.grade.opacity
        if instance.grade.changes_colour and len(rows):
            grades.append((rows, instance.grade))
    return Inheritance(weights, grades)


def _matches(positions: np.ndarray, among: np.ndarray) -> np.ndarray:
    """[N]: for each position, its row in `among`, or -1."""
    if np.array_equal(positions, among):  # as for a scan that was only bent
        return np.arange(len(positions))
    keys, known_keys = position_keys(positions), position_keys(among)
    order = known_keys.argsort()
    rows = order.take(known_keys[order].searchsorted(keys), mode="clip")
    return np.where(known_keys[rows] == keys, rows, -1)
