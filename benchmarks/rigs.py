"""What it costs to bind a scan to its proxy, to pose it, and to paint it.

uv run benchmarks/rigs.py
"""

import itertools
import os
import time

import bpy
import numpy as np
from common import SIZES, machine, milliseconds, print_table, scenes

import tilesplat
from support import rigs
from tilesplat.addon.edit.stored_colours import StoredColours
from tilesplat.addon.scan.objects import add_scan_object
from tilesplat.addon.scan.placed import placed_scans
from tilesplat.backend import Instance, Renderer
from tilesplat.backend.editing.painting import Paint

ROUNDS = 9


def row(name: str) -> list[str]:
    bpy.ops.wm.read_homefile(use_empty=True)
    splats = scenes.capture(name)
    scan = add_scan_object(bpy.context, splats, name)
    scan.rotation_euler = 0, 0, 0
    camera = scenes.standard_view(name, *SIZES["1080p"])
    renderer = Renderer("cpu")
    steps = itertools.count(1)

    def draw() -> None:
        (placed,) = placed_scans(bpy.context.evaluated_depsgraph_get())
        renderer.render(camera, instances=[placed.instance])

    colours = StoredColours(scan.data)
    rows = np.arange(0, len(splats), 20)

    def paint() -> None:
        colours.show(Paint("EXPOSE", exposure=0.01 * next(steps)), rows, np.ones(len(rows)))
        draw()

    def draw_still() -> None:
        renderer.render(camera, instances=[Instance(splats)])

    times = milliseconds({"still": draw_still, "paint": paint}, ROUNDS)
    bpy.ops.object.tilesplat_make_proxy()
    proxy = scan.tilesplat.proxy
    start = time.perf_counter()
    rigs.bind(scan)
    binding = time.perf_counter() - start
    twist = proxy.modifiers.new("Twist", "SIMPLE_DEFORM")
    twist.deform_axis = "Y"

    def pose() -> None:
        twist.angle = 0.5 + 0.01 * next(steps)
        draw()

    times |= milliseconds({"pose": pose}, ROUNDS)
    counts = f"{len(splats):,}", f"{len(proxy.data.vertices):,}"
    return [name, *counts, f"{binding:.1f}", *(f"{each:.0f}" for each in times.values())]


if __name__ == "__main__":
    tilesplat.register()
    print(machine())
    header = "scan", "splats", "vertices", "binding, s", "frame, ms", "painted", "posed"
    print_table(header, [row(name) for name in ("plant", "playbot")])
    os._exit(0)  # the bpy module can hang at exit
