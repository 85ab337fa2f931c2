"""What it costs to draw a scan that Geometry Nodes bend anew in every frame.

uv run benchmarks/bending.py [SPLATS ...]
"""

import itertools
import os
import sys

import bpy
import fields
from common import machine, milliseconds, print_table

import tilesplat
from support import nodes
from tilesplat.addon.scan.attribute_arrays import read_array
from tilesplat.addon.scan.objects import add_scan_object
from tilesplat.addon.scan.placed import placed_scans
from tilesplat.backend import Instance, Renderer

ROUNDS = 15


def row(count: int, degree: int) -> list[str]:
    bpy.ops.wm.read_homefile(use_empty=True)
    splats, view = fields.field(count)
    splats = splats.replace(sh=splats.sh[:, : (degree + 1) ** 2])
    scan = add_scan_object(bpy.context, splats, "Scan")
    scan.rotation_euler = 0, 0, 0
    nodes.twist(scan, per_frame=0.002)
    camera = view(1920, 1080)
    frames = itertools.count(1)
    still_renderer, renderer = Renderer("cpu"), Renderer("cpu")

    def evaluate() -> bpy.types.Depsgraph:
        bpy.context.scene.frame_set(next(frames))
        return bpy.context.evaluated_depsgraph_get()

    def hand_over() -> list[object]:
        attributes = scan.evaluated_get(evaluate()).data.attributes
        return [read_array(attribute) for attribute in attributes if attribute.name != "radius"]

    def draw_bent() -> None:
        (placed,) = placed_scans(evaluate())
        renderer.render(camera, instances=[placed.instance])

    times = milliseconds(
        {
            "frame": lambda: still_renderer.render(camera, instances=[Instance(splats)]),
            "blender": hand_over,
            "bent": draw_bent,
        },
        ROUNDS,
    )
    extra = (times["bent"] - times["blender"]) / times["frame"]
    return [f"{count:,}", str(degree), *(f"{time:.0f}" for time in times.values()), f"{extra:.1f}"]


if __name__ == "__main__":
    tilesplat.register()
    print(machine())
    counts = [int(count) for count in sys.argv[1:]] or [100_000, 1_000_000]
    header = "splats", "degree", "frame, ms", "Blender, ms", "bent and drawn, ms", "frames more"
    print_table(header, [row(count, degree) for count in counts for degree in (0, 2, 3)])
    os._exit(0)  # the bpy module can hang at exit
