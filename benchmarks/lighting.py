"""What relighting costs: F12 of a lit playbot against that of its mesh, and building a surface.

The scene has a floor, a sun and a spot, at 1280 x 720. Saving is included. `uv run
benchmarks/lighting.py EEVEE` times that engine, and `surface` only the building.
"""

import os
import sys

import bpy
from common import SIZES, machine, milliseconds, print_table, scenes
from fields import SCENES

import tilesplat
from support import blender, lit
from tilesplat.backend import Instance, Renderer, Watcher
from tilesplat.backend.skin.build import build_skin
from tilesplat.backend.skin.obtain import obtain_skin
from tilesplat.backend.skin.order import order_for


def time_renders(engine: str) -> None:
    tilesplat.register()
    scene = blender.empty_scene()
    blender.set_camera(scenes.standard_view("playbot", 1280, 720), blender.UPRIGHT)
    blender.set_world((0.12, 0.14, 0.2))
    blender.use_engine(engine, 16)
    bpy.ops.mesh.primitive_plane_add(size=60, location=(0, 0, -0.1))
    lit.add_lamp("SUN", (2, -2, 3), energy=3)
    lit.add_lamp("SPOT", (-2, -1, 1), (0, 0, 0.5), energy=150, color=(1, 0.2, 0.5))
    scan = blender.import_scan(scenes.capture("playbot"))
    blender.assign(scan.tilesplat, lighting="SCENE", casts_shadows=True)
    bpy.ops.object.tilesplat_keep_mesh()
    mesh = bpy.context.object

    def render(shown: bpy.types.Object) -> None:
        for each in scan, mesh:
            each.hide_render = each != shown
        blender.render()

    def row(scene_name: str) -> list[str]:
        times = milliseconds({"mesh": lambda: render(mesh), "scan": lambda: render(scan)}, 3, 40)
        seconds = [f"{time / 1000:.1f}" for time in times.values()]
        return [scene_name, *seconds, f"{times['scan'] / times['mesh']:.2f}"]

    rows = [row(f"{engine}, 16 samples")]
    if engine == "CYCLES":
        scene.cycles.use_denoising = True
        rows.append(row("CYCLES, 16 samples, denoised"))
    print_table(["Render", "Seconds for the mesh", "For the lit scan", "Ratio"], rows)


def surface_row(name: str) -> list[str]:
    splats, view = SCENES[name]()
    camera = view(*SIZES["1080p"])
    renderer = Renderer("cpu")
    instances = [Instance(splats)]
    times = milliseconds(
        {
            "frame": lambda: renderer.render(camera, instances=instances),
            "build": lambda: build_skin(splats, Watcher()),
            "cached": lambda: obtain_skin(order_for(splats), Watcher(), None),
        },
        rounds=3,
    )
    faces = len(obtain_skin(order_for(splats), Watcher(), None).quads)
    seconds = [f"{times[each] / 1000:.2f}" for each in ("build", "cached")]
    return [name, f"{faces:,}", *seconds, f"{times['build'] / times['frame']:.0f}"]


def main() -> None:
    print(machine())
    if sys.argv[1:] != ["surface"]:
        time_renders("BLENDER_EEVEE" if sys.argv[1:] == ["EEVEE"] else "CYCLES")
    if sys.argv[1:] != ["EEVEE"]:
        header = ["Scan", "Faces", "Seconds to build", "From the cache", "Frames at 1080p"]
        print_table(header, map(surface_row, ["plant", "playbot", "1M"]))


if __name__ == "__main__":
    main()
    os._exit(0)  # the bpy module can hang in a normal exit
