"""What smoke and glass in front of playbot cost: F12 with the scan, over F12 without it.

The scene has a floor, a sun and a cube, and Blender's own default settings but for its samples.
Each render is timed once, after a small one that compiles. The time of the import is left out.

    uv run benchmarks/see_through.py [CYCLES | BLENDER_EEVEE | traced ...]
"""

import os
import sys
import time

import bpy
from common import machine, print_table, scenes

import tilesplat
from support import blender, twins

# Width, height and samples. EEVEE is slow on a software driver.
SETTINGS = {
    "CYCLES": (1280, 720, 32),
    "BLENDER_EEVEE": (640, 360, 16),
    "traced": (480, 270, 8),
}


def build(engine: str, has_veils: bool) -> bpy.types.Object:
    """Returns the scan."""
    width, height, samples = SETTINGS[engine]
    bpy.ops.wm.read_homefile(use_factory_startup=True)
    scene = blender.empty_scene()
    blender.use_engine("CYCLES" if engine == "CYCLES" else "BLENDER_EEVEE", samples)
    blender.assign(scene.cycles, use_denoising=True, use_adaptive_sampling=True)
    blender.set_camera(scenes.standard_view("playbot", width, height), blender.UPRIGHT)
    blender.set_world((0.2, 0.25, 0.35))
    scene.eevee.use_raytracing = engine == "traced"
    scene.view_settings.view_transform = "AgX"
    bpy.ops.object.light_add(type="SUN", rotation=(0.6, 0.3, 0))
    bpy.ops.mesh.primitive_plane_add(size=20, location=(0, 0, -0.1))
    bpy.ops.mesh.primitive_cube_add(size=0.3, location=(0.6, -0.2, 0.15))
    if has_veils:
        smoke = twins.material(volume=[("VolumePrincipled", {"Density": 1.5})])
        twins.box(3.4, smoke, x=-0.5, half=(0.3, 0.2, 0.4)).location.z = 0.5
        twins.box(3.1, twins.glass(), half=(0.35, 0.003, 0.4)).location.z = 0.6
    bpy.ops.import_scene.tilesplat(filepath=str(scenes.capture_path("playbot")))
    return bpy.context.object


def measure(engine: str, has_veils: bool) -> list[str]:
    scan = build(engine, has_veils)

    def seconds(shows_scan: bool, percent: int) -> float:
        scan.hide_render = not shows_scan
        bpy.context.scene.render.resolution_percentage = percent
        start = time.perf_counter()
        bpy.ops.render.render()
        return time.perf_counter() - start

    seconds(True, 5)
    without, with_scan = seconds(False, 100), seconds(True, 100)
    kind = "smoke and glass" if has_veils else "opaque"
    return [engine, kind, f"{without:.1f}", f"{with_scan:.1f}", f"{with_scan / without:.2f}"]


def main() -> None:
    tilesplat.register()
    engines = sys.argv[1:] or list(SETTINGS)
    rows = [measure(engine, has_veils) for engine in engines for has_veils in (False, True)]
    print(machine())
    print_table(["Engine", "Scene", "Seconds without", "With the scan", "Ratio"], rows)


if __name__ == "__main__":
    main()
    sys.stdout.flush()
    os._exit(0)  # the bpy module can hang in a normal exit
