"""One frame's renders of the meshes, in the form in which splats are merged into them."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import numpy as np
from bpy.types import Scene

from ...backend.host.unfinished import scratch_folder_in
from ...backend.merge import Mist, Plate
from ...backend.merge.flat import with_reflections
from ...backend.merge.probe import Reach, reach_of
from ...backend.merge.veil import Veil, denoised, veil_of
from ...backend.model.camera import Window
from ...backend.shot import Take
from ..common.types import cycles_of
from .lens import frame_size, render_region
from .mist import MistCurve, mist_curve
from .pass_files import PassFile, no_room_in
from .rig import Rig
from .side_scenes import LIGHT_GROUP
from .sources import Side, Source

# In pixels, how far an engine spreads a sharp thing and a blurred one.
_SPREAD, _BLURRED_SPREAD = 2, 16
# Adaptive sampling may stop at about this many, when the probe is too dim for it to notice.
_FEWEST_ADAPTIVE_SAMPLES = 64


class Renders:
    """The scene's and its side scenes'. Each is saved when it is first needed, until close()."""

    def __init__(self, scene: Scene, rig: Rig) -> None:
        self.scene = scene
        self.rig = rig
        self.cancelled: Callable[[], bool] | None = None
        self._files: dict[int, PassFile] = {}
        self._mean_colours: dict[Source, np.ndarray] = {}
        self._cleanup = ExitStack()

    def file_of(self, scene: Scene, colour_management: str = "FOLLOW_SCENE") -> PassFile:
        uid = scene.session_uid
        if uid not in self._files:
            path = self._folder / f"{uid}.exr"
            self._files[uid] = PassFile(scene, path, self.cancelled, colour_management)
            self._cleanup.callback(self._files[uid].close)
        return self._files[uid]

    def has(self, source: Source, name: str) -> bool:
        if source.side and source not in self.rig.sides.scenes:
            return False
        file = self._file_for(source)
        return file.key(source.layer, source.view, name) in file.parts

    def read(self, source: Source, name: str, window: Window) -> np.ndarray:
        """[h, w, channels]. window: in the frame, and inside the render region."""
        file = self._file_for(source)
        rows, columns = window
        if file.size != frame_size(self.scene.render):  # it is cropped to the region
            top, left = (part.start for part in render_region(self.scene.render))
            rows = slice(rows.start - top, rows.stop - top)
            columns = slice(columns.start - left, columns.stop - left)
        return file.read(file.key(source.layer, source.view, name), (rows, columns))

    def mean_colour(self, source: Source, take: Take) -> np.ndarray:
        """[3], of all that is not clear in the render region. take: of any part of that."""
        if source not in self._mean_colours:
            bands = take.within(render_region(self.scene.render)).bands(0)
            parts = (self.read(source, "Combined", band.take.window) for band in bands)
            sums = np.sum(
                [np.nansum(part, axis=(0, 1), dtype=np.float64) for part in parts], axis=0
            )
            self._mean_colours[source] = sums[:3] / max(sums[3], 1e-9)
        return self._mean_colours[source]

    def close(self) -> None:
        self._cleanup.close()

    @cached_property
    def _folder(self) -> Path:
        temporary_folder = Path(tempfile.gettempdir())
        try:
            return self._cleanup.enter_context(scratch_folder_in(temporary_folder))
        except OSError as error:
            raise no_room_in(temporary_folder) from error

    def _file_for(self, source: Source) -> PassFile:
        return self.file_of(self.rig.sides.scenes[source] if source.side else self.scene)


class Plates:
    """Of one band of one view of one view layer. own_mist: the curve of the scene's own pass."""

    def __init__(
        self, renders: Renders, own: Source, take: Take, own_mist: MistCurve | None
    ) -> None:
        self._renders = renders
        self._own = own
        self._take = take
        self._own_mist = own_mist
        self._sides = renders.rig.sides

    def pixels(self, name: str, side: Side | None = None, group: int = 0) -> np.ndarray:
        source = self._own._replace(side=side, group=group)
        return self._renders.read(source, name, self._take.window)

    def mean_colour(self, side: Side) -> np.ndarray:
        return self._renders.mean_colour(self._own._replace(side=side), self._take)

    def has(self, name: str, side: Side | None = None) -> bool:
        return self._renders.has(self._own._replace(side=side), name)

    @cached_property
    def picture(self) -> np.ndarray:
        picture = self.pixels("Combined")
        if not self.has("Depth", Side.MIRRORS):
            return picture
        mirrored = self.pixels("Combined", Side.MIRRORS), self.depth(Side.MIRRORS)
        spread = _BLURRED_SPREAD if self._take.shot.is_blurred else _SPREAD
        return with_reflections(picture, self.own_depth, *mirrored, spread)

    @cached_property
    def own_depth(self) -> np.ndarray:
        return self.depth(None)

    @cached_property
    def solid(self) -> Plate:
        """With the depth and the mist that hide splats, and no picture."""
        side = None
        if self._renders.rig.needs.solid_depth and self.has("Depth", Side.DEPTH):
            side = Side.DEPTH
        depth = self.depth(side) if side else self.own_depth
        return Plate(np.empty(0), depth, self.mist(side), self._take.shot.is_blurred)

    @cached_property
    def reach(self) -> Reach:
        first = self.own_depth
        if self.has("Depth", Side.DEPTH):
            first = np.minimum(first, self.depth(Side.DEPTH))
        return reach_of(self.solid, first, self._renders.rig.needs.is_first_known)

    def mist(self, side: Side | None = None) -> Mist | None:
        curve = self._own_mist
        if side:
            curve = mist_curve(self._sides.scenes[self._own._replace(side=side)])
        if curve is None or not self.has("Mist", side):
            return None
        return Mist(self.pixels("Mist", side)[..., 0], *curve, self._take.ray_lengths)

    def veil(self, film_exposure: float) -> Veil | None:
        if self._own not in self._sides.probes:
            return None
        black = self.pixels("Combined", Side.PROBE)
        full_glow = self._sides.probe_glow * film_exposure
        if self._renders.rig.needs.white_probe:
            glow = (self.pixels("Combined", Side.WHITE_PROBE) - black)[..., :3]
            return veil_of(black, glow / full_glow)
        glow = self.pixels(f"Combined_{LIGHT_GROUP}", Side.PROBE)[..., :3]
        black[..., :3] -= glow
        through = glow / full_glow
        scene = self._renders.scene
        cycles = cycles_of(scene)
        if cycles.use_denoising:  # Cycles leaves light groups noisy
            samples = scene.view_layers[self._own.layer].samples or cycles.samples
            if cycles.use_adaptive_sampling:
                samples = min(samples, _FEWEST_ADAPTIVE_SAMPLES)
            through = denoised(through, samples)
        return veil_of(black, through)

    def depth(self, side: Side | None, group: int = 0) -> np.ndarray:
        depth = self.pixels("Depth", side, group)[..., 0]
        # Where it met nothing, Cycles writes 1e10 and EEVEE about the far plane.
        return np.where(depth < 0.999 * self._take.shot.camera.far, depth, np.inf)
