"""One camera, in each format: at (1, 2, 3), looking along +X with +Y down."""

import json
import struct

import numpy as np
import pytest
from PIL import Image

from support.checks import refusal
from support.scenes import plain_splats
from tilesplat.backend import Renderer, read_cameras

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


def colmap_camera(folder, lens, end="\n"):
    (folder / "cameras.txt").write_bytes(f"# a{end}1 {lens}{end}".encode())
    (folder / "images.txt").write_bytes(f"# b{end}1 1 0 0 0 0 0 0 1 a.jpg{end}{end}".encode())
    (camera,) = read_cameras(folder)
    return camera


def transforms(folder, paths=("a.png",), **fields):
    frames = [
        {"file_path": path, "transform_matrix": np.diag([1, -1, -1, 1]).tolist()} for path in paths
    ]
    (path := folder / "transforms.json").write_text(json.dumps({"frames": frames, **fields}))
    return path


def where_it_draws(camera, point):
    renderer = Renderer("cpu")
    renderer.add(plain_splats(point, 0.01 * np.linalg.norm(point), opacities=0.5))
    alpha = renderer.render(camera).rgba[..., 3]
    y, x = np.indices(alpha.shape) + 0.5
    return np.average(x, weights=alpha), np.average(y, weights=alpha)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_colmap_with_any_line_ends(tmp_path, end):
    assert colmap_camera(tmp_path, "SIMPLE_DIVISION 40 30 50 21 14 0", end).fx == 50


@pytest.mark.parametrize(
    ("number", "name", "parameters", "is_panoramic"),
    [
        (11, "RAD_TAN_THIN_PRISM_FISHEYE", [50, 60, 21, 14, *[0.001] * 12], True),
        (12, "SIMPLE_DIVISION", [50, 21, 14, -0.1], False),
        (13, "DIVISION", [50, 60, 21, 14, -0.1], False),
        (14, "SIMPLE_FISHEYE", [50, 21, 14], True),
        (15, "FISHEYE", [50, 60, 21, 14], True),
        (16, "EUCM", [50, 60, 21, 14, 0.6, 1.1], True),
        (17, "EQUIRECTANGULAR", [40, 30], True),
    ],
)
def test_colmaps_newer_models_by_name_and_by_number(
    tmp_path, number, name, parameters, is_panoramic
):
    camera = colmap_camera(tmp_path, f"{name} 40 30 {' '.join(map(str, parameters))}")
    assert (camera.is_panoramic, camera.cx) == (is_panoramic, 20 if number == 17 else 21)
    lens = struct.pack(f"<Q2i2Q{len(parameters)}d", 1, 1, number, 40, 30, *parameters)
    (tmp_path / "cameras.bin").write_bytes(lens)
    image = struct.pack("<Qi7di6sQ", 1, 1, 1, *[0] * 6, 1, b"a.jpg", 0)
    (tmp_path / "images.bin").write_bytes(image)
    assert read_cameras(tmp_path / "images.bin") == [camera]


# 60 degrees from the axis, towards (0.8, 0.6) in the picture.
ANGLE = np.pi / 3
ASIDE = 0.8 * np.sin(ANGLE), 0.6 * np.sin(ANGLE), 0.5


@pytest.mark.parametrize(
    ("lens", "radius"),
    [
        ("FISHEYE 160 120 50 55 70 64", ANGLE),
        (
            "OPENCV_FISHEYE 160 120 50 55 70 64 0.03 -0.002 0 0",
            ANGLE + 0.03 * ANGLE**3 - 0.002 * ANGLE**5,
        ),
        ("EUCM 160 120 50 55 70 64 0.6 1", np.sin(ANGLE) / (0.6 + 0.4 * 0.5)),
    ],
)
def test_a_fisheye_draws_a_splat_where_its_model_has_it(tmp_path, lens, radius):
    camera = colmap_camera(tmp_path, lens)
    wanted = 70 + 50 * 0.8 * radius, 64 + 55 * 0.6 * radius
    assert camera.distortion < 0.4
    assert where_it_draws(camera, ASIDE) == pytest.approx(wanted, abs=camera.distortion + 0.05)


