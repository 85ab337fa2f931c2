"""A .blend that a release saved opens whole. The release's code comes from the git history."""

import json
import os
import subprocess
import sys
from pathlib import Path

import bpy
import pytest

from support.blender import fidelity, read_picture
from support.scenes import ROOT, random_splats
from support.writers import write_ply

# For each version of the .blend format, the commit that released it.
RELEASES = {1: "595037f"}


def run_scene(action, folder, **variables):
    command = [sys.executable, Path(__file__).with_name("rich_scene.py"), action, folder]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    assert "no scans" not in done.stderr
    settings = json.loads((folder / f"{action}.json").read_text())
    return Path(settings.pop("code")), settings, read_picture(folder / f"{action}.png")


@pytest.mark.parametrize("version", RELEASES)
def test_it_has_the_same_picture_and_settings(version, tmp_path):
    (release := tmp_path / "release" / "tilesplat").mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", RELEASES[version]], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
    write_ply(tmp_path / "scan.ply", random_splats(2000))

    old_code, old_settings, old_picture = run_scene(
        "save", tmp_path, PYTHONPATH=str(release.parent)
    )
    new_code, new_settings, new_picture = run_scene("open", tmp_path)

    assert old_code.parent == release != new_code.parent
    assert old_settings["Cropped.crops[1].keep"] == "OUTSIDE"
    assert {name: new_settings.get(name) for name in old_settings} == old_settings
    # Each of the six scans has a sixth of the picture.
    assert old_picture[..., :3].reshape(2, 80, 3, 80, 3).std(axis=(1, 3, 4)).min() > 0.03
    assert fidelity(new_picture, old_picture[..., :3]) > 70

    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "scene.blend"))
    bpy.context.view_layer.objects.active = bpy.data.objects["Graded"]
    bpy.ops.object.tilesplat_delete()
    assert len(bpy.context.object.data.points) == 2000 - 7
