"""One frame's renders of the meshes, in the form in which splats are merged into them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from bpy.types import Scene

from ...backend import SplatError
from ...backend.merge import (
    Mist,
    Plate,
    Split,
    TransparentSurfaces,
    find_edges,
    split_at_transparent_film,
    split_at_transparent_surfaces,
)
from ..common.types import cycles_of
from .passes import read_passes
from .side_scenes import Side
from .snapshot import Snapshot


class Source(NamedTuple):
    """Which render a pass is from."""

    layer: str
    side: Side | None = None  # None is the user's own scene


class Plates:
    def __init__(
        self,
        scene: Scene,
        sides: dict[Side, Scene],
        size: tuple[int, int],
        region: tuple[slice, slice],
        cancelled: Callable[[], bool],
    ) -> None:
        self._size = size
        self._region = region
        self._passes = {
            (Source(layer, side), name): pixels
            for side, rendered in {None: scene, **sides}.items()
            for (layer, name), pixels in read_passes(rendered, cancelled).items()
        }
        self._front_has_mist = Side.FRONT in sides and cycles_of(sides[Side.FRONT]).samples > 1
        self._film_shows_through_glass = (
            scene.render.engine == "CYCLES"
            and scene.render.film_transparent
            and cycles_of(scene).film_transparent_glass
            # A holdout has no alpha either, and must go on hiding splats.
            and not self._front_has_mist
        )

    def pixels(self, source: Source, name: str) -> np.ndarray:
        """A pass: [h, w, channels], of the render region alone."""
        pixels = self._passes.get((source, name))
        if pixels is None:
            raise SplatError(f"The render engine gave no {name} pass")
        height, width, _ = pixels.shape
        return pixels[self._region] if (width, height) == self._size else pixels

    def for_merging(self, layer: str, snapshot: Snapshot) -> tuple[Plate, Split, np.ndarray | None]:
        """The meshes, their pixels' surfaces, and their shadows on the scans: see merge()."""
        front = Source(layer, Side.FRONT)
        geometry = front if self._front_has_mist and self._has(front) else Source(layer)
        plate = self._plate(Source(layer), geometry, snapshot)
        if self._has(Source(layer, Side.BEHIND)):
            split = split_at_transparent_surfaces(plate, self._transparent(layer, snapshot))
        else:
            split = find_edges(plate)
        if self._film_shows_through_glass:
            split = split_at_transparent_film(plate, split)
        return plate, split, self._shadows(layer)

    def _shadows(self, layer: str) -> np.ndarray | None:
        source = Source(layer, Side.SHADOWS)
        if not self._has(source, "Shadow Catcher"):
            return None
        shadows = self.pixels(source, "Shadow Catcher")[..., :3]
        return np.nan_to_num(shadows, nan=1).clip(0, 1)  # light from meshes is mostly noise

    def _transparent(self, layer: str, snapshot: Snapshot) -> TransparentSurfaces:
        behind = Source(layer, Side.BEHIND)
        blended = None
        if self._has(Source(layer), "Transparent") and not self._front_has_mist:
            blended = self.pixels(Source(layer), "Transparent")[..., 3]
        front_depth = self._depth(Source(layer, Side.FRONT), snapshot)
        return TransparentSurfaces(self._plate(behind, behind, snapshot), front_depth, blended)

    def _has(self, source: Source, name: str = "Depth") -> bool:
        return (source, name) in self._passes

    def _plate(self, colour: Source, geometry: Source, snapshot: Snapshot) -> Plate:
        shot = snapshot.shot
        rows, columns = self._region

        def ray_lengths(y: np.ndarray, x: np.ndarray) -> np.ndarray | float:
            return shot.ray_lengths(y + rows.start, x + columns.start)

        mist = None
        if snapshot.mist and self._has(geometry, "Mist"):
            mist = Mist(self.pixels(geometry, "Mist")[..., 0], *snapshot.mist, ray_lengths)
        is_blurred = snapshot.has_motion_blur or shot.aperture is not None
        depth = self._depth(geometry, snapshot)
        return Plate(self.pixels(colour, "Combined"), depth, mist, is_blurred)

    def _depth(self, source: Source, snapshot: Snapshot) -> np.ndarray:
        depth = self.pixels(source, "Depth")[..., 0]
        # Where it met nothing, Cycles writes 1e10 and EEVEE about the far plane.
        return np.where(depth < 0.999 * snapshot.shot.camera.far, depth, np.inf)
