import io
import json
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from PIL import Image

from support.scenes import RED, plain_splats, random_splats
from support.writers import ply_columns, write_columns, write_ply
from tilesplat.backend import read_splats
from tilesplat.cli import main

CAMERA = {"width": 9, "height": 7, "fx": 10, "fy": 10, "position": [0, 0, -5]}
CAMERA["rotation"] = np.eye(3).tolist()


def run(*arguments):
    return main([str(each) for each in arguments])


def test_info(tmp_path, capsys):
    scan = write_ply(tmp_path / "scan.ply", plain_splats([(1, 5, 3), (4, 2, 6)]))
    assert run("info", scan, "--json") == 0
    bounds = {"min": [1, 2, 3], "max": [4, 5, 6]}
    facts = {
        "count": 2,
        "sh_degree": 0,
        "format": "ply",
        "bounds": bounds,
        "dropped": 0,
        "antialiased": False,
    }
    assert json.loads(capsys.readouterr().out) == facts | {"findings": {}}
    assert run("info", scan) == 0
    assert "(1, 2, 3) to (4, 5, 6)" in capsys.readouterr().out


def test_a_name_that_a_pipes_code_page_lacks_is_escaped(tmp_path, monkeypatch):
    scan = write_ply(tmp_path / "scan.ply", random_splats())
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert run("render", scan, "-o", tmp_path / "Zoë 山", "--backend", "cpu") == 0
    pipe.flush()
    assert "Zoë \\u5c71" in pipe.buffer.getvalue().decode("cp1252")


def test_render_saves_each_camera_inside_the_folder(tmp_path):
    scan = write_ply(tmp_path / "scan.ply", plain_splats((0, 0, 0), colours=RED, opacities=0.8))
    cameras = tmp_path / "cameras.json"
    cameras.write_text(json.dumps([CAMERA | {"img_name": name} for name in ("a.1", "../b")]))
    assert run("render", scan, "--cameras", cameras, "-o", tmp_path / "out") == 0
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [".._b.png", "a.1.png"]
    assert Image.open(tmp_path / "out" / "a.1.png").getpixel((4, 3)) == (204, 0, 0)


def test_render_without_cameras_frames_the_scan(tmp_path):
    assert run("render", write_ply(tmp_path / "scan.ply", random_splats()), "-o", tmp_path) == 0
    left, _, right, _ = Image.open(tmp_path / "view.png").getbbox()
    assert 0 < left < 440 < 840 < right < 1280


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["info", "missing.ply"], "missing.ply: No such file"),
        (["convert", "missing.ply", "a.obj"], "must end in"),
        (["demo", "-o", "a.txt"], ".png"),
    ],
)
def test_a_failure_is_one_line(arguments, cause, capsys):
    assert run(*arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.skipif(find_spec("bpy") is None, reason="the bpy module needs Python 3.13")
@pytest.mark.slow
def test_the_demo_shows_its_scan_and_its_mesh_and_overwrites_no_blend(tmp_path):
    (mine := tmp_path / "my demo.blend").write_text("mine")
    assert run("demo", "-o", tmp_path / "my demo.png") == 0
    red, green, blue = np.asarray(Image.open(tmp_path / "my demo.png").convert("RGB"), int).T
    grass, gold = (green > red + 15) & (green > blue + 40), (red > green + 15) & (green > blue + 40)
    assert min(grass.sum(), gold.sum()) > 2000
    assert (tmp_path / "my demo.2.blend").stat().st_size > 1e6
    assert mine.read_text() == "mine"


def test_bench_sweeps_tile_sizes_and_accounts_for_the_frame(tmp_path, capsys, empty_cache):
    scan = write_ply(tmp_path / "scan.ply", random_splats())
    assert run("bench", scan, "--size", 64, 48, "--frames", 1, "--json") == 0
    report = json.loads(capsys.readouterr().out)
    runs = {(each["backend"], each["tile_size"]): each for each in report["runs"]}
    assert {(name, size) for name in ("cpu", "torch") for size in (8, 16, 32, 64)} <= set(runs)
    assert runs["cpu", 8]["tiles"]["count"] == 8 * 6
    assert runs["cpu", 64]["pairs"] == runs["cpu", 64]["splats"]["budget"]
    assert 0 < sum(runs["cpu", 8]["milliseconds"].values()) <= runs["cpu", 8]["frame_milliseconds"]
    assert run("bench", scan, "--backend", "cpu", "--tile-size", 16, "--frames", 1) == 0
    assert "blend" in capsys.readouterr().out


def test_render_draws_a_debug_view(tmp_path):
    scan = write_ply(tmp_path / "scan.ply", plain_splats((0, 0, 0), opacities=0.8))
    (cameras := tmp_path / "cameras.json").write_text(json.dumps([CAMERA]))
    for view, grey in ("transmittance", 51), ("depth", 255):
        assert run("render", scan, "--cameras", cameras, "--view", view, "-o", tmp_path) == 0
        assert Image.open(tmp_path / "0.png").getpixel((4, 3)) == (grey,) * 3


def test_convert_says_what_a_format_loses(tmp_path, capsys):
    scan = write_ply(tmp_path / "scan.ply", random_splats(7))
    assert run("convert", scan, tmp_path / "out.splat") == 0
    assert (tmp_path / "out.splat").stat().st_size == 7 * 32
    assert "view-dependent color" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("comments", "option"), [(["Vertical axis: z"], []), ([], ["--up", "z"]), ([], ["--up", "-Y"])]
)
def test_render_and_convert_stand_the_scan_up(tmp_path, comments, option, capsys):
    up = (0, -1, 0) if "-Y" in option else (0, 0, 1)
    tower = plain_splats(np.outer([1, -1], up), 0.1, [(1, 0, 0), (0, 0, 1)], 0.9)
    scan = write_columns(tmp_path / "scan.ply", ply_columns(tower), comments=comments)
    assert run("render", scan, *option, "-o", tmp_path) == 0
    red, _, blue = np.asarray(Image.open(tmp_path / "view.png")).T
    assert red[630:650, :250].max() > 200 and blue[630:650, 470:].max() > 200
    assert run("convert", scan, tmp_path / "out.splat", *option) == 0
    assert np.fromfile(tmp_path / "out.splat", "f4")[:3] == pytest.approx([0, -1, 0])
    assert "assumed" not in capsys.readouterr().err


