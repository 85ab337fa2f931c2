"""Run by test_installing.py, with a Python that has bpy and nothing of ours."""

import math
import os
import sys
import threading
import traceback
from importlib.util import find_spec
from pathlib import Path

import bpy

NAME = "bl_ext.user_default.tilesplat"


def install(package, scan="scan.ply"):
    assert not any(map(find_spec, ["numba", "scipy", "PIL", "plyfile", "torch", "tilesplat"]))
    bpy.ops.extensions.package_install_files(
        filepath=package, repo="user_default", enable_on_install=True
    )
    assert not {"numba", "torch", "scipy", f"{NAME}.backend"} & sys.modules.keys()
    scene = bpy.context.scene
    bpy.data.batch_remove([thing for thing in scene.objects if thing != scene.camera])
    scene.camera.location, scene.camera.rotation_euler = (0, -4, 0), (math.pi / 2, 0, 0)
    scene.camera.data.lens, scene.world, scene.view_settings.view_transform = 18, None, "Standard"
    scene.render.engine, scene.cycles.samples, scene.render.dither_intensity = "CYCLES", 1, 0
    scene.render.resolution_x = scene.render.resolution_y = 96
    bpy.ops.import_scene.tilesplat(filepath=str(Path(scan).absolute()))
    # USD's library is Blender's, and its reader is a process of its own.
    bpy.ops.export_scene.tilesplat(filepath=str(usd := Path("scan.usdz").absolute()))
    bpy.data.objects.remove(bpy.context.object)
    bpy.ops.import_scene.tilesplat(filepath=str(usd))
    bpy.ops.wm.save_as_mainfile(filepath=str(Path("shot.blend").absolute()))
    # An update in the middle of work.
    bpy.ops.extensions.package_install_files(
        filepath=package, repo="user_default", enable_on_install=True
    )


def use_the_gpu(package, scan):
    install(package, scan)
    scene = bpy.context.scene
    scene.tilesplat.backend, scene.camera.data.lens = "GPU", 50
    scene.render.resolution_x = scene.render.resolution_y = 320


def check_the_gpu_drew():
    renderer = sys.modules[f"{NAME}.addon.common.runtime"].renderer_for("gpu")
    assert (renderer.backend, renderer.notice) == ("gpu", "")
    assert not {"torch", "wgpu"} & sys.modules.keys()


def reopen():
    bpy.ops.preferences.addon_enable(module=NAME)
    bpy.ops.wm.open_mainfile(filepath=str(Path("shot.blend").absolute()))


def own_files():
    folder = Path(sys.modules[NAME].__file__).parent
    return {path for path in folder.rglob("*") if path.suffix != ".pyc" and path.is_file()}


try:
    step, *arguments = sys.argv[1:]
    {"install": install, "reopen": reopen, "gpu": use_the_gpu}[step](*arguments)
    before = own_files()
    bpy.context.scene.render.filepath = str(Path(step).absolute())
    bpy.ops.render.render(write_still=True)
    assert own_files() == before, "it wrote into its own folder"
    if step == "gpu":
        check_the_gpu_drew()
    children = sys.modules["psutil"].Process().children
    bpy.ops.preferences.addon_disable(module=NAME)
    assert not children()
    assert threading.enumerate() == [threading.main_thread()], threading.enumerate()
except BaseException:
    traceback.print_exc()
    os._exit(1)
os._exit(0)  # the bpy module can hang in a normal exit
