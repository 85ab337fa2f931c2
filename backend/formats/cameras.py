"""INRIA's cameras.json."""

from pathlib import Path
from typing import Any

import numpy as np

from ..camera import Camera, pose_from_axes
from ..errors import SplatError
from .json_file import expecting, load_json


def read_inria_cameras(path: Path, near: float) -> list[Camera]:
    with path.open("rb") as file:
        entries = load_json(file)
    if not isinstance(entries, list):
        raise SplatError("this is not INRIA's cameras.json, which is a list of cameras")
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
