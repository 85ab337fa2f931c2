"""Nerfstudio's transforms.json. Lens distortion is left out."""

import math
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from ..model.camera import FLIP_Y_AND_Z, Camera, pose_from_axes
from .json_file import expecting, load_json
from .limits import check_cameras

# A training run's record of how it turned, centred and scaled the world.
RUN_FILE = "dataparser_transforms.json"


def nerfstudio_cameras(data: Any, path: Path, near: float) -> list[Camera]:
    """With a run's record beside it, they fit the scan that Nerfstudio exported from that run.
    Otherwise they stay in the file's own world, which is where other trainers leave the scan."""
    with expecting("Nerfstudio's transforms.json or INRIA's cameras.json"):
        check_cameras(len(data["frames"]))
        to_scan = np.eye(4)
        scale = 1.0
        if (record := path.with_name(RUN_FILE)).is_file():
            with record.open("rb") as file:
                run = load_json(file)
            undone = np.linalg.inv(_square(data.get("applied_transform", np.eye(4))))
            to_scan = _square(run["transform"]) @ undone
            scale = float(run["scale"])
        return [_camera(data | frame, to_scan, scale, near) for frame in data["frames"]]


def _square(rows: Any) -> np.ndarray:
    """[3 or 4, 4] to [4, 4]."""
    return np.vstack([np.array(rows, np.float64)[:3].reshape(3, 4), [0, 0, 0, 1]])


def _camera(frame: dict[str, Any], to_scan: np.ndarray, scale: float, near: float) -> Camera:
    width, height = int(frame["w"]), int(frame["h"])
    fx = float(
        frame["fl_x"] if "fl_x" in frame else width / 2 / math.tan(frame["camera_angle_x"] / 2)
    )
    to_world = to_scan @ _square(frame["transform_matrix"]) @ FLIP_Y_AND_Z
    return Camera(
        width,
        height,
        fx=fx,
        fy=float(frame.get("fl_y", fx)),
        cx=float(frame.get("cx", width / 2)),
        cy=float(frame.get("cy", height / 2)),
        world_to_camera=pose_from_axes(to_world[:3, :3].T, scale * to_world[:3, 3]),
        near=near,
        name=PureWindowsPath(frame["file_path"]).stem,  # which knows both kinds of slash
    )
