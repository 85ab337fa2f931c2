"""COLMAP's sparse model, as text or binary."""

import io
import math
import struct
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..maths.quaternions import rotation_matrices
from ..model.camera import Camera
from . import lenses
from .json_file import expecting
from .limits import check_cameras


class _Model(NamedTuple):
    name: str
    focal_lengths: int  # its parameters start with these, and go on with cx and cy
    parameters: int
    lens: lenses.Model | None


# By their number.
_MODELS = (
    _Model("SIMPLE_PINHOLE", 1, 3, lenses.opencv),
    _Model("PINHOLE", 2, 4, lenses.opencv),
    _Model("SIMPLE_RADIAL", 1, 4, lenses.opencv),
    _Model("RADIAL", 1, 5, lenses.opencv),
    _Model("OPENCV", 2, 8, lenses.opencv),
    _Model("OPENCV_FISHEYE", 2, 8, lenses.fisheye),
    _Model("FULL_OPENCV", 2, 12, lenses.opencv),
    _Model("FOV", 2, 5, lenses.field_of_view),
    _Model("SIMPLE_RADIAL_FISHEYE", 1, 4, lenses.fisheye),
    _Model("RADIAL_FISHEYE", 1, 5, lenses.fisheye),
    _Model("THIN_PRISM_FISHEYE", 2, 12, lenses.thin_prism),
    _Model("RAD_TAN_THIN_PRISM_FISHEYE", 2, 16, lenses.fisheye_624),
    _Model("SIMPLE_DIVISION", 1, 4, lenses.division),
    _Model("DIVISION", 2, 5, lenses.division),
    _Model("SIMPLE_FISHEYE", 1, 3, lenses.fisheye),
    _Model("FISHEYE", 2, 4, lenses.fisheye),
    _Model("EUCM", 2, 6, lenses.unified),
    _Model("EQUIRECTANGULAR", 0, 2, None),
)
# Where trainers and COLMAP itself keep the model, in a data set's folder.
_FOLDERS = ".", "0", "sparse/0", "sparse", "colmap/sparse/0"
_POINT_BYTES = 24

# Its id, its model's name, its width and height, and its parameters.
type _Lens = tuple[int, str, int, int, list[float]]
# Its quaternion and translation from the world, its lens's id, and its name.
type _Image = tuple[list[float], int, str]


def is_colmap(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in {".txt", ".bin"}


def read_colmap(path: Path, near: float) -> list[Camera]:
    """path: any of the model's files, or a folder that holds it."""
    if path.is_dir():
        files = [
            path / folder / f"images{suffix}" for folder in _FOLDERS for suffix in (".bin", ".txt")
        ]
    else:
        path.stat()
        files = [path.with_stem("images")]
    images = next((f for f in files if f.is_file() and f.with_stem("cameras").is_file()), None)
    if images is None:
        raise SplatError("a COLMAP model needs both its cameras file and its images file")
    binary = images.suffix.lower() == ".bin"
    read_lenses, read_images = (
        (_binary_lenses, _binary_images) if binary else (_text_lenses, _text_images)
    )
    with (
        expecting("a COLMAP model"),
        images.with_stem("cameras").open("rb") as lens_file,
        images.open("rb") as file,
    ):
        listed = {lens[0]: lens for lens in read_lenses(lens_file)}
        cameras = []
        for pose, lens, name in read_images(file):
            if lens not in listed:
                raise SplatError(f"the image {name} has camera {lens}, which is not listed")
            matrix = np.eye(4)
            matrix[:3, :3] = rotation_matrices(pose[:4])
            matrix[:3, 3] = pose[4:]
            stem = name.removesuffix(PurePosixPath(name).suffix)
            cameras.append(_calibration(listed[lens]).camera(matrix, near, stem))
            check_cameras(len(cameras))
    return sorted(cameras, key=lambda camera: camera.name)


def _calibration(lens: _Lens) -> lenses.Calibration:
    _, name, width, height, parameters = lens
    model = next((model for model in _MODELS if model.name == name), None)
    if model is None:
        raise SplatError(f"its camera model {name} is not known")
    if len(parameters) != model.parameters:
        raise SplatError(f"a {name} camera has {model.parameters} numbers, not {len(parameters)}")
    if model.lens is None:
        across, down = parameters
        scales = across / (2 * math.pi), down / math.pi
        return lenses.Calibration(width, height, *scales, across / 2, down / 2, None)
    if model.focal_lengths == 1:
        parameters = [parameters[0], *parameters]
    fx, fy, cx, cy, *distortion = parameters
    return lenses.Calibration(width, height, fx, fy, cx, cy, model.lens, tuple(distortion))


def _lines(file: BinaryIO) -> Iterator[str]:
    with io.TextIOWrapper(file, "utf-8-sig", "replace") as text:
        yield from (line for line in map(str.strip, text) if not line.startswith("#"))


def _text_lenses(file: BinaryIO) -> Iterator[_Lens]:
    for number, model, width, height, *parameters in map(str.split, filter(None, _lines(file))):
        yield int(number), model, int(width), int(height), [float(word) for word in parameters]


def _text_images(file: BinaryIO) -> Iterator[_Image]:
    lines = _lines(file)
    for line in filter(None, lines):
        _, *pose, lens, name = line.split(maxsplit=9)
        points = next(lines, "")  # which may be an empty line
        if len(pose) != 7 or len(points.split()) % 3:
            raise SplatError(
                f"the image {name} is not followed by its line of points, empty or not"
            )
        yield [float(word) for word in pose], int(lens), name


def _unpack(file: BinaryIO, layout: str) -> tuple:
    return struct.unpack(f"<{layout}", file.read(struct.calcsize(f"<{layout}")))


def _binary_lenses(file: BinaryIO) -> Iterator[_Lens]:
    for _ in range(check_cameras(*_unpack(file, "Q"))):
        number, model, width, height = _unpack(file, "iIQQ")
        if model >= len(_MODELS):
            raise SplatError(f"its camera model number {model} is not known")
        name, _, parameters, _ = _MODELS[model]
        yield number, name, width, height, list(_unpack(file, f"{parameters}d"))


def _binary_images(file: BinaryIO) -> Iterator[_Image]:
    for _ in range(check_cameras(*_unpack(file, "Q"))):
        _, *pose, lens = _unpack(file, "i7di")
        name = b"".join(takewhile(b"\0".__ne__, iter(lambda: file.read(1), b"")))
        file.seek(_POINT_BYTES * _unpack(file, "Q")[0], 1)
        yield pose, lens, name.decode(errors="replace")
