"""All that one view layer's splats need from the scene, taken as the user's engine sees it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from bpy.types import Depsgraph, Object, PointCloud, Scene

from ...backend import Camera, Instance, Renderer, Watcher
from ...backend.merge import ViewTransform
from ...backend.merge.passes import Label
from ...backend.model.bake import baked
from ...backend.model.lighting import Lighting
from ...backend.shot import Moment, Shot, Take
from ...backend.skin.skin import Skin
from ..common.runtime import renderer_for, runtime
from ..common.types import cycles_of
from ..scan.attributes import read_attributes
from ..scan.backend_settings import backend_from, settings_from
from ..scan.colour import colour_setup, view_transform
from ..scan.eyes import skin_order_of
from ..scan.identify import original_of, settings_of
from ..scan.placed import PlacedScan, ScanKey, placed_scans
from .lens import (
    aperture_from,
    camera_from,
    camera_object,
    evaluated_scene,
    panorama_from,
    render_region,
    shutter_curve,
    view_names,
)
from .lighting_plan import LightingPlan
from .mist import mist_curve

# Stands for a film exposure of 0, which cannot be divided by.
_LEAST_EXPOSURE = 1e-6


class _Seen(NamedTuple):
    """The scene at one time."""

    cameras: dict[str, Camera]  # for each view, and under "" the one between the eyes
    instances: list[Instance]  # for each scan


class Snapshot:
    def __init__(
        self, depsgraph: Depsgraph, scans: list[PlacedScan], is_preview: bool, plan: LightingPlan
    ) -> None:
        scene = evaluated_scene(depsgraph)
        stored = settings_of(scene)
        self.settings = settings_from(scene, stored.viewport if is_preview else stored.render)
        self.colour = colour_setup(scene, for_output=True)
        is_cycles = scene.render.engine == "CYCLES"
        self.film_exposure = (
            max(cycles_of(scene).film_exposure, _LEAST_EXPOSURE) if is_cycles else 1
        )
        self.has_motion_blur = scene.render.use_motion_blur
        self.mist = mist_curve(scene)
        self._skin_orders = {
            scan.key: skin_order_of(scan, depsgraph) for scan in scans if scan.lighting.needs_skin
        }
        # With the lighting that the user asked for, and with that which this render can give.
        self.scans_as_set = scans
        self.scans = [scan._replace(lighting=self._possible(scan, plan)) for scan in scans]
        direct = [scan for scan in scans if not scan.is_indirect]
        self.labels = [_label(scan.source.evaluated_get(depsgraph)) for scan in direct]
        self._backend = backend_from(stored)
        self._region = render_region(scene.render)
        cameras = {view: camera_object(depsgraph, view) for view in ("", *view_names(scene))}
        # Not the scene's camera of each time: a marker may change it in mid-shutter.
        self._cameras = {view: original_of(camera) for view, camera in cameras.items()}
        self._time = _time(scene)
        self._seen = {self._time: self._see(depsgraph, [scan.instance for scan in scans])}
        self._shots = {
            view: Shot(
                moments=[],
                has_motion_blur=self.has_motion_blur,
                holdouts=tuple(scan.is_holdout for scan in direct),
                aperture=aperture_from(camera, scene),
                panorama=panorama_from(camera, scene.render),
                shutter_curve=shutter_curve(original_of(scene)),
                blur_samples=stored.render.blur_samples,
            )
            for view, camera in cameras.items()
        }

    @property
    def is_panorama(self) -> bool:
        return self._shots[""].panorama is not None

    @property
    def view_for_meshes(self) -> ViewTransform:
        """A mesh cannot glow with negative light."""
        return view_transform(self.colour._replace(allows_negative=False))

    def renderer(self, watcher: Watcher | None = None) -> Renderer:
        return renderer_for(self._backend, watcher or Watcher())

    def skin_of(self, scan: PlacedScan) -> Skin:
        return runtime().skins.wait_for(self._skin_orders[scan.key], Watcher())

    def take(self, view: str, watcher: Watcher) -> Take:
        """Of the scans that the camera sees, in the render region."""
        shot = self._shot(view, lambda scan: not scan.is_indirect)
        return Take(shot, self.renderer(watcher), self.settings, watcher, self._region)

    def take_for_sheets(self, is_wanted: Callable[[PlacedScan], bool]) -> Take:
        """Of the whole frame, from between the eyes."""
        return Take(self._shot("", is_wanted), self.renderer(), self.settings, Watcher())

    def take_for_mirrors(self, is_wanted: Callable[[PlacedScan], bool]) -> Take:
        """As take_for_sheets(), with all that was trimmed from the scans."""
        take = self.take_for_sheets(is_wanted)
        still = take.shot.still._replace(instances=[s.whole for s in self.scans if is_wanted(s)])
        return take.of(Shot([still]))

    def add_moment(self, depsgraph: Depsgraph) -> None:
        """For motion blur or the Vector pass, the engine evaluates the scene at more times."""
        scene = evaluated_scene(depsgraph)
        time = _time(scene)
        if time in self._seen:
            return
        known_data = {scan.key: scan.local for scan in self.scans if not _may_deform(scan, scene)}

        def read(key: ScanKey, cloud: PointCloud, stored: PointCloud | None) -> Instance:
            return known_data.get(key) or read_attributes(cloud, stored)

        moved = {scan.key: scan for scan in placed_scans(depsgraph, read)}
        instances = []
        for scan in self.scans:
            then = moved.get(scan.key) if _is_followed(scan, scene, "use_motion_blur") else None
            instances.append(_as_moved(scan, then) if then else scan.instance)
        self._seen[time] = self._see(depsgraph, instances)

    def _possible(self, scan: PlacedScan, plan: LightingPlan) -> Lighting:
        lighting = plan.allowed(scan.lighting)
        if lighting.needs_skin and self.skin_of(scan).is_empty:
            return Lighting(catches_shadows=lighting.catches_shadows and plan.has_proxy(scan))
        return lighting

    def _see(self, depsgraph: Depsgraph, instances: list[Instance]) -> _Seen:
        cameras = {
            view: camera_from(camera.evaluated_get(depsgraph), depsgraph, view)
            for view, camera in self._cameras.items()
        }
        return _Seen(cameras, instances)

    def _shot(self, view: str, is_wanted: Callable[[PlacedScan], bool]) -> Shot:
        wanted = [index for index, scan in enumerate(self.scans) if is_wanted(scan)]
        times = sorted(self._seen)
        moments = [
            Moment(time, cameras[view], [instances[index] for index in wanted])
            for time, (cameras, instances) in zip(
                times, map(self._seen.__getitem__, times), strict=True
            )
        ]
        return self._shots[view]._replace(moments=moments, now=times.index(self._time))


def take_snapshot(depsgraph: Depsgraph, is_preview: bool, plan: LightingPlan) -> Snapshot | None:
    """None if the layer has no scan."""
    scans = placed_scans(depsgraph)
    return Snapshot(depsgraph, scans, is_preview, plan) if scans else None


def _is_followed(scan: PlacedScan, scene: Scene, option: str) -> bool:
    """option: one of the switches that Cycles has for an object's motion blur."""
    has_switches = scene.render.engine == "CYCLES" and scene.render.use_motion_blur
    return not has_switches or getattr(cycles_of(scan.owner), option)


def _may_deform(scan: PlacedScan, scene: Scene) -> bool:
    """A sequence holds its file while the shutter is open: the next has other splats."""
    has_nodes = bool(scan.source.modifiers) and not scan.local.splats.traits.is_fleeting
    return has_nodes and _is_followed(scan, scene, "use_deform_motion")


def _as_moved(now: PlacedScan, then: PlacedScan) -> Instance:
    """The scan at another time, with the same splats as now, and in the same axes."""
    if then.instance.splats is now.instance.splats:
        return then.instance
    between_axes = np.linalg.pinv(now.local.matrix) @ then.local.matrix
    matrix = then.instance.matrix @ np.linalg.pinv(then.local.matrix) @ now.local.matrix
    splats = now.instance.splats
    # As in Cycles, points that come or go blur only with their object.
    if then.instance.splats.corresponds_to(splats):
        moved = baked(then.instance.splats, between_axes)
        splats = moved if len(moved) == len(splats) else splats
    return replace(then.instance, splats=splats, matrix=matrix)


def _label(scan: Object) -> Label:
    root = scan
    while root.parent:
        root = root.parent
    return Label(scan.name, root.name, scan.pass_index)


def _time(scene: Scene) -> float:
    return scene.frame_current + scene.frame_subframe
