"""All that one view layer's splats need from the scene, taken as the user's engine sees it."""

from typing import Any

from ...backend import SplatError
from ...backend.shot import Moment, Shot
from ..common.choices import backend_from, settings_from
from ..common.colour import colour_setup
from ..scan.attributes import read_attributes
from ..scan.objects import PlacedScan, placed_scans
from .lens import aperture_from, camera_from, camera_object, panorama_from, shutter_curve

_MIST_EXPONENTS = {"QUADRATIC": 2.0, "LINEAR": 1.0, "INVERSE_QUADRATIC": 0.5}


class Snapshot:
    """For motion blur, the engine evaluates the scene at more times. note() takes those in."""

    def __init__(self, depsgraph: Any, scans: list[PlacedScan], is_preview: bool) -> None:
        scene, thing = depsgraph.scene_eval, camera_object(depsgraph)
        if scene.render.use_multiview:
            raise SplatError("Scans cannot be rendered in stereo. Turn off Output > Stereoscopy")
        panel, mist = scene.tilesplat, scene.world.mist_settings if scene.world else None
        self.settings = settings_from(panel, panel.viewport if is_preview else panel.render)
        self.backend, self.colour = backend_from(panel), colour_setup(scene, for_output=True)
        # The start, the span and the exponent.
        self.mist = (mist.start, mist.depth, _MIST_EXPONENTS[mist.falloff]) if mist else None
        self.has_motion_blur = scene.render.use_motion_blur
        self._scans, self._camera = scans, thing.original
        first = Moment(_time(scene), camera_from(thing, depsgraph), [s.instance for s in scans])
        self._moments = {first.time: first}
        self._shot = Shot(
            [first],
            tuple(scan.is_holdout for scan in scans),
            aperture_from(thing, scene),
            panorama_from(thing, scene.render),
            shutter_curve(depsgraph.scene),
            panel.render.blur_samples,
        )

    @property
    def shot(self) -> Shot:
        return self._shot._replace(moments=[self._moments[time] for time in sorted(self._moments)])

    def reuse(self, earlier: "Snapshot") -> None:
        """An equal panorama has worked out its faces already."""
        if earlier._shot.panorama == self._shot.panorama:
            self._shot = self._shot._replace(panorama=earlier._shot.panorama)

    def note(self, depsgraph: Any) -> None:
        time = _time(depsgraph.scene_eval)
        if not self.has_motion_blur or time in self._moments:
            return
        known = {scan.key: scan.local for scan in self._scans}
        now = placed_scans(depsgraph, lambda key, cloud: known.get(key) or read_attributes(cloud))
        moved = {scan.key: scan.instance for scan in now}
        is_cycles = depsgraph.scene_eval.render.engine == "CYCLES"
        instances = [
            scan.instance
            if is_cycles and not scan.owner.cycles.use_motion_blur
            else moved.get(scan.key, scan.instance)
            for scan in self._scans
        ]
        # Not the scene's camera of that time: a marker may have changed it in mid-shutter.
        thing = self._camera.evaluated_get(depsgraph)
        self._moments[time] = Moment(time, camera_from(thing, depsgraph), instances)


def take_snapshot(depsgraph: Any, is_preview: bool) -> Snapshot | None:
    """None if the layer shows no scan."""
    scans = [scan for scan in placed_scans(depsgraph) if not scan.is_indirect]
    return Snapshot(depsgraph, scans, is_preview) if scans else None


def _time(scene: Any) -> float:
    return scene.frame_current + scene.frame_subframe
