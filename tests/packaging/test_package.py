"""Install the zip, the wheel and a git URL into fresh environments. Needs uv and the network."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import reference
from support.scenes import ROOT, capture, capture_path, needs_scans, random_splats
from support.writers import write_ply
from tilesplat.backend import Camera, Instance

SCRIPT = Path(__file__).with_name("use_the_extension.py")
TIME_LIMIT = 600


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIME_LIMIT, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def environment(folder, *requirements):
    run("uv", "venv", "--python", sys.executable, folder)
    run("uv", "pip", "install", "--python", folder, *requirements)
    return folder / "bin"


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    run(
        sys.executable,
        ROOT / "tools" / "build_extension.py",
        "-o",
        folder := tmp_path_factory.mktemp("dist"),
    )
    return {path.stem.split("-", 2)[2]: path for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("platform", "tag"),
    [("windows-x64", "win_amd64"), ("linux-x64", "linux"), ("macos-arm64", "arm64")],
)
def test_each_zip_is_valid_and_small_and_holds_its_own_wheels(platform, tag, zips):
    import bpy

    tool = next(Path(bpy.utils.resource_path("LOCAL")).rglob("blender_ext.py"))
    run(sys.executable, tool, "validate", zips[platform])
    names = zipfile.ZipFile(zips[platform]).namelist()
    wheels = {Path(name).name.split("-")[0]: name for name in names if name.endswith(".whl")}
    assert zips[platform].stat().st_size < 150e6
    assert all(
        tag in wheels[name]
        for name in ("numba", "llvmlite", "scipy", "pillow", "psutil", "wgpu", "cffi")
    )
    assert not wheels.keys() & {"numpy", "torch"}
    assert not [name for name in names if name.startswith(("tests", "benchmarks"))]


@pytest.mark.parametrize("version", ["5.2", "5.3"])
def test_the_zip_works_in_a_fresh_blender(version, zips, tmp_path):
    python = environment(tmp_path / "env", f"bpy=={version}.*") / "python"
    write_ply(tmp_path / "scan.ply", splats := random_splats())
    options = {
        "cwd": tmp_path,
        "env": os.environ | {"BLENDER_USER_RESOURCES": str(tmp_path / "user")},
    }
    run(python, "-I", SCRIPT, "install", zips["linux-x64"], **options)
    run(python, "-I", SCRIPT, "reopen", **options)
    first, second = (
        np.asarray(Image.open(tmp_path / f"{name}.png"))[..., :3] for name in ("install", "reopen")
    )
    camera = Camera.look_at((0, 0, -4), (0, 0, 0), 96, 96, fov_y=90)
    assert (
        reference.psnr(first / 255, reference.draw([Instance(splats)], camera)[..., :3].clip(0, 1))
        > 50
    )
    assert np.array_equal(first, second)


@needs_scans
def test_the_zip_renders_playbot_on_the_gpu_with_no_torch(zips, tmp_path):
    python = environment(tmp_path / "env", "bpy") / "python"
    variables = os.environ | {"BLENDER_USER_RESOURCES": str(tmp_path / "user")}
    arguments = "gpu", zips["linux-x64"], capture_path("playbot")
    run(python, "-I", SCRIPT, *arguments, cwd=tmp_path, env=variables)
    picture = np.asarray(Image.open(tmp_path / "gpu.png"))[..., :3] / 255
    camera = Camera.look_at((0, 0, -4), (0, 0, 0), 320, 320, fov_y=2 * np.degrees(np.arctan(0.36)))
    expected = reference.draw([Instance(capture("playbot"))], camera)[..., :3].clip(0, 1)
    assert expected.std() > 0.1
    assert reference.psnr(picture, expected) > 50


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_package_works_outside_the_checkout(source, tmp_path):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("git", "clone", ROOT, tmp_path / "clone")  # building leaves files where it is done
        run("uv", "build", "--wheel", "-o", tmp_path / "dist", tmp_path / "clone")
        (package,) = (tmp_path / "dist").glob("*.whl")
    command = environment(tmp_path / "env", package) / "tilesplat"
    write_ply(tmp_path / "scan.ply", random_splats())
    run(command, "demo", "-o", "demo.png", cwd=tmp_path)
    run(command, "render", "scan.ply", "-o", "views", cwd=tmp_path)
    for picture in tmp_path / "demo.png", tmp_path / "views" / "view.png":
        assert np.asarray(Image.open(picture))[..., :3].std() > 10
