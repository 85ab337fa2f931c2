"""Follow the scene's camera through the frame range, as one scan sees it."""

import math
from collections.abc import Generator
from typing import TYPE_CHECKING

from bpy.types import Depsgraph, Object, PointCloud, Scene

from ..common.frames import keeping_the_frame
from ..common.slow import Work
from ..common.types import Context, untyped
from ..scan.identify import original_of

if TYPE_CHECKING:
    from ...backend import Instance
    from ...backend.shot import Shot

# Where a shutter opens, in its own lengths from the frame's time.
_OPENINGS = {"START": 0.0, "CENTER": -0.5, "END": -1.0}
# Of the way through the shutter.
_SHUTTER = 0.0, 0.25, 0.5, 0.75, 1.0


def _shutter_offsets(scene: Scene) -> list[float]:
    """From a frame's own time, and other than it."""
    if not scene.render.use_motion_blur:
        return []
    opening = _OPENINGS[scene.render.motion_blur_position]
    return [(opening + at) * scene.render.motion_blur_shutter for at in _SHUTTER if opening + at]


def shots_of(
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
        raise SplatError("The scene has no camera")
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
