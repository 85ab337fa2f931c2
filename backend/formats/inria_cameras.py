"""INRIA's cameras.json."""

from typing import Any

import numpy as np

from ..model.camera import Camera, pose_from_axes
from .json_file import expecting
from .limits import check_cameras


def inria_cameras(entries: list[Any], near: float) -> list[Camera]:
    check_cameras(len(entries))
    with expecting("INRIA's cameras.json"):
        return [_camera(entry, index, near) for index, entry in enumerate(entries)]


def _camera(entry: dict[str, Any], index: int, near: float) -> Camera:
    width, height = int(entry["width"]), int(entry["height"])
    camera_to_world = np.array(entry["rotation"], np.float64).reshape(3, 3)
    return Camera(
        width,
        height,
        fx=float(entry["fx"]),
        fy=float(entry["fy"]),
        cx=width / 2,
        cy=height / 2,
        world_to_camera=pose_from_axes(camera_to_world.T, entry["position"]),
        near=float(entry.get("near", near)),
        name=str(entry.get("img_name", index)),
    )
