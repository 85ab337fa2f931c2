"""What a file says about a scan as a whole."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from .training_pixel import TrainingPixel

type Triple = tuple[float, ...]

USUAL_UP = (0.0, -1.0, 0.0)
Z_UP = (0.0, 0.0, 1.0)
ZERO = (0.0, 0.0, 0.0)
# Which way X, Y and Z point: Right or Left, Down or Up, Forward or Back.
INRIA_AXES = "RDF"


def triple(values: np.ndarray) -> Triple:
    """Plain floats, and no negative zero."""
    return tuple(float(value) + 0.0 for value in values)


def merged_comments(lists: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """Each file's in turn, without those that an earlier file had."""
    merged: list[str] = []
    for comments in dict.fromkeys(lists):
        earlier = set(merged)
        merged += [comment for comment in comments if comment not in earlier]
    return tuple(merged)


class MapPlace(NamedTuple):
    """Where a survey's scan is on the map, in the scan's own axes.

    shift: taken out of the file's positions, which float32 could not have held.
    offset: what the file says must be added to its positions.
    epsg: the code of the map's coordinate system, if the file gives one.
    """

    shift: Triple = ZERO
    offset: Triple = ZERO
    epsg: str = ""

    @property
    def is_known(self) -> bool:
        return self != MapPlace()

    @property
    def origin(self) -> np.ndarray:
        """[3] float64, the map coordinates of a splat whose position is zero."""
        return np.add(self.offset, self.shift)

    def origin_among(self, eyes: np.ndarray) -> np.ndarray:
        """[3], where a splat at zero is in the world of cameras that stand at eyes [N, 3].

        They may have the map's coordinates or the file's, and nothing says which but their places.
        """
        origins = np.array([self.shift, self.origin])
        distances = np.linalg.norm(np.median(eyes, axis=0) - origins, axis=1)
        return origins[distances.argmin()]

    def turned(self, turn: np.ndarray) -> Self:
        """turn: [4, 4], about the map's origin."""
        shift = triple(turn[:3, :3] @ self.shift)
        offset = triple(turn[:3, :3] @ self.offset)
        return self._replace(shift=shift, offset=offset)


class Provenance(NamedTuple):
    """How a scan lay in its file."""

    format: str = ""  # empty for a scan that was not read from one
    axes: str = INRIA_AXES  # the file's, from which the splats were turned into INRIA's
    says_up: bool = False


class Traits(NamedTuple):
    antialiased: bool = False  # trained with a filter that dims small splats
    up: Triple = USUAL_UP
    linear: bool = False  # its colours are linear light, and not sRGB
    notes: tuple[str, ...] = ()  # for the user: what of the file was left out
    comments: tuple[str, ...] = ()  # the file's own, which may hold a licence
    place: MapPlace = MapPlace()
    source: Provenance = Provenance()
    is_fleeting: bool = False  # it is drawn for a moment, which no tree would repay
    # The same for two scans that hold the same splats in the same order, wherever those are.
    lineage: bytes = b""
    training_pixel: TrainingPixel | None = None  # None until it has been stated or estimated
