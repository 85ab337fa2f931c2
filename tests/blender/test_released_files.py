"""A .blend that a release saved opens whole. The release's code comes from the git history."""

import json
import os
import subprocess
import sys
from pathlib import Path

import bpy
import numpy as np
import pytest

from support.blender import (
    add_card,
    fidelity,
    import_scan,
    make_see_through,
    new_compositor,
    read_picture,
)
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


@pytest.fixture(params=RELEASES.values())
def release(request, tmp_path):
    (folder := tmp_path / "release" / "tilesplat").mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", request.param], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


SAVE_IN_MID_RENDER = """
import os, sys, bpy, tilesplat
tilesplat.register()
assert tilesplat.__file__.startswith(os.environ["PYTHONPATH"])
bpy.ops.wm.open_mainfile(filepath=sys.argv[1])
def save(*_):
    bpy.ops.wm.save_as_mainfile(filepath=sys.argv[1], copy=True)
    os._exit(len(bpy.data.scenes) < 3)
bpy.app.handlers.render_pre.append(save)
bpy.ops.render.render()
"""


def test_one_that_was_saved_in_mid_render_has_its_own_nodes_and_no_more(release, tmp_path):
    def links():
        trees = *bpy.data.node_groups, *(each.node_tree for each in bpy.data.materials)
        ends = [(link.from_socket, link.to_socket) for tree in trees for link in tree.links]
        return {(start.path_from_id(), end.path_from_id()) for start, end in ends}

    import_scan(random_splats())
    make_see_through(add_card((1, 0, 0), 0, 9, 3), 0.5)
    tree, output = new_compositor("OUTPUT")
    tree.links.new(tree.nodes.new("CompositorNodeRLayers").outputs["Alpha"], output)
    bpy.data.orphans_purge(do_recursive=True)  # as saving does
    before, path = links(), str(tmp_path / "shot.blend")
    bpy.ops.wm.save_as_mainfile(filepath=path)
    variables = os.environ | {"PYTHONPATH": str(release.parent)}
    subprocess.run([sys.executable, "-c", SAVE_IN_MID_RENDER, path], env=variables, check=True)
    bpy.ops.wm.open_mainfile(filepath=path)
    assert (links(), len(bpy.data.scenes)) == (before, 1)


def test_it_has_the_same_picture_and_settings(release, tmp_path):
    write_ply(tmp_path / "scan.ply", random_splats(2000))

    old_code, old_settings, old_picture = run_scene(
        "save", tmp_path, PYTHONPATH=str(release.parent)
    )
    new_code, new_settings, new_picture = run_scene("open", tmp_path)

    assert old_code.parent == release != new_code.parent
    assert new_settings["Scene.filter"] == "SMOOTH"
    assert old_settings["Cropped.crops[1].keep"] == "OUTSIDE"
    assert {name: new_settings.get(name) for name in old_settings} == old_settings
    # Each of the six scans has a sixth of the picture.
    assert old_picture[..., :3].reshape(2, 80, 3, 80, 3).std(axis=(1, 3, 4)).min() > 0.03
    # The release's shadows had fringes, and stained the scan beside their own: see the changelog.
    is_shadowed = np.zeros(old_picture.shape[:2], bool)
    is_shadowed[70:, 140:] = True
    for part, least in (~is_shadowed, 70), (is_shadowed, 42):
        assert fidelity(new_picture[part], old_picture[part][..., :3]) > least

    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "scene.blend"))
    bpy.context.view_layer.objects.active = bpy.data.objects["Graded"]
    bpy.ops.object.tilesplat_delete()
    assert len(bpy.context.object.data.points) == 2000 - 7
