"""Where the scene's camera goes, as a scan sees it. A large scan's skin is finest for those places.

They must be the same in every frame of a shot, or the light would flicker. So they come from keys
alone, and are left out for anything that moves in another way.
"""

import numpy as np
from bpy.types import Depsgraph, Object

from ...backend.model.camera import transformed
from ...backend.skin.order import SkinOrder, is_large, order_for
from ..common.types import untyped
from .evaluation import Evaluation
from .identify import original_of
from .placed import PlacedScan

# Along a keyed path.
_PLACES = 8
# They turn an object, and leave it where it is.
_AIMING = {"TRACK_TO", "DAMPED_TRACK", "LOCKED_TRACK", "COPY_ROTATION", "LIMIT_ROTATION"}


def skin_order_of(scan: PlacedScan, depsgraph: Depsgraph) -> SkinOrder:
    splats = scan.whole.splats
    camera = depsgraph.scene_eval.camera if depsgraph.scene_eval else None
    if not (camera and is_large(splats)) or may_move(scan.owner) or may_move(scan.source):
        return order_for(splats)
    path = _path_of(original_of(camera), depsgraph)
    if path is None or scan.owner.modifiers:  # its nodes may move it
        return order_for(splats)
    return order_for(splats, transformed(path, np.linalg.pinv(scan.instance.matrix)))


def may_move(obj: Object) -> bool:
    is_driven = obj.animation_data or obj.constraints or obj.rigid_body
    return bool(is_driven or (obj.parent and may_move(obj.parent)))


def _path_of(camera: Object, depsgraph: Depsgraph) -> np.ndarray | None:
    """[E, 3], in the world."""
    frames: list[float] = []
    obj = camera
    while obj:
        animation = obj.animation_data
        kinds = {constraint.type for constraint in obj.constraints}
        is_driven = animation and (animation.drivers or animation.nla_tracks)
        if is_driven or obj.rigid_body or obj.parent_type != "OBJECT":
            return None
        if kinds - _AIMING if obj == camera else kinds:
            return None
        if animation and animation.action:
            frames.extend(untyped(animation.action.curve_frame_range))
        obj = obj.parent
    times = np.linspace(min(frames), max(frames), _PLACES).tolist() if frames else [0.0]
    return np.array([Evaluation(depsgraph, time).keyed_matrix(camera)[:3, 3] for time in times])
