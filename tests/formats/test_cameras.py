"""One camera, in each format: at (1, 2, 3), looking along +X with +Y down."""

import json
import struct

import numpy as np
import pytest

from support.checks import refusal
from tilesplat.backend import read_cameras

ROOT_HALF = 0.5**0.5
# From the world to the camera: a quarter turn about -Y, and -R times the position.
POSE = ROOT_HALF, 0, -ROOT_HALF, 0, 3, -2, -1


def assert_is_the_camera(camera, lens=(50, 60, 21, 14)):
    assert camera.world_to_camera @ (6, 4, 2, 1) == pytest.approx([1, 2, 5, 1])
    assert (camera.width, camera.height) == (40, 30)
    assert (camera.fx, camera.fy, camera.cx, camera.cy) == pytest.approx(lens)


def test_inria(tmp_path):
    entry = {"img_name": "a", "width": 40, "height": 30, "fx": 50, "fy": 60}
    entry |= {"position": [1, 2, 3], "rotation": [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]}
    (path := tmp_path / "cameras.json").write_text(json.dumps([entry, entry | {"near": 0.2}]))
    first, second = read_cameras(path)
    assert_is_the_camera(first, (50, 60, 20, 15))
    assert (first.name, first.near, second.near) == ("a", 0.01, 0.2)
    path.write_text('[{"width": 4}]')
    assert "'height' is missing" in refusal(path, read_cameras)


def test_colmap_text(tmp_path):
    (model := tmp_path / "sparse" / "0").mkdir(parents=True)
    (model / "cameras.txt").write_text(
        "# a\n7 OPENCV 40 30 50 60 21 14 0 0 0 0\n2 RADIAL 40 30 55 21 14 0 0\n"
    )
    pose = " ".join(map(str, POSE))
    images = f"# b\r\n9 {pose} 2 my picture.1.jpg\r\n\r\n4 {pose} 7 a.png\r\n1.5 2.5 -1\r\n"
    (model / "images.txt").write_bytes(images.encode())
    for path in tmp_path, model, model / "cameras.txt", model / "images.txt":
        first, second = read_cameras(path)
        assert_is_the_camera(first)
        assert_is_the_camera(second, (55, 55, 21, 14))
        assert (first.name, second.name) == ("a", "my picture.1")
    (model / "images.txt").write_text(f"9 {pose} 2 a.jpg\n4 {pose} 7 b.png\n")
    assert "line of points" in refusal(model, read_cameras)
    (model / "cameras.txt").unlink()
    assert "needs both" in refusal(model, read_cameras)


def test_colmap_binary(tmp_path):
    (tmp_path / "cameras.bin").write_bytes(struct.pack("<Q2i2Q4d", 1, 7, 1, 40, 30, 50, 60, 21, 14))
    image = struct.pack("<i7di", 4, *POSE, 7) + "ü.png\0".encode() + struct.pack("<Q48x", 2)
    (images := tmp_path / "images.bin").write_bytes(struct.pack("<Q", 2) + 2 * image)
    cameras = read_cameras(images)
    assert [camera.name for camera in cameras] == ["ü", "ü"]
    assert_is_the_camera(cameras[1])
    for count, cause in (3, "damaged"), (2**60, "limit"):
        images.write_bytes(struct.pack("<Q", count) + 2 * image)
        assert cause in refusal(images, read_cameras)


def test_nerfstudio_alone_and_with_its_training_runs_record(tmp_path):
    # Its right is the world's -Z, its up -Y and its back -X.
    to_world = np.array([[0, 0, -1, 1], [0, -1, 0, 2], [-1, 0, 0, 3], [0, 0, 0, 1]])

    def cameras(matrix, **more):
        frame = {"file_path": "images/a.png", "fl_y": 60, "transform_matrix": matrix.tolist()}
        data = {"fl_x": 50, "fl_y": 1, "cx": 21, "cy": 14, "w": 40, "h": 30, "frames": [frame]}
        (path := tmp_path / "transforms.json").write_text(json.dumps(data | more))
        return read_cameras(path)

    assert_is_the_camera(cameras(to_world)[0])
    applied = np.array([[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, -1, 0], [0, 0, 0, 1]])
    in_colmap = to_world + np.outer([0, 2, 3, 0], [0, 0, 0, 1])  # at (1, 4, 6)
    record = {"transform": [[1, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 0]], "scale": 0.5}
    (tmp_path / "dataparser_transforms.json").write_text(json.dumps(record))
    (camera,) = cameras(applied @ in_colmap, applied_transform=applied[:3].tolist())
    assert_is_the_camera(camera)
    assert camera.name == "a"
