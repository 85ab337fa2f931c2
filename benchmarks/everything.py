"""Each feature through each way that users reach it, on a small and a large input.

It is timed against the first release, where that has the feature. The viewport is drawn off screen.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from common import machine, print_table, scenes
from fields import as_one_scan, forest, interior
from release import Version, both_versions, compared

import tilesplat
from tilesplat.backend import Camera, Renderer, Settings, Splats, read_splats, write_splats

type Work = Callable[[], Any]
SIZE = 1280, 720


def _three_million() -> Splats:
    splats, _ = interior()
    return splats.take(np.linspace(0, len(splats) - 1, 3_000_000).astype(int))


INPUTS = {
    "small": partial(read_splats, scenes.SCANS / "captures/playbot/3_0/meta.json"),
    "large": _three_million,
}
_WARM_UP = "another.ply"
# The eye and the target.
VIEWS = {"small": ((1.2, -0.7, 1.5), (0, -0.4, 0)), "large": ((4.6, -1.2, 4.5), (0, -0.6, 2))}


@cache
def blender() -> Any:
    import bpy

    from support import blender

    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Blender's reports would break the table
    tilesplat.register()
    bpy.context.scene.tilesplat.backend = "CPU"
    return blender


def imported(path: Path, camera: Camera) -> Any:
    """Blender's module, with that scan alone in its scene."""
    import bpy

    scene = blender().empty_scene()
    bpy.data.batch_remove(list(bpy.data.pointclouds))
    bpy.ops.import_scene.tilesplat(filepath=str(path))
    blender().set_camera(camera, blender().UPRIGHT)
    scene.frame_end = 1
    scene.cycles.samples = 1
    return bpy


def operator(name: str, path: Path, camera: Camera, **options: Any) -> Work:
    """It starts with the faint splats selected."""
    bpy = imported(path, camera)
    group, _, own_name = name.partition(".")
    if own_name not in dir(getattr(bpy.ops, group)):
        raise AttributeError(name)
    cloud = bpy.context.object.data
    base = np.empty((len(cloud.points), 4), np.float32)
    cloud.attributes["radiance:base"].data.foreach_get("vector", base.ravel())
    if sys.modules.get("tilesplat.backend.model"):
        from tilesplat.addon.scan.selection import set_selection
    else:
        from tilesplat.addon.edit.selected import set_selection  # pyright: ignore[reportMissingImports]
    set_selection(cloud, base[:, 3] < 0.1)
    if "ending" in options:
        options = {"filepath": str(path.with_name("out" + options["ending"]))}
    return partial(getattr(getattr(bpy.ops, group), own_name), **options)


def importing(path: Path, camera: Camera) -> Work:
    blender()
    return lambda: imported(path, camera) and None


def round_trip(path: Path, camera: Camera) -> Work:
    """Its work gives the peak of the process's memory, in GB."""

    def work() -> float:
        Path("/proc/self/clear_refs").write_text("5")
        operator("object.tilesplat_delete", path, camera)()
        bpy = sys.modules["bpy"]
        bpy.context.object.rotation_euler.z = 0.5
        bpy.ops.export_scene.tilesplat(filepath=str(path.with_name("out.ply")))
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024e-9

    blender()
    return work


def f12(path: Path, camera: Camera) -> Work:
    bpy = imported(path, camera)
    return lambda: bpy.ops.render.render()


def viewport(path: Path, camera: Camera) -> Work:
    imported(path, camera)
    return _redrawing(camera)


def _redrawing(camera: Camera) -> Work:
    """From a move of the view to its full picture, with no draft between."""
    from dataclasses import replace

    import gpu

    from support.offscreen import View
    from tilesplat.backend.preview import preview

    gpu.init()
    patch = pytest.MonkeyPatch()
    patch.setattr(preview, "SETTLE", 0)
    view = View(patch)
    pose = camera.world_to_camera @ blender().UPRIGHT.T

    def redraw() -> None:
        pose[0, 3] += 1e-4
        moved = replace(camera, world_to_camera=pose.copy(), far=1000.0)
        view.redraw_only(moved)
        while not (own := view.overlays[0].preview).is_finished:
            time.sleep(0.001)
            if own.needs_update:
                view.redraw_only(moved)

    return redraw


def planted(way: str, is_one_scan: bool, path: Path, _camera: Camera) -> Work:
    """The forest, as copies on the vertices of a mesh."""
    splats, places, view = forest()
    file = path.with_name("forest.ply")
    write_splats(file, as_one_scan(splats, places) if is_one_scan else splats)
    bpy = imported(file, view(*SIZE))
    if not is_one_scan:
        scan = bpy.context.object
        ground = bpy.data.objects.new("Ground", bpy.data.meshes.new("Ground"))
        ground.data.from_pydata(places @ blender().UPRIGHT[:3, :3].T, [], [])
        bpy.context.scene.collection.objects.link(ground)
        ground.instance_type = "VERTS"
        scan.parent = ground
    return _redrawing(view(*SIZE)) if way == "viewport" else lambda: bpy.ops.render.render()


