"""Nerfstudio's transforms.json, and its forerunners from NeRF and Instant NGP."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ..host.errors import SplatError
from ..model.camera import FLIP_Y_AND_Z, Camera, pose_from_axes
from . import lenses
from .camera_names import has_suffix, names_from
from .folders import folder_opener
from .json_file import expecting, load_json
from .limits import check_cameras

# A training run's record of how it turned, centred and scaled the world.
RUN_FILE = "dataparser_transforms.json"
# What led from COLMAP's world to the file's, in data sets from before the file said so.
_OLD_APPLIED_TRANSFORM = (0, 1, 0, 0), (1, 0, 0, 0), (0, 0, -1, 0)
_PINHOLES = "SIMPLE_PINHOLE", "PINHOLE", "SIMPLE_RADIAL", "RADIAL", "OPENCV", "ORTHOPHOTO"


def nerfstudio_cameras(data: Any, path: Path, near: float) -> list[Camera]:
    """With a run's record beside it, they fit the scan that Nerfstudio exported from that run.
    Otherwise they stay in the file's own world, which is where other trainers leave the scan."""
    with expecting("Nerfstudio's transforms.json or INRIA's cameras.json"):
        check_cameras(len(data["frames"]))
        to_scan, scale = _into_the_run(data, path)
        names = names_from([frame["file_path"] for frame in data["frames"]])
        cameras = []
        for own, name in zip(data["frames"], names, strict=True):
            frame = data | own
            to_world = to_scan @ _square(frame["transform_matrix"]) @ FLIP_Y_AND_Z
            pose = pose_from_axes(to_world[:3, :3].T, scale * to_world[:3, 3])
            camera = _calibration(frame, path.parent).camera(pose, near, name)
            cameras.append(replace(camera, orthographic=frame.get("camera_model") == "ORTHOPHOTO"))
        return cameras


def _into_the_run(data: dict[str, Any], path: Path) -> tuple[np.ndarray, float]:
    """A matrix [4, 4] for the file's poses, and then a factor for their positions.

    The record leads from the world before the data set was prepared, so that part is undone.
    """
    record = path.with_name(RUN_FILE)
    if not record.is_file():
        return np.eye(4), 1
    with record.open("rb") as file:
        run = load_json(file)
    is_from_colmap = (path.parent / "colmap/sparse/0").exists()
    applied = data.get("applied_transform", _OLD_APPLIED_TRANSFORM if is_from_colmap else np.eye(4))
    scale = float(run["scale"]) / float(data.get("applied_scale", 1))
    return _square(run["transform"]) @ np.linalg.inv(_square(applied)), scale


def _square(rows: Any) -> np.ndarray:
    """[3 or 4, 4] to [4, 4]."""
    return np.vstack([np.array(rows, np.float64)[:3].reshape(3, 4), [0, 0, 0, 1]])


def _calibration(frame: dict[str, Any], folder: Path) -> lenses.Calibration:
    has_size = "w" in frame and "h" in frame
    width, height = (int(frame["w"]), int(frame["h"])) if has_size else _picture_size(frame, folder)
    centre = float(frame.get("cx", width / 2)), float(frame.get("cy", height / 2))
    model = frame.get("camera_model", "OPENCV_FISHEYE" if frame.get("is_fisheye") else "OPENCV")
    if model == "EQUIRECTANGULAR":  # its focal lengths are the pixels in half a turn
        fx, fy = float(frame.get("fl_x", width / 2)), float(frame.get("fl_y", height))
        return lenses.Calibration(width, height, fx / math.pi, fy / math.pi, *centre, None)

    fx = _focal_length(frame, "x", width) or _focal_length(frame, "y", height) or frame["fl_x"]
    fy = _focal_length(frame, "y", height) or fx
    named = (frame.get(name, 0) for name in ("k1", "k2", "k3", "k4", "p1", "p2"))
    terms = tuple(map(float, frame.get("distortion_params", named)))
    lens = lenses.Calibration(width, height, fx, fy, *centre)
    if model == "FISHEYE624":
        return lens._replace(model=lenses.fisheye_624, parameters=terms)
    k1, k2, k3, k4, p1, p2 = terms
    if model == "OPENCV_FISHEYE":
        return lens._replace(model=lenses.thin_prism, parameters=(k1, k2, p1, p2, k3, k4))
    if model not in _PINHOLES:
        raise SplatError(f"its camera model {model} is not one that can be lined up")
    return lens._replace(parameters=(k1, k2, p1, p2, k3, 0, 0, 0, k4))


def _focal_length(frame: dict[str, Any], axis: str, pixels: int) -> float | None:
    if f"fl_{axis}" in frame:
        return float(frame[f"fl_{axis}"])
    angle = frame.get(f"camera_angle_{axis}")
    return None if angle is None else pixels / 2 / math.tan(angle / 2)


def _picture_size(frame: dict[str, Any], folder: Path) -> tuple[int, int]:
    """NeRF's synthetic scenes give no size, and leave the .png off their pictures' names."""
    path = frame["file_path"]
    name = path if has_suffix(path) else f"{path}.png"
    try:
        with folder_opener(folder)(name) as file, Image.open(file) as picture:
            return picture.size
    except (SplatError, OSError, Image.DecompressionBombError) as error:
        cause = error if isinstance(error, SplatError) else f"{name} is no picture that can be read"
        raise SplatError(f"it does not give its pictures' size, and {cause}") from error
