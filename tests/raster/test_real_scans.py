"""The reference against gsplat, and the back ends and readers against real captures."""

import json
from functools import cache

import numpy as np
import pytest

from support import reference
from support.reference import psnr
from support.scenes import CAPTURES, SCANS, capture, needs_scans, standard_view
from tilesplat.backend import (
    Instance,
    Renderer,
    Settings,
    SplatError,
    Splats,
    read_cameras,
    read_splats,
)

pytestmark = needs_scans


def read_safetensors(path):
    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    return {
        name: np.frombuffer(data[start:][slice(*at["data_offsets"])], "<f4").reshape(at["shape"])
        for name, at in json.loads(data[8:start]).items()
        if "shape" in at
    }


@pytest.mark.parametrize("index", [0, 1])
def test_the_reference_draws_what_gsplat_drew(index):
    camera = read_cameras(SCANS / "renders" / "cameras.json")[index]
    case = read_safetensors(SCANS / "renders" / camera.name)
    opacities = 1 / (1 + np.exp(-case["opacities"]))
    splats = Splats(case["means"], np.exp(case["scales"]), case["quats"], opacities, case["coeffs"])
    assert psnr(reference.draw([Instance(splats)], camera), case["out_img"]) > 130


@cache
def exact_picture(name, size):
    return reference.draw([Instance(capture(name))], standard_view(name, *size))


@pytest.mark.parametrize("name", CAPTURES)
@pytest.mark.slow
def test_a_capture_is_within_70_db_of_the_reference(backend, name):
    size = (1280, 720)
    renderer = Renderer(backend)
    renderer.add(capture(name))
    picture = renderer.render(standard_view(name, *size)).to_numpy().rgba
    decibels = psnr(picture, exact_picture(name, size))
    print(f"{name}, {backend.name}, {size}: {decibels:.1f} dB")
    assert decibels > 70


EXPECTED = json.loads((SCANS / "expected.json").read_text()) if SCANS.is_dir() else {}


@pytest.mark.parametrize("name", [name for name, facts in EXPECTED.items() if "count" in facts])
def test_a_file_holds_what_an_independent_reader_found(name):
    expected = EXPECTED[name]
    splats = read_splats(SCANS / name)
    found = {
        "count": len(splats),
        "sh_degree": splats.sh_degree,
        "median_position": np.median(splats.positions, axis=0),
        "median_scale": np.median(splats.scales),
        "mean_opacity": splats.opacities.mean(dtype=float),
        "mean_colour": 0.5 + 0.28209479 * splats.sh[:, 0].mean(axis=0, dtype=float),
    }
    for key, value in found.items():
        assert value == pytest.approx(expected[key], rel=2e-5, abs=1e-7), key


@pytest.mark.parametrize(
    ("name", "decibels"),
    [
        ("leica.glb", 100),
        ("leica_inria_layout.ply", 100),
        ("leica.compressed.ply", 38),
        ("leica_brush_v2.sog", 40),
        ("leica_v3.sog", 38),
        ("leica_v3.spz", 38),
        ("leica_v4.spz", 38),
        ("leica.splat", 25),  # it has no view-dependent colour
    ],
)
def test_each_format_looks_like_the_ply_that_it_was_made_from(name, decibels):
    camera, packed = standard_view("leica", 320, 180), read_splats(SCANS / "formats" / name)
    pictures = [reference.draw([Instance(each)], camera) for each in (packed, capture("leica"))]
    assert psnr(*pictures) > decibels


def test_scaniverses_flag_is_read():
    assert read_splats(SCANS / "captures" / "leica_scaniverse_v2.spz").antialiased
    assert not read_splats(SCANS / "formats" / "leica_v3.spz").antialiased


def test_a_trainers_starting_points_are_refused():
    with pytest.raises(SplatError, match="plain point cloud"):
        read_splats(SCANS / "formats" / "snowmiku_input_pointcloud.ply")


def test_a_trainers_cameras_are_read():
    assert len(read_cameras(SCANS / "formats" / "snowmiku_cameras.json")) == 97


@pytest.mark.parametrize("name", CAPTURES)
@pytest.mark.slow
def test_the_fast_setting_is_within_40_db_and_a_draft_within_2_percent_of_the_brightness(name):
    renderer, exact = Renderer("cpu"), exact_picture(name, (1280, 720))
    renderer.add(capture(name))
    camera, fast = standard_view(name, 1280, 720), Settings(fast=True)
    decibels = psnr(renderer.render(camera, fast).rgba, exact)
    drafts = [renderer.render(camera.coarser(step), fast).rgba for step in (1, 2, 4)]
    changes = [draft[..., :3].mean() / exact[..., :3].mean() - 1 for draft in drafts]
    print(f"{name}: fast {decibels:.1f} dB, brightness", *(f"{each:+.2%}" for each in changes))
    assert decibels > 40
    assert max(map(abs, changes)) < 0.02
