"""All that one view layer's splats need from the scene, taken as the user's engine sees it."""

from typing import NamedTuple

from bpy.types import Depsgraph, PointCloud, Scene

from ...backend import Instance, SplatError
from ...backend.shot import Moment, Shot
from ..common.types import cycles_of
from ..scan.attributes import read_attributes
from ..scan.backend_settings import backend_from, settings_from
from ..scan.colour import colour_setup
from ..scan.identify import original_of, settings_of
from ..scan.objects import PlacedScan, ScanKey, placed_scans
from .lens import (
    aperture_from,
    camera_from,
    camera_object,
    evaluated_scene,
    panorama_from,
    shutter_curve,
)

_MIST_EXPONENTS = {"QUADRATIC": 2.0, "LINEAR": 1.0, "INVERSE_QUADRATIC": 0.5}


class MistCurve(NamedTuple):
    start: float
    span: float
    exponent: float


class Snapshot:
    def __init__(self, depsgraph: Depsgraph, scans: list[PlacedScan], is_preview: bool) -> None:
        scene = evaluated_scene(depsgraph)
        camera = camera_object(depsgraph)
        if scene.render.use_multiview:
            raise SplatError("Scans cannot be rendered in stereo. Turn off Output > Stereoscopy")
        stored = settings_of(scene)
        self.settings = settings_from(stored, stored.viewport if is_preview else stored.render)
        self.backend = backend_from(stored)
        self.colour = colour_setup(scene, for_output=True)
        self.mist = _mist_curve(scene)
        self.has_motion_blur = scene.render.use_motion_blur
        self._scans = scans
        self._camera = original_of(camera)
        instances = [scan.instance for scan in scans]
        first = Moment(_time(scene), camera_from(camera, depsgraph), instances)
        self._moments = {first.time: first}
        self._shot = Shot(
            moments=[first],
            holdouts=tuple(scan.is_holdout for scan in scans),
            aperture=aperture_from(camera, scene),
            panorama=panorama_from(camera, scene.render),
            shutter_curve=shutter_curve(original_of(scene)),
            blur_samples=stored.render.blur_samples,
        )

    @property
    def shot(self) -> Shot:
        return self._shot._replace(moments=[self._moments[time] for time in sorted(self._moments)])

    def reuse_panorama_of(self, earlier: "Snapshot") -> None:
        """If it is equal, because it has worked out its faces already."""
        if earlier._shot.panorama == self._shot.panorama:
            self._shot = self._shot._replace(panorama=earlier._shot.panorama)

    def add_moment(self, depsgraph: Depsgraph) -> None:
        """For motion blur, the engine evaluates the scene at more times within the frame."""
        scene = evaluated_scene(depsgraph)
        time = _time(scene)
        if not self.has_motion_blur or time in self._moments:
            return
        known_data = {scan.key: scan.local for scan in self._scans}

        def read(key: ScanKey, cloud: PointCloud) -> Instance:
            return known_data.get(key) or read_attributes(cloud)

        moved = {scan.key: scan.instance for scan in placed_scans(depsgraph, read)}
        instances = []
        for scan in self._scans:
            is_blurred = scene.render.engine != "CYCLES" or cycles_of(scan.owner).use_motion_blur
            instances.append(moved.get(scan.key, scan.instance) if is_blurred else scan.instance)
        # Not the scene's camera of that time: a marker may have changed it in mid-shutter.
        camera = camera_from(self._camera.evaluated_get(depsgraph), depsgraph)
        self._moments[time] = Moment(time, camera, instances)


def take_snapshot(depsgraph: Depsgraph, is_preview: bool) -> Snapshot | None:
    """None if the layer shows no scan."""
    scans = [scan for scan in placed_scans(depsgraph) if not scan.is_indirect]
    return Snapshot(depsgraph, scans, is_preview) if scans else None


def _mist_curve(scene: Scene) -> MistCurve | None:
    if scene.world is None:
        return None
    mist = scene.world.mist_settings
    return MistCurve(mist.start, mist.depth, _MIST_EXPONENTS[mist.falloff])


def _time(scene: Scene) -> float:
    return scene.frame_current + scene.frame_subframe
