"""Add, remove and apply a scan's crops."""

import bpy
from bpy.props import EnumProperty, IntProperty
from mathutils import Matrix

from ..common.types import Context
from ..scan.identify import is_in_a_scene, is_local, options_of
from .base import ScanOperator, add_child, scan_of

_SHAPES = ("BOX", "Box", "Crop by a box"), ("SPHERE", "Sphere", "Crop by a sphere")
# Around the subject, as a share of its size, so that at first a crop cuts only floaters.
_MARGIN = 0.15


class OBJECT_OT_tilesplat_add_crop(ScanOperator):
    """Add an object that hides what is outside it. Move, turn and scale it as any other"""

    bl_idname = "object.tilesplat_add_crop"
    bl_label = "Add Crop"

    shape: EnumProperty(name="Shape", description="The crop's shape", items=_SHAPES)

    def run(self, context: Context) -> None:
        import numpy as np

        from ...backend.editing.placing import subject_box
        from ..scan.objects import deselect_all
        from .picking import placed_active_scan

        scan = scan_of(context)
        low, high = subject_box(placed_active_scan(context).instance)
        longest_side = max((high - low).max(), 1e-3)
        size = high - low if self.shape == "BOX" else np.full(3, longest_side)
        half_size = size / 2 + _MARGIN * longest_side
        centre = (low + high) / 2
        empty = bpy.data.objects.new(f"{scan.name} Crop", None)
        add_child(context, scan, empty)
        empty.matrix_basis = Matrix.LocRotScale(centre.tolist(), None, half_size.tolist())
        empty.show_in_front = True
        crop = options_of(scan).crops.add()
        crop.object = empty
        crop.shape = self.shape
        crop.is_attached = True  # last, because choosing an object clears it
        deselect_all(context)
        empty.select_set(True)
        context.view_layer.objects.active = empty
        scan.update_tag()


class OBJECT_OT_tilesplat_remove_crop(ScanOperator):
    """Remove this crop, and show what it hid"""

    bl_idname = "object.tilesplat_remove_crop"
    bl_label = "Remove Crop"
    bl_options = {"UNDO"}

    index: IntProperty(min=0, options={"HIDDEN"})

    def run(self, context: Context) -> None:
        _remove_crops(context, [self.index])


class OBJECT_OT_tilesplat_apply_crops(ScanOperator):
    """Delete the splats that the crops hide, and remove the crops. The .blend gets smaller"""

    bl_idname = "object.tilesplat_apply_crops"
    bl_label = "Apply Crops"

    def run(self, context: Context) -> str:
        from dataclasses import replace

        from ...backend import Grade, SplatError
        from ...backend.model.bake import as_drawn
        from .picking import placed_active_scan
        from .points import rewrite, stored_splats, unshared_cloud

        scan = scan_of(context)
        placed = placed_active_scan(context)
        crops = options_of(scan).crops
        enabled = [index for index, crop in enumerate(crops) if crop.enabled]
        if not all(is_in_a_scene(crops[index].object) for index in enabled):
            raise SplatError(
                "The object of a crop was deleted. Remove that crop, or choose another object"
            )
        stored = stored_splats(scan, placed.local)
        cropped, kept = as_drawn(replace(placed.instance, grade=Grade()))
        if not len(cropped):
            raise SplatError("The crops hide the whole scan")
        rewrite(unshared_cloud(scan), cropped, stored.matrix, kept)
        _remove_crops(context, enabled)
        return f"Deleted {len(stored.splats) - len(cropped):,} splats"


def _remove_crops(context: Context, indices: list[int]) -> None:
    """With the empties that were made for them, unless another scan uses those."""
    from ...backend import SplatError

    scan = scan_of(context)
    crops = options_of(scan).crops
    their_objects = {crop.object for index, crop in enumerate(crops) if index in indices}
    for index in reversed(indices):
        try:
            crops.remove(index)
        except TypeError as error:  # in a library override
            raise SplatError("This crop belongs to another .blend. Turn it off instead") from error
    still_used = {crop.object for obj in bpy.data.objects for crop in options_of(obj).crops}
    for obj in filter(None, their_objects - still_used):
        if obj.type == "EMPTY" and is_local(obj) and obj.parent == scan and not obj.children:
            if context.view_layer.objects.active == obj:
                context.view_layer.objects.active = scan
            bpy.data.objects.remove(obj)
    scan.update_tag()
