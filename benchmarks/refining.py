"""How close Refine comes, how long it takes, and what its penalties trade.

uv run benchmarks/refining.py [TABLE ...] [--pictures DIR]
"""

import argparse
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from common import SIZES, machine, milliseconds, print_table, reference, scenes
from PIL import Image

from tilesplat.backend import Camera, Instance, Renderer, Splats, Watcher, read_splats, write_splats
from tilesplat.backend.lod.simplify import simplified
from tilesplat.backend.maths.morton import morton_order
from tilesplat.backend.refine import refining
from tilesplat.backend.refine.backward import BackwardPass
from tilesplat.backend.refine.refining import Refinement, refined
from tilesplat.backend.refine.trainable import TrainableScan, parameters_of
from tilesplat.backend.refine.training import FASTEST, Goal

RENDERER = Renderer("cpu")
PICTURES: list[Path] = []
ROUNDS = 41
# For the penalties, each of which needs a training of its own.
SHORT_EFFORT = 0.2


def draw(splats: Splats, camera: Camera) -> np.ndarray:
    return RENDERER.render(camera, instances=[Instance(splats)]).rgba


def views_of(name: str) -> dict[str, Camera]:
    """None of them is trained on."""
    eye, target = map(np.array, scenes.CAPTURES[name][1:])
    away = eye - target
    eyes = {"standard": away, "behind": away * (-1, 1, -1), "close": away / 2}
    eyes["below"] = away * (1, -1, 1) + (0, np.linalg.norm(away) / 2, 0)
    return {view: Camera.look_at(target + at, target, *SIZES["720p"]) for view, at in eyes.items()}


def decibels(name: str, label: str, splats: Splats) -> list[str]:
    cells = []
    for view, camera in views_of(name).items():
        picture, whole = (draw(each, camera)[..., :3] for each in (splats, scenes.capture(name)))
        cells.append(f"{reference.psnr(picture, whole):.1f}")
        for folder in PICTURES:
            pair = (255 * np.hstack([picture, whole]).clip(0, 1)).round().astype(np.uint8)
            Image.fromarray(pair).save(folder / f"{name}-{view}-{label}.png")
    return cells


def frame_times(name: str, scans: dict[str, Splats]) -> dict[str, float]:
    camera = views_of(name)["standard"]
    calls = {label: lambda each=splats: draw(each, camera) for label, splats in scans.items()}
    return milliseconds(calls, ROUNDS)


def refine(whole: Splats, **options: float) -> Splats:
    wanted = Refinement(len(whole) // 10, **options)
    return refined(Instance(whole), wanted, RENDERER, Watcher()).splats


def decimated(whole: Splats) -> Splats:
    with tempfile.TemporaryDirectory() as folder:
        write_splats(f"{folder}/in.ply", whole)
        count = str(len(whole) // 10)
        command = ["splat-transform", "-g", "cpu", f"{folder}/in.ply", "--decimate", count]
        subprocess.run([*command, f"{folder}/out.ply"], check=True, capture_output=True)
        return read_splats(f"{folder}/out.ply")


def closeness() -> Iterator[list[object]]:
    refine(scenes.capture("leica"), effort=0.002)  # compiles
    makers = {
        "merged": lambda whole: simplified(whole, len(whole) // 10),
        "closest": refine,
        "fastest": lambda whole: refine(whole, is_fastest=True),
    }
    if shutil.which("splat-transform"):
        makers = {"splat-transform": decimated} | makers
    for name in scenes.CAPTURES:
        scans, seconds = {}, {}
        for label, make in makers.items():
            start = time.perf_counter()
            scans[label] = make(scenes.capture(name))
            seconds[label] = time.perf_counter() - start
        times = frame_times(name, scans | {"whole": scenes.capture(name)})
        for label, splats in scans.items():
            took = f"{seconds[label]:.1f}", f"{1000 * seconds[label] / times['whole']:,.0f}"
            yield [name, label, *decibels(name, label, splats), f"{times[label]:.1f}", *took]


def penalties() -> Iterator[list[object]]:
    goals = {
        "none": Goal(0, 0),
        "area": FASTEST._replace(haze=0),
        "haze": FASTEST._replace(area=0),
        "both": FASTEST,
    }
    whole = scenes.capture("playbot")
    scans = {}
    for label, refining.FASTEST in goals.items():
        scans[label] = refine(whole, is_fastest=True, effort=SHORT_EFFORT)
    refining.FASTEST = FASTEST
    scans["degree 0, fitted"] = refine(whole, sh_degree=0, effort=SHORT_EFFORT)
    scans["degree 0, cut off"] = scans["none"].without_sh()
    times = frame_times("playbot", scans)
    for label, splats in scans.items():
        yield [label, *decibels("playbot", label, splats), f"{times[label]:.1f}"]


def backward() -> Iterator[list[object]]:
    for name in scenes.CAPTURES:
        whole = scenes.capture(name)
        for splats in simplified(whole, len(whole) // 10), whole:
            yield [name, f"{len(splats):,}", *pass_times(splats, views_of(name)["standard"])]


def pass_times(splats: Splats, camera: Camera) -> list[str]:
    scan = TrainableScan(parameters_of(splats)[morton_order(splats.positions)])
    target = 0.9 * draw(splats, camera)
    with BackwardPass(Instance(splats)) as passes:
        calls = {
            "forward": lambda: draw(splats, camera),
            "both": lambda: passes.gradients(scan, camera, target),
        }
        forward, both = milliseconds(calls, ROUNDS).values()
    return [f"{forward:.1f}", f"{both:.1f}", f"{both / forward:.1f}"]


VIEWS = "Standard, dB", "Behind", "Close", "Below"
TABLES = {
    "backward": (backward, "Scan", "Splats", "Forward, ms", "Forward and backward", "Ratio"),
    "closeness": (closeness, "Scan", "Made by", *VIEWS, "A frame, ms", "Seconds", "Whole frames"),
    "penalties": (penalties, "Playbot", *VIEWS, "A frame, ms"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", choices=TABLES, help="default: all")
    parser.add_argument("--pictures", type=Path, action="append", default=PICTURES, metavar="DIR")
    options = parser.parse_args()
    PICTURES = options.pictures
    print(machine())
    for table in options.tables or TABLES:
        rows, *header = TABLES[table]
        print_table(header, rows())
