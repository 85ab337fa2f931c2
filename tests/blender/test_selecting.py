"""The operators on selected splats. Their tools and keys are tested in a window."""

import bpy
import numpy as np
import pytest

from support.blender import import_scan
from support.edits import exported, select_only
from support.scenes import plain_splats
from tilesplat.addon.scan.selection import hidden_in, selection_of, set_selection

ROWS = np.arange(200)
# Two rows with a gap between them. Splats grow, and fade, and turn from black to red.
SPLATS = plain_splats(
    np.column_stack([ROWS + 50 * (ROWS >= 120), ROWS % 2, ROWS % 3]),
    (ROWS[:, None] + 1) / 400,
    np.outer(ROWS / 200, (1, 0, 0)),
    1 - (ROWS + 0.5) / 200,
)
ops = bpy.ops.object


@pytest.fixture
def scan(scene):
    return import_scan(SPLATS)


def selected(scan):
    return np.flatnonzero(selection_of(scan.data, len(scan.data.points))).tolist()


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"trait": "COLOUR", "colour": (0.5, 0, 0), "tolerance": 0.052}, range(90, 111)),
        ({"trait": "SIZE", "size": 3.01}, range(150, 200)),
        ({"trait": "SIZE", "size": 3.01, "side": "BELOW", "mode": "INTERSECT"}, range(100, 150)),
        ({"trait": "OPACITY", "opacity": 0.9, "mode": "ADD"}, [*range(20), *range(100, 200)]),
        (
            {"trait": "OPACITY", "opacity": 0.1, "side": "BELOW", "mode": "SUBTRACT"},
            range(100, 180),
        ),
    ],
)
def test_select_by(scan, options, wanted):
    scan.scale = 2, 2, 2
    set_selection(scan.data, ROWS >= 100)
    ops.tilesplat_select_by(**options)
    assert selected(scan) == list(wanted)


def test_connected_grow_and_shrink(scan):
    set_selection(scan.data, ROWS == 60)
    ops.tilesplat_select_more(steps=2)
    assert set(range(50, 71)) <= set(selected(scan)) <= set(range(45, 76))
    ops.tilesplat_select_more(steps=-1)
    assert set(range(56, 65)) <= set(selected(scan)) <= set(range(52, 69))
    ops.tilesplat_select_connected()
    assert selected(scan) == list(range(120))


def test_hidden_splats_are_safe_from_edits_and_are_still_exported(scan):
    set_selection(scan.data, ROWS >= 150)
    ops.tilesplat_hide()
    assert (selected(scan), len(exported(scan))) == ([], 200)
    ops.tilesplat_select_all(action="ALL")
    assert selected(scan) == list(range(150))
    set_selection(scan.data, ROWS < 100)
    ops.tilesplat_delete()
    assert np.flatnonzero(hidden_in(scan.data, 100)).tolist() == list(range(50, 100))
    ops.tilesplat_reveal()
    assert selected(scan) == list(range(50, 100))
    ops.tilesplat_hide(unselected=True)
    assert np.flatnonzero(hidden_in(scan.data, 100)).tolist() == list(range(50))


def test_moving_splats_leaves_nothing_behind_in_the_file(scan, scene):
    scene.tool_settings.use_keyframe_insert_auto = True
    scene.tool_settings.use_proportional_edit_objects = True
    scene.tool_settings.proportional_distance = 1000
    select_only(scan, scene.camera)
    before = scene.camera.matrix_world.copy()
    set_selection(scan.data, ROWS < 10)
    ops.tilesplat_translate(TRANSFORM_OT_translate={"value": (1, 0, 0)})
    assert set(bpy.context.selected_objects) == set(bpy.data.objects) == {scan, scene.camera}
    assert (scene.camera.matrix_world, len(bpy.data.actions)) == (before, 0)
    assert scene.tool_settings.use_proportional_edit_objects
    assert selected(scan) == list(range(10))
    shifts = exported(scan).positions - SPLATS.positions
    assert shifts == pytest.approx(np.outer(ROWS < 10, (1, 0, 0)), abs=1e-5)