@pytest.mark.parametrize("eye", [(0.25, 0, -5), (500_000.25, 4_000_000.1, -5)])
def test_render_takes_a_tiles_cameras_in_its_own_coordinates_or_the_maps(tmp_path, eye):
    columns = ply_columns(plain_splats((0.25, 0, 0), colours=RED, opacities=0.8))
    comments = ["epsg 32633", "offsetx 500000", "offsety 4000000.1", "offsetz 0"]
    scan = write_columns(tmp_path / "scan.ply", columns, comments=comments)
    (cameras := tmp_path / "cameras.json").write_text(json.dumps([CAMERA | {"position": eye}]))
    assert run("render", scan, "--cameras", cameras, "-o", tmp_path) == 0
    assert Image.open(tmp_path / "0.png").getpixel((4, 3)) == (204, 0, 0)


def test_convert_refines_from_training_cameras(tmp_path, capsys):
    scan = write_ply(tmp_path / "scan.ply", random_splats(1000))
    camera = CAMERA | {"width": 90, "height": 70, "fx": 150, "fy": 150}
    (tmp_path / "cameras.json").write_text(json.dumps([camera]))
    options = "--refine", "--effort", 0.02, "--sh-degree", 1, "--cameras", tmp_path / "cameras.json"
    assert run("convert", scan, tmp_path / "a.ply", "--splats", 100, *options) == 0
    assert "Training took it from" in capsys.readouterr().out
    result = read_splats(tmp_path / "a.ply")
    assert (len(result), result.sh_degree) == (100, 1)


@pytest.mark.parametrize(
    ("output", "options", "words"),
    [
        ("a.ply", ["--refine"], "needs --splats"),
        ("a.ply", ["--splats", 5, "--fastest"], "--fastest needs --refine"),
        ("a.ply", ["--refine", "--splats", 0], "0 splats"),
        ("a.ply", ["--refine", "--splats", 301], "shows 300 splats"),
        ("nowhere/a.ply", ["--refine", "--splats", 5], "no such folder"),
    ],
)
def test_a_refinement_that_cannot_be_done_is_one_line(tmp_path, capsys, output, options, words):
    scan = write_ply(tmp_path / "scan.ply", random_splats(300))
    assert run("convert", scan, tmp_path / output, *options) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
