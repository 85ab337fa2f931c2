"""COLMAP's sparse model, as text or binary. Lens distortion is left out."""

import struct
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import BinaryIO

import numpy as np

from ..host.errors import SplatError
from ..maths.quaternions import rotation_matrices
from ..model.camera import Camera
from .json_file import expecting
from .limits import check_cameras

# By their number: each model's name, its number of parameters, and whether it has one focal length.
_MODELS = (
    ("SIMPLE_PINHOLE", 3, True),
    ("PINHOLE", 4, False),
    ("SIMPLE_RADIAL", 4, True),
    ("RADIAL", 5, True),
    ("OPENCV", 8, False),
    ("OPENCV_FISHEYE", 8, False),
    ("FULL_OPENCV", 12, False),
    ("FOV", 5, False),
    ("SIMPLE_RADIAL_FISHEYE", 4, True),
    ("RADIAL_FISHEYE", 5, True),
    ("THIN_PRISM_FISHEYE", 12, False),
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
        lenses = {lens[0]: lens for lens in read_lenses(lens_file)}
        cameras = []
        for pose, lens, name in read_images(file):
            if lens not in lenses:
                raise SplatError(f"the image {name} has camera {lens}, which is not listed")
            cameras.append(_camera(lenses[lens], pose, name, near))
            check_cameras(len(cameras))
    return sorted(cameras, key=lambda camera: camera.name)


def _camera(lens: _Lens, pose: list[float], name: str, near: float) -> Camera:
    _, model, width, height, parameters = lens
    one_focal = {name: single for name, _, single in _MODELS}.get(model)
    if one_focal is None:
        raise SplatError(f"its camera model {model} is not known")
    if one_focal:
        parameters = [parameters[0], *parameters]
    fx, fy, cx, cy = parameters[:4]
    matrix = np.eye(4)
    matrix[:3, :3] = rotation_matrices(pose[:4])
    matrix[:3, 3] = pose[4:]
    return Camera(
        width,
        height,
        fx,
        fy,
        cx,
        cy,
        matrix,
        near,
        name=name.removesuffix(PurePosixPath(name).suffix),
    )


def _lines(file: BinaryIO) -> Iterator[str]:
    lines = (line.decode("utf-8-sig", "replace").strip() for line in file)
    return (line for line in lines if not line.startswith("#"))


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
        name, parameters, _ = _MODELS[model]
        yield number, name, width, height, list(_unpack(file, f"{parameters}d"))


def _binary_images(file: BinaryIO) -> Iterator[_Image]:
    for _ in range(check_cameras(*_unpack(file, "Q"))):
        _, *pose, lens = _unpack(file, "i7di")
        name = b"".join(takewhile(b"\0".__ne__, iter(lambda: file.read(1), b"")))
        file.seek(_POINT_BYTES * _unpack(file, "Q")[0], 1)
        yield pose, lens, name.decode(errors="replace")
