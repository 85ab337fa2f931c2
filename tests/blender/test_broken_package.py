"""With another add-on's broken copy of a package, every way in says so, with no traceback."""

import subprocess
import sys

import bpy
import pytest

from support.blender import import_scan
from support.other_add_on import BROKEN, write_package
from support.scenes import random_splats

SCRIPT = """
import os, sys, bpy, tilesplat
from tilesplat.addon import registration
from tilesplat.addon.computer.diagnostics import all_diagnostics
tilesplat.register()
sys.path.insert(0, sys.argv[1])  # as an add-on does that is enabled after ours
bpy.ops.wm.open_mainfile(filepath=sys.argv[2])
for cls in (cls for part in registration._PARTS for cls in part.CLASSES):
    if issubclass(cls, bpy.types.Operator):
        group, name = cls.bl_idname.split(".")
        try:
            getattr(getattr(bpy.ops, group), name)()
        except RuntimeError as error:
            print(cls.bl_idname, str(error).strip())
bpy.ops.render.render()
print("render", bpy.context.scene.tilesplat.render_error)
bpy.ops.wm.save_mainfile()
print(all_diagnostics(), flush=True)
os._exit(0)
"""


@pytest.mark.parametrize(
    ("name", "source", "version", "fault"),
    [
        ("psutil", BROKEN, None, "does not load (its DLL is for another Python)"),
        ("numba", "__version__ = '0.59.1'", None, "is version 0.59.1, and Tilesplat needs 0.63"),
        ("plyfile", "", "0.7", "is version 0.7, and Tilesplat needs 1.1.5 or later"),
        ("xxhash", "", "2.0.2", "is version 2.0.2, and Tilesplat needs 3.5 or later"),
    ],
)
def test_every_operator_and_a_render_name_it(name, source, version, fault, scene, tmp_path):
    scan = import_scan(random_splats())
    scan.asset_mark()
    scan.data.attributes.remove(scan.data.attributes["tilesplat:signature"])  # as in an old file
    bpy.ops.wm.save_as_mainfile(filepath=(blend := str(tmp_path / "a.blend")))
    folder = write_package(tmp_path, name, source, version)
    command = [sys.executable, "-X", "utf8", "-c", SCRIPT, folder, blend]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (done.returncode, "Traceback" in done.stdout + done.stderr) == (0, False), done.stderr
    line = f"{name} in {folder} {fault}"
    for start in "import_scene.tilesplat Error:", "object.tilesplat_level Error:", "render":
        assert f"\n{start} {line}" in f"\n{done.stdout}"
    assert f"Packages: {name} in" in done.stdout
