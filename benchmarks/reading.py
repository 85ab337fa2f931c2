"""Reading and importing a million splats of degree 3, in each format, from a warm disk."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from common import machine, milliseconds, print_table
from fields import field

from tilesplat.backend import read_splats, write_splats

ENDINGS = ".ply", ".compressed.ply", ".splat", ".spz", ".sog", ".glb"
COUNTS = 1, 100_000, 1_000_000
_PEAK = """
import sys, tilesplat.backend as backend
def peak(): return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
before = peak()
backend.read_splats(sys.argv[1])
print(1024 * (peak() - before))
"""
_IMPORT = """
import os, statistics, sys, time, bpy, tilesplat
tilesplat.register()
def peak(): return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
def seconds(importer):
    start = time.perf_counter()
    importer(filepath=sys.argv[1])
    taken = time.perf_counter() - start
    bpy.data.batch_remove([bpy.context.object, bpy.context.object.data])
    return taken
before = peak()
seconds(bpy.ops.import_scene.tilesplat)
memory = 1024 * (peak() - before)
importers = bpy.ops.import_scene.tilesplat, bpy.ops.wm.ply_import
times = [list(map(seconds, importers)) for _ in range(5)]
print(*(1000 * statistics.median(each) for each in zip(*times)), memory, flush=True)
os._exit(0)
"""


def numbers_from(script: str, path: Path) -> list[float]:
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, check=True)
    return [float(each) for each in run.stdout.splitlines()[-1].split()]


def ply_rows(path: Path) -> Iterator[list[str]]:
    calls = {"ours": partial(read_splats, path), "numpy": partial(np.fromfile, path, np.uint8)}
    read, size = milliseconds(calls, rounds=9), path.stat().st_size / 1e6
    imported, native, import_peak = numbers_from(_IMPORT, path)
    for name, ours, theirs in (
        ("read, against `numpy.fromfile`, ms", *read.values()),
        ("import, against Blender's own, ms", imported, native),
        ("peak memory of a read, against the file, MB", numbers_from(_PEAK, path)[0] / 1e6, size),
        ("peak memory of an import, against the file, MB", import_peak / 1e6, size),
    ):
        yield [name, f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.2f}"]


def splat_transform(path: Path) -> None:
    """Filtering makes it decode every splat, and `null` writes nothing."""
    subprocess.run(["splat-transform", "--quiet", path, "--filter-nan", "null"], check=True)


def format_rows(folder: Path) -> Iterator[list[str]]:
    for ending in ENDINGS:
        tiny, small, large = (folder / f"{count}{ending}" for count in COUNTS)
        ours = {"small": partial(read_splats, small), "large": partial(read_splats, large)}
        theirs = {"start": partial(splat_transform, tiny), "all": partial(splat_transform, large)}
        times = milliseconds(ours, rounds=9) | milliseconds(theirs, rounds=3)
        decoding = times["all"] - times["start"]
        yield [
            *(f"`{ending}`", f"{large.stat().st_size / 1e6:.0f}", f"{times['large']:.0f}"),
            *(f"{decoding:.0f}", f"{times['large'] / times['small']:.1f}"),
        ]


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as name:
        for count in COUNTS:
            splats, _ = field(count)
            for ending in ENDINGS:
                write_splats(Path(name, f"{count}{ending}"), splats)
        print_table(
            ["PLY", "Tilesplat", "Other", "Ratio"], ply_rows(Path(name, f"{COUNTS[-1]}.ply"))
        )
        header = ["Format", "MB", "Tilesplat, ms", "splat-transform, ms", "1M over 100k"]
        print_table(header, format_rows(Path(name)))
