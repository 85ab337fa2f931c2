"""Trim to Shot."""

import math
from collections.abc import Generator
from typing import TYPE_CHECKING

import bpy
from bpy.props import FloatProperty
from bpy.types import Depsgraph, Object, PointCloud, Scene

from ..common.frames import keeping_the_frame
from ..common.runtime import runtime
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult, untyped
from ..scan.identify import cloud_of, is_linked, is_sequence, options_of, original_of
from .base import ScanOperator, make_scan_active, scan_of

if TYPE_CHECKING:
    from ...backend import Instance
    from ...backend.shot import Shot

# Where a shutter opens, in its own lengths from the frame's time.
_OPENINGS = {"START": 0.0, "CENTER": -0.5, "END": -1.0}
# Of the way through the shutter.
_SHUTTER = 0.0, 0.25, 0.5, 0.75, 1.0


class OBJECT_OT_tilesplat_trim(ScanOperator, SlowOperator):
    bl_idname = "object.tilesplat_trim"
    bl_label = "Trim to Shot"
    bl_description = (
        "Make a copy of the scan without the splats that the scene's camera never sees, in any "
        "frame. The original is hidden, and kept"
    )
    bl_options = {"UNDO"}

    margin: FloatProperty(
        name="Margin",
        description="Also keep what would show in a frame this much wider on each side, or after "
        "a small move of the camera",
        subtype="PERCENTAGE",
        default=5,
        min=0,
        max=50,
    )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        make_scan_active(context)
        return context.window_manager.invoke_props_dialog(self, confirm_text="Trim")

    def work(self, context: Context) -> Steps:
        from ...backend import SplatError
        from ...backend.editing.trimming import rows_of_file, seen_in
        from ..scan.attributes import read_attributes, write_attributes
        from .points import add_successor, keep_only, stored_splats

        scan = scan_of(context)
        if any(modifier.show_viewport or modifier.show_render for modifier in scan.modifiers):
            raise SplatError(f"Apply the modifiers of '{scan.name}' first, or remove them")
        is_in_one_file = is_linked(scan) and not is_sequence(scan)
        local = read_attributes(cloud_of(scan)) if is_in_one_file else stored_splats(scan)
        shots = yield from _shots_of(context, scan, local)
        margin = self.margin / 100
        shared = runtime()
        seen = yield Work("Trimming", lambda: seen_in(shots, margin, shared))
        if not seen.any():
            raise SplatError(f"The camera sees nothing of '{scan.name}' in any frame")
        if is_linked(scan):
            splats = yield Work("Reading the scan", lambda: rows_of_file(local.splats, seen))
            cloud = bpy.data.pointclouds.new("")
            write_attributes(cloud, splats, local.matrix)
        else:
            cloud = cloud_of(scan).copy()
            assert cloud
            keep_only(cloud, local, seen)
        copy = add_successor(context, scan, cloud)
        copy.name = cloud.name = f"{scan.name} Trimmed"
        options_of(copy).whole = options_of(scan).whole or cloud_of(scan)
        kept = int(seen.sum())
        return f"Left out {len(seen) - kept:,} splats that the camera never sees, and kept {kept:,}"


def _shutter_offsets(scene: Scene) -> list[float]:
    """From a frame's own time, and other than it."""
    if not scene.render.use_motion_blur:
        return []
    opening = _OPENINGS[scene.render.motion_blur_position]
    return [(opening + at) * scene.render.motion_blur_shutter for at in _SHUTTER if opening + at]


def _shots_of(
    context: Context, scan: Object, local: "Instance"
) -> Generator[Work, None, list["Shot"]]:
    """One for each time and each eye. It plays the scene, and then goes back to where it was."""
    scene = context.scene
    frames = sorted({*range(scene.frame_start, scene.frame_end + 1), scene.frame_current})
    shots = []
    with keeping_the_frame(scene):
        for index, frame in enumerate(frames):
            yield Work("Following the camera", progress=index / len(frames))
            scene.frame_set(frame)
            # As in a render, a marker changes no camera in mid-shutter.
            cameras = _cameras(context.evaluated_depsgraph_get())
            shots += _shots_now(context.evaluated_depsgraph_get(), cameras, scan, local)
            for offset in _shutter_offsets(scene):
                scene.frame_set(frame + math.floor(offset), subframe=offset % 1)
                shots += _shots_now(context.evaluated_depsgraph_get(), cameras, scan, local)
    return shots


def _cameras(depsgraph: Depsgraph) -> dict[str, Object]:
    """For each view."""
    from ...backend import SplatError
    from ..render.lens import camera_object, view_names

    scene = untyped(depsgraph.scene)
    if scene.camera is None:
        raise SplatError("The scene has no camera to trim to")
    return {view: original_of(camera_object(depsgraph, view)) for view in view_names(scene)}


def _shots_now(
    depsgraph: Depsgraph, cameras: dict[str, Object], scan: Object, local: "Instance"
) -> list["Shot"]:
    """Of the scan's own copies alone, so that moving anything else later leaves no hole."""
    from ...backend import SplatError
    from ...backend.shot import Moment, Shot
    from ..render import lens
    from ..scan.placed import ScanKey, scans_in

    def read(_key: ScanKey, _cloud: PointCloud, _stored: PointCloud | None) -> "Instance":
        return local

    scene = lens.evaluated_scene(depsgraph)
    if scan.hide_viewport:
        at = f"at frame {scene.frame_current}"
        raise SplatError(f"'{scan.name}' is disabled in viewports {at}. Enable it first")
    placed, broken = scans_in(
        depsgraph, read, lambda each: each == scan or not each.hide_render, scan
    )
    if broken:
        raise SplatError(". ".join(broken.values()))
    instances = [each.instance for each in placed]
    cameras = {view: camera.evaluated_get(depsgraph) for view, camera in cameras.items()}
    return [
        Shot(
            [Moment(0, lens.camera_from(camera, depsgraph, view), instances)],
            aperture=lens.aperture_from(camera, scene),
            panorama=lens.panorama_from(camera, scene.render),
        )
        for view, camera in cameras.items()
        if instances
    ]
