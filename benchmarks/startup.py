"""What enabling the add-on adds to Blender's start, and the first F12. Each has a new process."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from common import print_table

ONE_START = """
import os, sys, time
start = time.perf_counter()
import bpy
loaded, before = time.perf_counter(), set(sys.modules)
import tilesplat
tilesplat.register()
heavy = {"numpy", "numba", "scipy", "torch"} & (sys.modules.keys() - before)
print(1000 * (loaded - start), 1000 * (time.perf_counter() - loaded), len(heavy), flush=True)
os._exit(0)
"""
FIRST_F12 = """
import os, sys, threading, time
import common, tilesplat
from support import blender, scenes
from tilesplat.addon.common.runtime import runtime
tilesplat.register()
blender.empty_scene().tilesplat.backend = "CPU"
blender.import_scan(scenes.capture("plant"))
blender.set_camera(scenes.standard_view("plant", 1280, 720), blender.UPRIGHT)
if sys.argv[1] == "True":  # as an import in a window does
    runtime().warm_up("cpu")
    next(each for each in threading.enumerate() if each.name == "tilesplat-warm-up").join()
for _ in range(2):
    start = time.perf_counter()
    blender.render()
    print(time.perf_counter() - start, file=sys.stderr, flush=True)
os._exit(0)
"""


def first_renders(compiles_ahead: bool) -> list[str]:
    with tempfile.TemporaryDirectory() as cache:
        run = subprocess.run(
            [sys.executable, "-c", FIRST_F12, str(compiles_ahead)],
            env=os.environ | {"TILESPLAT_CACHE": cache, "XDG_CACHE_HOME": cache},
            cwd=Path(__file__).parent,
            capture_output=True,
            check=True,
        )
    return [str(compiles_ahead), *(f"{float(each):.1f}" for each in run.stderr.split()[-2:])]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:  # for bytecode, which Blender keeps too
        variables = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", ONE_START]
        runs = [subprocess.check_output(command, env=variables).split()[-3:] for _ in range(9)]
    blender, ours, heavy = (statistics.median(map(float, each)) for each in zip(*runs, strict=True))
    row = f"{blender:.0f}", f"{ours:.1f}", f"{ours / blender:.2f}", f"{heavy:.0f}"
    print_table(
        ["Blender, ms", "Tilesplat, ms", "Ratio", "Of numpy, numba, scipy and torch"], [row]
    )
    print_table(["Compiled ahead", "First F12, s", "Second"], map(first_renders, (False, True)))