def test_a_360_degree_camera_draws_what_is_behind_it(tmp_path):
    lens = {"camera_model": "EQUIRECTANGULAR", "w": 160, "h": 80, "fl_x": 80, "fl_y": 80}
    (theirs,) = read_cameras(transforms(tmp_path, **lens))
    for camera in theirs, colmap_camera(tmp_path, "EQUIRECTANGULAR 160 80 160 80"):
        # 135 degrees to the right, and 30 up.
        point = 1, -((2 / 3) ** 0.5), -1
        assert where_it_draws(camera, point) == pytest.approx((140, 40 - 80 / 6), abs=0.1)


def test_distortion_that_is_left_out_is_measured_in_pixels(tmp_path):
    # The corners are half a focal length from the centre. 0.5 is where these take a radius r.
    for lens, distorted in (
        ("SIMPLE_RADIAL 800 600 1000 400 300 0.1", lambda r: r + 0.1 * r**3),
        (
            "FULL_OPENCV 800 600 1000 1000 400 300 0 0 0 0 0 0.2 0 0",
            lambda r: r / (1 + 0.2 * r * r),
        ),
        ("FOV 800 600 1000 1000 400 300 0.9", lambda r: np.arctan(2 * r * np.tan(0.45)) / 0.9),
        (
            "SIMPLE_DIVISION 800 600 1000 400 300 -0.2",
            lambda r: 2 * r / (1 + (1 + 0.8 * r * r) ** 0.5),
        ),
    ):
        radii = np.linspace(0, 1, 10_000)
        wanted = 1000 * abs(distorted(radii) - radii)[distorted(radii) <= 0.5].max()
        assert colmap_camera(tmp_path, lens).distortion == pytest.approx(wanted, rel=0.01)
    assert colmap_camera(tmp_path, "OPENCV 800 600 900 900 400 300 0 0 0 0").distortion == 0
    (camera,) = read_cameras(transforms(tmp_path, w=800, h=600, fl_x=1000, k1=0.1))
    assert camera.distortion == pytest.approx(11.6, abs=0.1)


def test_nerfs_synthetic_scenes_take_their_size_from_their_pictures(tmp_path):
    path = transforms(tmp_path, ["./train/r_0"], camera_angle_x=np.pi / 2)
    assert "r_0.png is missing" in refusal(path, read_cameras)
    (tmp_path / "train").mkdir()
    Image.new("RGBA", (50, 40)).save(tmp_path / "train" / "r_0.png")
    (camera,) = read_cameras(path)
    assert (camera.name, camera.height, camera.fy) == ("r_0", 40, pytest.approx(25))


def test_an_older_nerfstudio_data_set_and_its_applied_scale(tmp_path):
    # The parser's record is its own turn after the one that it assumes for such a data set.
    assumed = np.array([[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, -1, 0], [0, 0, 0, 1]])
    centring = np.array([[1, 0, 0, 2], [0, 1, 0, 4], [0, 0, 1, 6]])
    record = {"transform": (centring @ assumed).tolist(), "scale": 0.5 * 3}
    (tmp_path / "dataparser_transforms.json").write_text(json.dumps(record))
    (tmp_path / "colmap/sparse/0").mkdir(parents=True)
    (camera,) = read_cameras(transforms(tmp_path, w=4, h=3, fl_x=5, applied_scale=3))
    assert camera.world_to_camera @ (1, 2, 4, 1) == pytest.approx([0, 0, 1, 1])


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["images/left/001.jpg", "images\\right\\001.JPG"], ["left/001", "right/001"]),
        (["./a/001.jpg", "b/shot.002"], ["001", "shot.002"]),
    ],
)
def test_folders_stay_in_names_where_they_tell_cameras_apart(tmp_path, paths, names):
    cameras = read_cameras(transforms(tmp_path, paths, w=4, h=3, fl_x=5))
    assert [camera.name for camera in cameras] == names


@pytest.mark.parametrize(
    ("paths", "model", "cause"),
    [([], "OPENCV", "lists no camera"), ([".."], "OPENCV", "'..'"), (["a"], "VR180_L", "VR180_L")],
)
def test_cameras_that_cannot_line_up_say_why(tmp_path, paths, model, cause):
    path = transforms(tmp_path, paths, w=4, h=3, fl_x=5, camera_model=model)
    assert cause in refusal(path, read_cameras)
