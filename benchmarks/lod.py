"""Levels of detail: fidelity at a budget, the time to build a tree, and large scans."""

import argparse
import math
import multiprocessing
import os
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from common import SIZES, machine, milliseconds, print_table, reference, scenes
from fields import field
from PIL import Image

from tilesplat.backend import Camera, Instance, Renderer, Settings, Splats, Watcher, link_splats
from tilesplat.backend.formats.ply_writer import write_ply
from tilesplat.backend.lod.simplify import simplified
from tilesplat.backend.model.bake import baked
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME

SHARES = 0.25, 0.1
BUDGET = 2_000_000
PICTURES: list[Path] = []


def draw(scans: list[Instance], camera: Camera, budget: int | None = None) -> np.ndarray:
    return Renderer("cpu").render(camera, Settings(budget=budget), instances=scans).rgba[..., :3]


def decibels(name: str, picture: np.ndarray, whole: np.ndarray) -> str:
    for folder in PICTURES:
        both = np.vstack([picture, whole]).clip(0, 1)
        Image.fromarray((255 * both).round().astype(np.uint8)).save(folder / f"{name}.png")
    return f"{reference.psnr(picture.clip(0, 1), whole.clip(0, 1)):.1f}"


def fidelity() -> Iterator[list[object]]:
    for name, (_, eye, target) in scenes.CAPTURES.items():
        splats, offset = scenes.capture(name), np.subtract(eye, target)
        eyes = {"standard": offset, "behind": offset * (-1, 1, -1), "close": offset / 2}
        for view, place in (eyes | {"far": 3 * offset}).items():
            camera = Camera.look_at(place + target, target, *SIZES["720p"])
            whole, counts = draw([Instance(splats)], camera), [int(s * len(splats)) for s in SHARES]
            pictures = [draw([Instance(splats)], camera, count) for count in counts]
            if view == "standard":
                pictures += [draw([Instance(simplified(splats, n))], camera) for n in counts]
            cells = [decibels(f"{name}-{view}-{i}", p, whole) for i, p in enumerate(pictures)]
            yield [name, view, *cells, "", ""][:6]


def building() -> Iterator[list[object]]:
    DEFAULT_RUNTIME.trees.wait_for(scenes.random_splats(100_000), Watcher())  # compiles
    for count in 600_000, 6_000_000:
        splats, start = field(count)[0], time.perf_counter()
        DEFAULT_RUNTIME.trees.wait_for(splats, Watcher())
        seconds = time.perf_counter() - start
        yield [f"{count:,}", f"{seconds:.1f}", f"{1e6 * seconds / count:.2f}"]


def placements(copies: int) -> Iterator[np.ndarray]:
    across = math.ceil(math.sqrt(copies))
    for copy in range(copies):
        c, s = math.cos(copy * math.pi / 2), math.sin(copy * math.pi / 2)
        place = 2 * (copy % across), 0, 2 * (copy // across)
        yield scenes.affine([[c, 0, s], [0, 1, 0], [-s, 0, c]], place)


def field_views(copies: int) -> dict[str, Camera]:
    across = math.ceil(math.sqrt(copies))
    middle = np.array([across - 1, 0, (copies - 1) // across])
    eyes = {"from above": middle + across * np.array([-0.5, -1.1, -1.9]), "inside": (-1, -1.2, -1)}
    return {name: Camera.look_at(eye, middle, *SIZES["1080p"]) for name, eye in eyes.items()}


def twenty_million() -> Iterator[list[object]]:
    playbot = scenes.capture("playbot")
    scans = [Instance(baked(playbot, matrix)) for matrix in placements(40)]
    two_million, its_view = field(BUDGET)
    plain = partial(draw, [Instance(two_million)], its_view(*SIZES["1080p"]))
    for name, camera in field_views(len(scans)).items():
        times = milliseconds({"cut": partial(draw, scans, camera, BUDGET), "2M": plain}, 15)
        quality = decibels(f"20M-{name}", draw(scans, camera, BUDGET), draw(scans, camera))
        yield [
            name,
            *(f"{t:.0f}" for t in times.values()),
            f"{times['cut'] / times['2M']:.2f}",
            quality,
        ]


def write_field(path: Path, copies: int) -> None:
    """A PLY of degree 0, written a copy at a time."""
    playbot = scenes.capture("playbot")
    flat: Splats = playbot.replace(sh=playbot.sh[:, :1])
    with path.open("wb") as file:
        for copy, matrix in enumerate(placements(copies)):
            write_ply(part := path.with_name("part.ply"), flat, matrix)
            header, end, rows = part.read_bytes().partition(b"end_header\n")
            counted = header.replace(b"%d" % len(flat), b"%d" % (copies * len(flat)))
            file.writelines([counted + end if copy == 0 else b"", rows])


def open_linked(path: Path) -> list[object]:
    start = time.perf_counter()
    scan = link_splats(path)
    opened = time.perf_counter()
    count = DEFAULT_RUNTIME.trees.wait_for(scan, Watcher()).count
    built, views = time.perf_counter(), field_views(100)
    calls = {name: partial(draw, [Instance(scan)], view, BUDGET) for name, view in views.items()}
    frames = " / ".join(f"{each:.0f}" for each in milliseconds(calls, 5).values())
    decibels("50M", *(call() for call in calls.values()))
    # Linux only. getrusage() would give the peak of the process that started this one.
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e9
    sizes = f"{count:,}", f"{path.stat().st_size / 1e9:.1f}"
    return [*sizes, f"{opened - start:.1f}", f"{built - opened:.0f}", frames, f"{peak:.1f}"]


def fifty_million() -> Iterator[list[object]]:
    write_field(path := Path(os.environ["TILESPLAT_CACHE"], "field.ply"), 100)
    with multiprocessing.get_context("spawn").Pool(1) as pool:  # for a peak of its own
        yield pool.apply(open_linked, [path])


TABLES = {
    "fidelity": (fidelity, "Scan", "View", "25%", "10%", "Simplified to 25%", "To 10%"),
    "building": (building, "Splats", "Seconds", "For each million"),
    "20M": (twenty_million, "View", "20M at 2M, ms", "2M whole, ms", "Ratio", "dB"),
    "50M": (fifty_million, "Splats", "File, GB", "Open, s", "Build, s", "Frames, ms", "Peak, GB"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", choices=TABLES, help="default: all")
    parser.add_argument("--pictures", type=Path, action="append", default=PICTURES, metavar="DIR")
    options = parser.parse_args()
    PICTURES = options.pictures
    print(machine())
    draw([Instance(scenes.random_splats())], scenes.outside_camera(), 100)  # from the usual cache
    with tempfile.TemporaryDirectory() as os.environ["TILESPLAT_CACHE"]:
        for rows, *header in (TABLES[name] for name in options.tables or TABLES):
            print_table(header, rows())
