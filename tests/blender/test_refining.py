"""Simplify, with Refine."""

import bpy
import pytest

from support.blender import assign, fidelity, import_scan, render
from support.edits import select_only
from support.scenes import random_splats

SPLATS = random_splats(2000, 1, spread=0.8)


def refine(scan, **options):
    select_only(scan)
    bpy.ops.object.tilesplat_simplify(count=200, refine=True, effort=0.04, **options)
    return bpy.context.object


@pytest.mark.parametrize("views", ["SHOT", "CAMERAS"])
def test_a_placed_scan_renders_closer_than_its_merged_copy(scene, views):
    scan = import_scan(SPLATS)
    assign(scan, location=(0.3, 0.2, 0), scale=(1.3, 0.9, 1))
    bpy.ops.object.transform_apply()
    scan.rotation_euler.z = 2
    scan.tilesplat.exposure = -0.5
    scene.frame_end = 2
    if views == "CAMERAS":
        bpy.context.view_layer.update()
        scene.camera.parent = scan
        scene.camera.matrix_parent_inverse = scan.matrix_world.inverted()
    whole = render()[..., :3]
    bpy.ops.object.tilesplat_simplify(count=200)
    merged = fidelity(render(), whole)
    bpy.data.objects.remove(bpy.context.object)
    scan.hide_set(False)
    copy = refine(scan, views=views, sh_degree=0)
    assert len(copy.data.points) == 200 and "radiance:sh_0" not in copy.data.attributes
    assert scan.hide_render and not copy.hide_render
    assert fidelity(render(), whole) > merged + 5


@pytest.mark.parametrize(
    ("views", "words"), [("CAMERAS", "'scan' has no cameras"), ("SHOT", "see nothing")]
)
def test_views_that_cannot_serve_are_refused_and_change_nothing(scene, views, words):
    scan = import_scan(SPLATS)
    scan.location.y = -20
    scene.frame_end = 2
    with pytest.raises(RuntimeError, match=words):
        refine(scan, views=views)
    assert len(bpy.data.pointclouds) == 1 and not scan.hide_render
