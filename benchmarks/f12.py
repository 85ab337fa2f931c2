"""The whole of F12 for playbot at 1280 x 720, against Blender 5.3's own splats.

Cycles at 16 samples with denoising off, under the Standard view transform, saving included.
"""

import os
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from common import machine, milliseconds, print_table, scenes

import tilesplat
from support import blender
from tilesplat.backend import write_splats


def main() -> None:
    tilesplat.register()
    scene, splats = blender.empty_scene(), scenes.capture("playbot")
    camera = scenes.standard_view("playbot", 1280, 720)
    blender.set_camera(camera, blender.UPRIGHT)
    scene.cycles.samples = 16
    scene.tilesplat.filter = "TRAINED"  # as the reference and Blender draw
    exact = blender.expected(splats, [np.eye(4)], camera)

    def measure(name: str, importer: Any, rounds: int) -> tuple[str, float, float]:
        importer(filepath=str(path))
        scan = bpy.context.object
        scan.rotation_euler = -np.pi / 2, 0, 0
        pictures = []
        time = milliseconds({name: lambda: pictures.append(blender.render())}, rounds)[name]
        bpy.data.batch_remove([scan, scan.data])
        return name, time / 1000, blender.fidelity(pictures[-1], exact)

    with tempfile.TemporaryDirectory() as folder:
        write_splats(path := Path(folder, "playbot.ply"), splats)
        ours = measure("Tilesplat", bpy.ops.import_scene.tilesplat, rounds=5)
        native = measure(f"Blender {bpy.app.version_string}", bpy.ops.wm.ply_import, rounds=1)
    print(machine())
    rows = [
        [name, f"{time:.2f}", f"{psnr:.0f}", f"{native[1] / time:.0f}"]
        for name, time, psnr in (ours, native)
    ]
    print_table(["Splats drawn by", "Seconds", "dB", "Times faster"], rows)


if __name__ == "__main__":
    main()
    os._exit(0)  # the bpy module can hang in a normal exit
