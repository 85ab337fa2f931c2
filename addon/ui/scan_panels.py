"""The sidebar's panels for the scan in hand: what an artist needs first."""

from typing import Any

import bpy

from ..common.widgets import Sidebar, draw_text
from ..edit.checking import report_on
from ..scan.marks import (
    FILE_KEY,
    SELECTION_KEY,
    file_has_scans,
    is_blenders_own,
    is_convertible,
    is_in_a_scene,
    is_linked,
    scan_in_hand,
)
from ..viewport.hooks import status_of


class VIEW3D_PT_tilesplat_scan(Sidebar):
    bl_label = "Scan"

    def draw(self, context: Any) -> None:
        layout, thing, scan = self.split_layout(), context.object, scan_in_hand(context)
        row = layout.row(align=True)
        row.operator("import_scene.tilesplat", text="Import", icon="IMPORT")
        if not file_has_scans():
            layout.operator("object.tilesplat_add_sample", icon="ADD")
        else:
            row.operator("export_scene.tilesplat", text="Export", icon="EXPORT")
        if thing and is_convertible(thing):
            layout.operator("object.tilesplat_convert", icon="OUTLINER_OB_POINTCLOUD")
        if thing and is_blenders_own(thing):
            layout.operator(
                "object.tilesplat_adopt",
                text="Draw with Blender" if scan else "Draw with Tilesplat",
            )
        if scan and is_linked(scan) and (holder := scan.data.get(FILE_KEY)):
            row = layout.row(align=True)
            row.label(text=bpy.path.basename(holder.filepath), icon="LINKED")
            row.operator("object.tilesplat_relink", text="", icon="FILEBROWSER")
        if status := status_of(context.space_data.region_3d):
            draw_text(layout, context, status.problem or status.unbuilt)
            if status.unbuilt:
                layout.operator("view3d.tilesplat_building", text="Try Again").stops = False


class _ForScans(Sidebar):
    @classmethod
    def poll(cls, context: Any) -> bool:
        return file_has_scans()

    def scan_layout(self, context: Any, is_keyable: bool = False) -> tuple[Any, Any]:
        """The scan in hand, and a layout whose buttons act on it."""
        layout, scan = self.split_layout(is_keyable), scan_in_hand(context)
        if scan:
            layout.context_pointer_set("object", scan)
        return scan, layout


class _ForOneScan(_ForScans):
    @classmethod
    def poll(cls, context: Any) -> bool:
        return scan_in_hand(context) is not None


class VIEW3D_PT_tilesplat_place(_ForScans):
    bl_label = "Place"

    def draw(self, context: Any) -> None:
        _, layout = self.scan_layout(context)
        row = layout.row(align=True)
        row.operator("object.tilesplat_level")
        row.operator("view3d.tilesplat_measure")
        row.operator("object.tilesplat_turn_over")
        column = layout.column(align=True)
        column.label(text="Click on a scan to place:")
        row = column.row(align=True)
        for target, text in ("OBJECTS", "Objects"), ("CURSOR", "Cursor"), ("FOCUS", "Focus"):
            row.operator("view3d.tilesplat_place", text=text).target = target


class VIEW3D_PT_tilesplat_crop(_ForOneScan):
    bl_label = "Crop"

    def draw(self, context: Any) -> None:
        scan, layout = self.scan_layout(context)
        row = layout.row(align=True)
        row.operator("object.tilesplat_add_crop", text="Box", icon="CUBE").shape = "BOX"
        row.operator("object.tilesplat_add_crop", text="Sphere", icon="SPHERE").shape = "SPHERE"
        for index, crop in enumerate(scan.tilesplat.crops):
            box = layout.box()
            box.use_property_split = False
            row = box.row(align=True)
            row.prop(crop, "enabled", text="")
            row.prop(crop, "object", text="")
            row.operator("object.tilesplat_remove_crop", text="", icon="X").index = index
            if not is_in_a_scene(crop.object):
                draw_text(box, context, "Its object was deleted, so it crops nothing")
                continue
            row = box.row(align=True)
            row.prop(crop, "shape", text="")
            row.prop(crop, "keep", expand=True)
            box.prop(crop, "softness")
        if scan.tilesplat.crops:
            layout.operator("object.tilesplat_apply_crops")


class VIEW3D_PT_tilesplat_belong(_ForScans):
    bl_label = "Light and Shadow"

    def draw(self, context: Any) -> None:
        scan, layout = self.scan_layout(context)
        layout.use_property_split = False
        layout.operator("scene.tilesplat_light", icon="WORLD")
        if scan is None:
            return
        options = scan.tilesplat
        layout.prop(options, "catches_shadows")
        if (
            hasattr(scan.data, "type")
            and context.scene.render.engine == "CYCLES"
            and not is_linked(scan)
        ):
            layout.prop(options, "is_reflected")
        row = layout.row(align=True)
        row.operator("object.tilesplat_make_proxy")
        row.prop(options, "proxy", text="")
        if options.catches_shadows and not is_in_a_scene(options.proxy):
            draw_text(layout, context, "Shadows need a proxy to fall on")


class VIEW3D_PT_tilesplat_clean(_ForOneScan):
    bl_label = "Clean"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        scan, layout = self.scan_layout(context)
        layout.use_property_split, panel = False, context.scene.tilesplat
        layout.operator("object.tilesplat_check", icon="VIEWZOOM")
        if (report := report_on(scan)) == []:
            layout.label(text="Nothing slows or spoils it", icon="CHECKMARK")
        for line in report or ():
            box = layout.box().column(align=True)
            draw_text(box, context, f"{line.title}. Removing that {line.gain}", "INFO")
            row = box.row(align=True)
            if line.kind != "sh":
                row.operator("object.tilesplat_check", text="Show").kind = line.kind
            row.operator("object.tilesplat_clean").kind = line.kind

        column, stored = layout.column(align=True), scan.data.get(SELECTION_KEY)
        column.label(text=f"{stored['selected']:,} splats selected" if stored else "Select splats:")
        row = column.row(align=True)
        for gesture in "BOX", "LASSO", "BRUSH":
            row.operator("view3d.tilesplat_select", text=gesture.title()).gesture = gesture
        column.row(align=True).prop(panel, "select_depth", expand=True)
        column.prop(panel, "brush_radius")
        row = column.row(align=True)
        for action in "NONE", "INVERT":
            row.operator("object.tilesplat_select_all", text=action.title()).action = action
        row = layout.row(align=True)
        row.operator("object.tilesplat_delete", text="Delete")
        row.operator("object.tilesplat_separate", text="Separate")
        row = layout.row(align=True)
        row.operator("object.tilesplat_join")
        row.operator("object.tilesplat_simplify", text="Simplify...")


class VIEW3D_PT_tilesplat_look(_ForOneScan):
    bl_label = "Look"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        scan, layout = self.scan_layout(context, is_keyable=True)
        for name in "exposure", "tint", "saturation", "opacity", "antialiased":
            layout.prop(scan.tilesplat, name)
        layout.use_property_decorate = False
        layout.prop(context.scene.tilesplat, "colour", text="All Scans")
        layout.operator("import_scene.tilesplat_cameras", text="Training Cameras...")


CLASSES = (
    VIEW3D_PT_tilesplat_scan,
    VIEW3D_PT_tilesplat_place,
    VIEW3D_PT_tilesplat_crop,
    VIEW3D_PT_tilesplat_belong,
    VIEW3D_PT_tilesplat_clean,
    VIEW3D_PT_tilesplat_look,
)
