"""Edit a scan as a user does, and see what has become of it."""

import tempfile

import bpy
import numpy as np

from tilesplat.backend import read_splats

from . import reference
from .blender import UPRIGHT


def select_only(*objects):
    """The first becomes active."""
    bpy.context.view_layer.update()
    for thing in bpy.context.view_layer.objects:
        thing.select_set(thing in objects)
    bpy.context.view_layer.objects.active = objects[0]


def exported(*objects):
    select_only(*objects)
    with tempfile.TemporaryDirectory() as folder:
        bpy.ops.export_scene.tilesplat(filepath=f"{folder}/a.ply")
        return read_splats(f"{folder}/a.ply")


def in_world(splats, matrix=UPRIGHT):
    """Centres and covariances."""
    linear = matrix[:3, :3]
    return splats.positions @ linear.T + matrix[:3, 3], linear @ reference.covariances(
        splats
    ) @ linear.T


def shape_errors(got, wanted):
    return np.linalg.norm(got - wanted, axis=(1, 2)) / np.linalg.norm(wanted, axis=(1, 2))


def in_edit_mode(scan, rows, operator, **options):
    """Select those points, and run one of Blender's own operators on them."""
    select_only(scan)
    attributes = scan.data.attributes
    selection = attributes.get(".selection") or attributes.new(".selection", "BOOLEAN", "POINT")
    selection.data.foreach_set("value", rows)
    bpy.ops.object.mode_set(mode="EDIT")
    operator(**options)
    bpy.ops.object.mode_set(mode="OBJECT")


def reopen(path):
    bpy.ops.wm.save_as_mainfile(filepath=str(path))
    bpy.ops.wm.open_mainfile(filepath=str(path))
