"""Give splats the crops and the look of the scans that they were taken from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..maths.morton import position_keys
from ..model.bake import left_by_crops
from ..model.splats import Instance, Splats

# A splat is still in its place if it is this near, for the size of the coordinates.
_IN_PLACE = 1e-5


class Origin(NamedTuple):
    name: str
    instance: Instance  # in the world
    rest: np.ndarray  # [n, 3], the rest position of each of its splats


def inherit(
    splats: Splats,
    rest: np.ndarray,
    places: Sequence[np.ndarray],
    origins: Sequence[Origin],
    own: Origin | None = None,
) -> Splats:
    """A splat is known by its rest position [N, 3]. None is dropped, so each keeps its index.

    places: matrices [4, 4], any of which may take a splat to where its origin has it. That tells
        duplicates apart, which share their rest positions.
    own: the scan that brought the others in. It keeps any splat that may be its own.
    """
    origins = [origin for origin in (own, *origins) if origin and len(origin.rest)]
    matches = [_matches(rest, origin.rest) for origin in origins]
    claims = np.array([match >= 0 for match in matches], bool).reshape(len(origins), len(rest))
    disputed = np.flatnonzero(claims.sum(axis=0) > 1)
    if len(disputed):
        points = splats.positions[disputed]
        is_in_place = claims[:, disputed] & [
            _is_in_place(points, places, origin.instance, match[disputed])
            for origin, match in zip(origins, matches, strict=True)
        ]
        claims[:, disputed] &= is_in_place | ~is_in_place.any(axis=0)

    weights = np.ones(len(rest), np.float32)
    sh = splats.sh
    owners = np.full(len(rest), -1)
    for index, (origin, match, claim) in enumerate(zip(origins, matches, claims, strict=True)):
        grade = origin.instance.grade
        its_weights = left_by_crops(origin.instance)[match] * grade.opacity
        for rival in np.unique(owners[claim & (owners >= 0)]):
            shared = claim & (owners == rival)
            is_alike = origins[rival].instance.grade == grade
            is_alike &= np.allclose(weights[shared], its_weights[shared], atol=0.01)
            if not (is_alike or origins[rival] is own):
                raise SplatError(
                    f"Nodes mix '{origins[rival].name}' and '{origin.name}', which differ only in "
                    "their crops or look. Keep them as instances, or use Join Scans"
                )
        rows = np.flatnonzero(claim & (owners < 0))
        owners[rows] = index
        weights[rows] = its_weights[rows]
        if grade.changes_colour and len(rows):
            sh = sh.copy() if sh is splats.sh else sh
            sh[rows] = grade.applied_to(sh[rows])
    if sh is splats.sh and (weights == 1).all():
        return splats
    return splats.replace(opacities=splats.opacities * weights, sh=sh)


def _is_in_place(
    points: np.ndarray, places: Sequence[np.ndarray], origin: Instance, rows: np.ndarray
) -> np.ndarray:
    """[n] bool: whether each point [n, 3] is where that row of the origin is."""
    theirs = origin.splats.positions[rows] @ origin.matrix[:3, :3].T + origin.matrix[:3, 3]
    tolerance = _IN_PLACE * (abs(theirs).max(axis=1) + np.median(abs(theirs)))
    misses = [abs(points @ place[:3, :3].T + place[:3, 3] - theirs).max(axis=1) for place in places]
    return np.min(misses, axis=0) <= tolerance


def _matches(positions: np.ndarray, among: np.ndarray) -> np.ndarray:
    """[N]: for each position, its row in `among`, or -1."""
    if np.array_equal(positions, among):  # as for a scan that was only bent
        return np.arange(len(positions))
    keys, known_keys = position_keys(positions), position_keys(among)
    order = known_keys.argsort()
    rows = order.take(known_keys[order].searchsorted(keys), mode="clip")
    return np.where(known_keys[rows] == keys, rows, -1)
