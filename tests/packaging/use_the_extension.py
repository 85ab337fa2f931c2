"""Run by test_extension.py, with a Python that has bpy and nothing of ours.

Each argument is a step: one of these functions, and after an = its argument.
"""

import math
import os
import sys
import threading
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

os.environ["BLENDER_USER_RESOURCES"] = str(Path("user").absolute())

import bpy

NAME = "bl_ext.user_default.tilesplat"


def update(package):
    bpy.ops.extensions.package_install_files(
        filepath=str(Path(package).absolute()), repo="user_default", enable_on_install=True
    )


def update_what_is_loaded(package):
    """On Windows, Blender itself reports that it could not replace the library."""
    with suppress(RuntimeError):
        update(package)


def install(package):
    assert not any(map(find_spec, ["numba", "scipy", "PIL", "plyfile", "torch", "tilesplat"]))
    update(package)
    assert not {"numba", "torch", "scipy", f"{NAME}.backend"} & sys.modules.keys()


def tick():
    bpy.ops.preferences.addon_enable(module=NAME)


def untick():
    psutil = sys.modules["psutil"]
    bpy.ops.preferences.addon_disable(module=NAME)
    # Wine starts an explorer.exe of its own.
    assert not [child for child in psutil.Process().children() if "python" in child.name()]
    assert threading.enumerate() == [threading.main_thread()], threading.enumerate()


def import_scan(path="scan.ply"):
    scene = bpy.context.scene
    bpy.data.batch_remove([obj for obj in scene.objects if obj != scene.camera])
    scene.camera.location, scene.camera.rotation_euler = (0, -4, 0), (math.pi / 2, 0, 0)
    scene.camera.data.lens, scene.world, scene.view_settings.view_transform = 18, None, "Standard"
    scene.render.engine, scene.cycles.samples, scene.render.dither_intensity = "CYCLES", 1, 0
    scene.render.resolution_x = scene.render.resolution_y = 96
    scene.tilesplat.backend, scene.tilesplat.filter = "CPU", "TRAINED"
    bpy.ops.import_scene.tilesplat(filepath=str(Path(path).absolute()))


def export(path):
    bpy.ops.export_scene.tilesplat(filepath=str(Path(path).absolute()))


def save():
    bpy.ops.wm.save_as_mainfile(filepath=str(Path("shot.blend").absolute()))


def reopen():
    bpy.ops.wm.open_mainfile(filepath=str(Path("shot.blend").absolute()))


def use_the_gpu():
    scene = bpy.context.scene
    scene.tilesplat.backend, scene.camera.data.lens = "GPU", 50
    scene.render.resolution_x = scene.render.resolution_y = 320


def check_the_gpu_drew():
    renderer = sys.modules[f"{NAME}.addon.common.runtime"].renderer_for("gpu")
    assert (renderer.backend, renderer.notice) == ("gpu", "")
    assert not {"torch", "wgpu"} & sys.modules.keys()


def render(name):
    before = own_files()
    bpy.context.scene.render.filepath = str(Path(name).absolute())
    bpy.ops.render.render(write_still=True)
    assert bpy.context.scene.tilesplat.render_error == ""
    assert own_files() == before, "it wrote into its own folder"


def fail_to_render():
    bpy.ops.render.render()
    assert bpy.context.scene.tilesplat.render_error


def lacks_install_cuda():
    assert "tilesplat_install_cuda" not in dir(bpy.ops.preferences)
    assert "tilesplat_test_computer" in dir(bpy.ops.preferences)


def self_test():
    assert import_module(f"{NAME}.addon.computer.self_test").run_command([]) == 0


def own_files():
    folder = Path(sys.modules[NAME].__file__).parent
    return {path for path in folder.rglob("*") if path.suffix != ".pyc" and path.is_file()}


status = 0
try:
    for step in sys.argv[1:]:
        function, *arguments = step.split("=", 1)
        globals()[function](*arguments)
except BaseException:
    traceback.print_exc()
    status = 1
sys.stdout.flush()
sys.stderr.flush()
os._exit(status)  # the bpy module can hang in a normal exit