def command(words: list[str], path: Path, camera: Camera) -> Work:
    folder = str(Path(tilesplat.__file__).parents[1])
    pose = np.linalg.inv(camera.world_to_camera)
    lens = {"width": camera.width, "height": camera.height, "fx": camera.fx, "fy": camera.fy}
    placing = {"position": pose[:3, 3].tolist(), "rotation": pose[:3, :3].tolist()}
    path.with_name("cameras.json").write_text(json.dumps([{"img_name": "a"} | lens | placing]))
    facts = {"scan": path, "folder": path.parent}
    start = "import sys; sys.path[0] = sys.argv.pop(1); from tilesplat.cli import main; main()"
    line = [sys.executable, "-c", start, folder, *(word.format(**facts) for word in words)]
    return lambda: subprocess.run(line, check=True, capture_output=True).returncode


def rendering(budget_share: float | None, path: Path, camera: Camera) -> Work:
    renderer, splats = Renderer("cpu"), read_splats(path)
    renderer.add(splats)
    settings = Settings(budget=budget_share and int(budget_share * len(splats)))
    return lambda: renderer.render(camera, settings).splats_drawn


def reading(path: Path, _camera: Camera) -> Work:
    return lambda: len(read_splats(path))


def writing(path: Path, _camera: Camera) -> Work:
    return partial(write_splats, path.with_name("out.ply"), read_splats(path))


def tool(name: str, **options: Any) -> Callable[..., Work]:
    return partial(operator, name, **options)


_RENDER = ["render", "{scan}", "--cameras", "{folder}/cameras.json", "-o", "{folder}/out"]
# What is timed, the way to it, and how many times. Work that can be done only once has 1.
CASES: list[tuple[str, str, Callable[..., Work], int]] = [
    ("A frame", "`Renderer`", partial(rendering, None), 15),
    ("A frame, at a quarter budget", "`Renderer`", partial(rendering, 0.25), 15),
    ("A frame", "viewport", viewport, 15),
    ("A frame", "F12", f12, 5),
    ("A frame", "command", partial(command, [*_RENDER, "--backend", "cpu"]), 3),
    ("Reading a PLY", "`read_splats`", reading, 5),
    ("Reading a PLY", "operator", importing, 7),
    ("Reading a PLY", "command", partial(command, ["info", "{scan}"]), 3),
    ("Writing a PLY", "`write_splats`", writing, 3),
    ("Writing a PLY", "operator", tool("export_scene.tilesplat", ending=".ply"), 3),
    ("Writing an SPZ", "operator", tool("export_scene.tilesplat", ending=".spz"), 3),
    ("Converting", "command", partial(command, ["convert", "{scan}", "{folder}/out.splat"]), 3),
    ("Delete Splats", "operator", tool("object.tilesplat_delete"), 1),
    ("Separate Splats", "operator", tool("object.tilesplat_separate"), 1),
    ("Select Connected", "operator", tool("object.tilesplat_select_connected"), 1),
    ("Level", "operator", tool("object.tilesplat_level"), 1),
    ("Check Scan", "operator", tool("object.tilesplat_check"), 1),
    ("Simplify", "operator", tool("object.tilesplat_simplify", count=20_000), 1),
    ("Make Proxy", "operator", tool("object.tilesplat_make_proxy"), 1),
    ("World from Scans", "operator", tool("scene.tilesplat_light"), 1),
    ("Trim to Shot", "operator", tool("object.tilesplat_trim"), 1),
]


def on_input(setup: Callable[..., Work], path: Path, name: str) -> Work:
    """Each version makes a Camera of its own."""
    return setup(path, Camera.look_at(*VIEWS[name], *SIZE))


def cells(results: list[Any]) -> list[str]:
    before, now = results
    if before is None:
        return ["", f"{now[0]:,.0f}", ""]
    return [f"{before[0]:,.0f}", f"{now[0]:,.0f}", f"{before[0] / now[0]:.1f}"]


def rows(versions: list[Version], inputs: list[Any], wanted: str) -> Iterator[list[object]]:
    # First, because World from Scans leaves a world that Cycles is slower with.
    for way in "viewport", "F12":
        for feature, is_one_scan in ("3,000 copies", False), ("Those as one scan", True):
            if wanted in f"forest {way}":
                results = compared(
                    versions, on_input, partial(planted, way, is_one_scan), *inputs[0], rounds=9
                )
                yield [feature, way, "", "", "", *cells(results)]
    for feature, way, setup, rounds in CASES:
        if wanted in f"{feature} {way}":
            measure = partial(
                compared, versions, on_input, setup, rounds=rounds, warms_up=rounds > 1
            )
            measure(inputs[0][0].with_name(_WARM_UP), "small")  # compiles its kernels
            yield [feature, way, *(cell for each in inputs for cell in cells(measure(*each)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="words in the rows to run, or memory")
    wanted = parser.parse_args().only
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TILESPLAT_CACHE"] = folder  # so that no tree or surface is found ready
        write_splats(Path(folder, _WARM_UP), INPUTS["small"]().take(slice(1, None)))
        inputs = []
        for name, make in INPUTS.items():
            write_splats(path := Path(folder, f"{name}.ply"), make())
            inputs.append((path, name))
        with both_versions() as versions:
            if wanted in "memory":
                peaks = compared(
                    versions, on_input, round_trip, *inputs[1], rounds=1, warms_up=False
                )
                figures = " GB, and now ".join(f"{each[1]:.2f}" for each in peaks if each)
                print(f"Import, delete, turn and export of the large scan peaked at {figures} GB.")
            sides = [f"{size}: {each}" for size in INPUTS for each in ("release", "now", "ratio")]
            print_table(["Work, in ms", "Way", *sides], rows(versions, inputs, wanted))


if __name__ == "__main__":
    main()
