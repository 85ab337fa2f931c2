"""How a file's scan stands in Blender's world, and the way back for an export.

A survey is too far away for Blender's float32, so the world's origin stands for a place on the map:
that of the survey's first tile.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np

from .axes import GLTF_AXES, upright_turn
from .traits import MapPlace, Traits, Triple, triple

# Blender's own glTF add-on puts a scan half a turn from where its INRIA axes would stand.
GLTF_HEADING = np.diag([-1.0, -1, 1, 1])
# Scans that are farther apart are not of one survey. Here, Blender places objects to a centimetre.
_SURVEY_SIZE = 100_000
# What Blender's float32 does to a location, as a share of it.
_ROUNDING = 2e-7


def standing_turn(traits: Traits) -> np.ndarray:
    """[4, 4], from a scan's axes to Blender's."""
    turn = upright_turn(traits.up)
    is_gltf = traits.source.format == "gltf" and traits.source.axes == GLTF_AXES
    return GLTF_HEADING @ turn if is_gltf else turn


class Site(NamedTuple):
    """A survey's scan in a scene. All of it is in the map's axes, which have Z up."""

    place: MapPlace
    turn: Triple  # the 16 numbers of the matrix from the scan's own axes
    anchor: Triple  # the map coordinates of the world's origin

    @classmethod
    def from_json(cls, data: list[Any]) -> Self:
        (shift, offset, epsg), turn, anchor = data
        return cls(MapPlace(tuple(shift), tuple(offset), epsg), tuple(turn), tuple(anchor))

    @property
    def to_map_axes(self) -> np.ndarray:
        return np.reshape(self.turn, (4, 4))

    @property
    def own_place(self) -> MapPlace:
        """In the scan's own axes."""
        return self.place.turned(np.linalg.pinv(self.to_map_axes))

    def moved(self, matrix: np.ndarray) -> Self:
        """After the scan's splats were moved within it, by a matrix [4, 4]."""
        return self._replace(turn=triple((self.to_map_axes @ np.linalg.pinv(matrix)).ravel()))

    def is_near(self, other: MapPlace) -> bool:
        return self.distance_to(other) < _SURVEY_SIZE

    def distance_to(self, other: MapPlace) -> float:
        """Infinite if they are on different maps, or if neither says where it is."""
        is_same_map = len({self.place.epsg, other.epsg} - {""}) < 2
        is_placed = self.place.origin.any() or other.origin.any()
        distance = float(np.linalg.norm(self.place.origin - other.origin))
        return distance if is_same_map and is_placed else np.inf


def site_among(
    traits: Traits, others: Iterable[tuple[Site, np.ndarray]]
) -> tuple[Site | None, np.ndarray]:
    """A new scan's site, and its matrix [4, 4] into the world.

    A tile goes beside the nearest one of its survey, wherever the user has put that.
    others: the scene's surveyed scans, each with the matrix from its splats into the world.
    """
    turn = standing_turn(traits)
    if not traits.place.is_known:
        return None, turn
    place = traits.place.turned(turn)
    site = Site(place, triple(turn.ravel()), triple(place.origin))
    near = [other for other in others if other[0].is_near(place)]
    if not near:
        return site, turn
    neighbour, to_world = min(near, key=lambda other: other[0].distance_to(place))
    step = translation(place.origin - neighbour.place.origin)
    from_map = to_world @ np.linalg.pinv(neighbour.to_map_axes)
    return site._replace(anchor=neighbour.anchor), from_map @ step @ turn


def way_back(site: Site, to_world: np.ndarray) -> np.ndarray:
    """[4, 4], from the world to the map's axes about the scan's own origin on the map.

    to_world: the scan's matrix. One that was not moved goes back exactly where it came from.
    """
    home = site.place.origin - site.anchor
    location = to_world[:3, 3]
    is_home = abs(location - home).max() <= _ROUNDING * abs(home).max()
    return translation(-(location if is_home else home))


def translation(move: np.ndarray) -> np.ndarray:
    matrix = np.eye(4)
    matrix[:3, 3] = move
    return matrix
