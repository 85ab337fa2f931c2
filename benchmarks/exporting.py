"""Every export through Blender's operator, beside splat-transform and a plain write."""

import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import bpy
import numpy as np
from common import machine, print_table
from fields import field
from mathutils import Euler, Matrix

import tilesplat
from tilesplat.backend import write_splats

COUNTS = 300_000, 3_000_000
NAMES = "a.ply", "a.compressed.ply", "a.spz", "a.glb", "a.sog", "lod-meta.json", "a.splat", "a.usd"
NAMES += "a.usdz", "a.usda"
THEIR_NAMES = NAMES[:6]
INSTANCES, INSTANCE_SPLATS = 10_000, 512
# splat-transform is stopped after this many seconds. Without a card, its SOG takes many minutes.
PATIENCE = 120


def seconds(*writers: Callable[[Path], object], name: str) -> list[float]:
    """For each, the median of up to seven turns, each into a new folder. Slow ones take fewer."""
    times: list[list[float]] = []
    while len(times) < 7 and sum(map(sum, times)) < 15:
        times.append([])
        for write in writers:
            with tempfile.TemporaryDirectory() as folder:
                start = time.perf_counter()
                write(Path(folder, name))
                times[-1].append(time.perf_counter() - start)
    return [statistics.median(each) for each in zip(*times, strict=True)]


def export(path: Path) -> None:
    assert bpy.ops.export_scene.tilesplat(filepath=str(path)) == {"FINISHED"}


def plain_write(data: bytes, path: Path) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # as an export does, before it replaces a file


def their_seconds(source: Path, name: str) -> float:
    def convert(path: Path) -> None:
        level = ["--tag-lod", "0"] if name == "lod-meta.json" else []
        command = ["splat-transform", "--quiet", "--gpu=cpu", source, *level, path]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, process_group=0) as process:
            try:
                assert process.wait(PATIENCE) == 0
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)  # node may be a launcher's child
                raise

    try:
        return seconds(convert, name=name)[0]
    except subprocess.TimeoutExpired:
        return np.inf


def load(path: Path) -> bpy.types.Object:
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.tilesplat(filepath=str(path))
    return bpy.context.object


def format_rows(source: Path, count: int) -> Iterator[list[str]]:
    write_splats(source, field(count)[0])
    scan = load(source)
    plain = partial(plain_write, source.read_bytes())
    for title, angle in ("`.ply`", 0), ("`.ply` of a turned scan", 1):
        scan.rotation_euler.z = angle
        ours, theirs = seconds(export, plain, name="a.ply")
        yield [
            f"{title}, against a plain write",
            f"{ours:.3f}",
            f"{theirs:.3f}",
            f"{theirs / ours:.2f}",
        ]
    del plain
    scan.rotation_euler.z = 0
    for name in NAMES if count == COUNTS[0] else NAMES[:-1]:
        (ours,) = seconds(export, name=name)
        theirs = ratio = ""
        if name in THEIR_NAMES:
            taken = their_seconds(source, name)
            over = "over " if taken > PATIENCE else ""
            theirs = f"{over}{min(taken, PATIENCE):.2f}"
            ratio = f"{over}{min(taken, PATIENCE) / ours:.1f}"
        yield [f"`{name.removeprefix('a')}`", f"{ours:.3f}", theirs, ratio]


def instance_rows(source: Path) -> Iterator[list[str]]:
    write_splats(source, field(INSTANCE_SPLATS)[0])
    scan = load(source)
    group = bpy.data.collections.new("Group")
    group.objects.link(scan)
    bpy.context.collection.objects.unlink(scan)
    copies = [bpy.data.objects.new("Copy", None) for _ in range(INSTANCES)]
    for copy in copies:
        copy.instance_type = "COLLECTION"
        copy.instance_collection = group
        bpy.context.collection.objects.link(copy)
    bpy.ops.object.select_all(action="SELECT")
    random = np.random.default_rng(0)
    for title, axes in ("evenly", 1), ("unevenly", 3):
        for copy in copies:
            scale = np.resize(random.uniform(0.5, 2, axes), 3)
            turn = Euler(random.uniform(0, 6, 3))
            copy.matrix_basis = Matrix.LocRotScale(random.uniform(-50, 50, 3), turn, scale)
        bpy.context.view_layer.update()
        yield [f"turned, and scaled {title}", f"{seconds(export, name='a.ply')[0]:.1f}"]


if __name__ == "__main__":
    tilesplat.register()
    print(machine())
    with tempfile.TemporaryDirectory() as temporary:
        ply = Path(temporary, "scan.ply")
        write_splats(Path(temporary, "lod-meta.json"), field(5000)[0])  # compiles the merging
        for splats in COUNTS:
            header = [f"{splats:,} splats", "Tilesplat, s", "Other, s", "Times as fast"]
            print_table(header, format_rows(ply, splats))
        header = [f"{INSTANCES:,} instances of {INSTANCE_SPLATS} splats, to PLY", "s"]
        print_table(header, instance_rows(ply))
    sys.stdout.flush()
    os._exit(0)  # the bpy module can hang at exit
