"""Add, remove and apply a scan's crops."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from typing import Any

import bpy
from bpy.props import EnumProperty, IntProperty
from mathutils import Matrix

from ..scan.marks import is_in_a_scene
from .base import ScanOperator

_SHAPES = ("BOX", "Box", "Crop by a box"), ("SPHERE", "Sphere", "Crop by a sphere")
# Around the subject, as a share of its size, so that at first a crop cuts only floaters.
_ROOM = 0.15


class OBJECT_OT_tilesplat_add_crop(ScanOperator):
    """Add an object that hides what is outside it. Move, turn and scale it as any other"""

    bl_idname = "object.tilesplat_add_crop"
    bl_label = "Add Crop"

    shape: EnumProperty(name="Shape", description="Of the crop", items=_SHAPES)

    def run(self, context: Any) -> None:
        import numpy as np

        from ...backend.editing.placing import subject_box
        from .sight import active_scan

        scan, (low, high) = context.object, subject_box(active_scan(context).instance)
        longest = max((high - low).max(), 1e-3)
        half = (high - low if self.shape == "BOX" else np.full(3, longest)) / 2 + _ROOM * longest
        thing: Any = bpy.data.objects.new(f"{scan.name} Crop", None)
        thing.parent, thing.matrix_parent_inverse = scan, scan.matrix_world.inverted_safe()
        thing.matrix_basis = Matrix.LocRotScale(((low + high) / 2).tolist(), None, half.tolist())
        thing.show_in_front = True
        scan.users_collection[0].objects.link(thing)
        crop = scan.tilesplat.crops.add()
        crop.object, crop.shape, crop.is_attached = thing, self.shape, True
        for other in context.selected_objects:
            other.select_set(False)
        thing.select_set(True)
        context.view_layer.objects.active = thing
        scan.update_tag()


class OBJECT_OT_tilesplat_remove_crop(ScanOperator):
    """Remove this crop, and show what it hid"""

    bl_idname = "object.tilesplat_remove_crop"
    bl_label = "Remove Crop"
    bl_options = {"UNDO"}

    index: IntProperty(min=0, options={"HIDDEN"})

    def run(self, context: Any) -> None:
        _remove_crops(context, [self.index])


class OBJECT_OT_tilesplat_apply_crops(ScanOperator):
    """Delete the splats that the crops hide, and remove the crops. The .blend gets smaller"""

    bl_idname = "object.tilesplat_apply_crops"
    bl_label = "Apply Crops"

    def run(self, context: Any) -> str:
        from dataclasses import replace

        import numpy as np

        from ...backend import Grade, SplatError
        from ...backend.model.bake import as_drawn, left_by_crops
        from .points import own_splats, rewrite
        from .sight import active_scan

        scan, shown = context.object, active_scan(context)
        enabled = [index for index, each in enumerate(scan.tilesplat.crops) if each.enabled]
        if not all(is_in_a_scene(scan.tilesplat.crops[index].object) for index in enabled):
            raise SplatError(
                "The object of a crop was deleted. Remove that crop, or choose another object"
            )
        own, cropped = own_splats(scan, shown.local), replace(shown.instance, grade=Grade())
        if not (rows := np.flatnonzero(left_by_crops(cropped))).size:
            raise SplatError("The crops hide the whole scan")
        if scan.data.users > 1:  # its duplicates have crops of their own
            scan.data = scan.data.copy()
        rewrite(scan.data, as_drawn(cropped), own.matrix, rows)
        _remove_crops(context, enabled)
        return f"Deleted {len(own.splats) - len(rows):,} splats"


def _remove_crops(context: Any, indices: list[int]) -> None:
    """With the empties that were made for them, unless another scan uses those."""
    scan = context.object
    crops = scan.tilesplat.crops
    things = {each.object for index, each in enumerate(crops) if index in indices}
    for index in reversed(indices):
        crops.remove(index)
    everything: Any = bpy.data.objects
    used = {crop.object for each in everything for crop in each.tilesplat.crops}
    for thing in filter(None, things - used):
        if thing.type == "EMPTY" and thing.parent == scan and not thing.children:
            if context.view_layer.objects.active == thing:
                context.view_layer.objects.active = scan
            bpy.data.objects.remove(thing)
    scan.update_tag()
