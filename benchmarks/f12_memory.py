"""The most memory that F12 takes with the plant, over what it takes for the meshes alone.

Each render has a process of its own. It is Cycles at one sample, and saves a PNG. Linux only.
"""

import os
import resource
import subprocess
import sys
import tempfile
from itertools import product

from common import machine, print_table, scenes

WIDTHS = 3840, 7680


def render(width: int, has_veil: bool, has_scan: bool) -> None:
    import bpy

    import tilesplat
    from support import blender, twins

    tilesplat.register()
    scene = blender.empty_scene()
    blender.set_camera(scenes.standard_view("plant", width, width * 9 // 16), blender.UPRIGHT)
    scene.cycles.samples = 1
    scene.render.image_settings.color_depth = "8"
    bpy.ops.mesh.primitive_cube_add(size=0.3, location=(0.3, 0, 0))
    if has_veil:
        twins.card(3.5, twins.veil(0.4), x=-0.15, half=0.2)
    if has_scan:
        bpy.ops.import_scene.tilesplat(filepath=str(scenes.capture_path("plant")))
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = f"{folder}/picture"
        bpy.ops.render.render(write_still=True)
    assert not scene.tilesplat.render_error
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10, flush=True)
    os._exit(0)  # the bpy module can hang in a normal exit


def megabytes(*case: int) -> int:
    command = [sys.executable, __file__, *(str(int(value)) for value in case)]
    return int(subprocess.check_output(command).split()[-1])


def main() -> None:
    megabytes(64, True, True)  # so that no kernel is compiled later
    rows = []
    for width, has_veil in product(WIDTHS, (False, True)):
        alone, with_scan = (megabytes(width, has_veil, has_scan) for has_scan in (False, True))
        kind = "one is see-through" if has_veil else "opaque"
        rows.append([str(width), kind, str(alone), str(with_scan), f"{with_scan / alone:.2f}"])
    print(machine())
    print_table(["Width", "Meshes", "MB alone", "With the scan", "Ratio"], rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        width, has_veil, has_scan = map(int, sys.argv[1:])
        render(width, bool(has_veil), bool(has_scan))
    else:
        main()
