"""The sidebar's panels that bring a scan in and work on it."""

import bpy
from bpy.types import Object, UILayout

from ..common.packages import package_problem
from ..common.types import Context
from ..common.widgets import Sidebar, draw_text
from ..edit.checking import NO_FINDINGS, report_on
from ..edit.marked import PAINT_TOOL, TOOL_PREFIX, active_tool
from ..edit.select_tools import GESTURES
from ..edit.selecting import TRAITS
from ..scan.identify import (
    FILE_KEY,
    HIDDEN_KEY,
    SELECTION_KEY,
    active_scan,
    cloud_of,
    file_has_scans,
    is_convertible,
    is_in_a_scene,
    is_linked,
    is_native_splat_object,
    options_of,
    settings_of,
)
from ..scan.obstacle import obstacle_in
from ..scan.paint_settings import PAINT
from ..scan.scan_options import LOOK
from ..scan.scene_settings import BRIGHTER
from ..viewport.hooks import status_of
from .base import ScanPanel, ScenePanel


class VIEW3D_PT_tilesplat_scan(Sidebar):
    bl_label = "Scan"

    def draw(self, context: Context) -> None:
        layout = self.split_layout()
        if file_has_scans() and (problem := package_problem()):
            draw_text(layout, context, problem)
            return
        column = layout.column(align=True)
        row = column.row(align=True)
        row.operator("import_scene.tilesplat", text="Import", icon="IMPORT")
        if file_has_scans():
            row.operator("export_scene.tilesplat", text="Export", icon="EXPORT")
            column.operator("import_scene.tilesplat_cameras", icon="VIEW_CAMERA")
        else:
            column.operator("object.tilesplat_add_sample", icon="ADD")
        obj = context.object
        scan = active_scan(context)
        if obj and is_convertible(obj):
            layout.operator("object.tilesplat_convert", icon="OUTLINER_OB_POINTCLOUD")
        if obj and is_native_splat_object(obj):
            text = "Draw with Blender" if scan else "Draw with Tilesplat"
            layout.operator("object.tilesplat_adopt", text=text)
        if scan and is_linked(scan) and (cache_file := cloud_of(scan).get(FILE_KEY)):
            row = layout.row(align=True)
            row.label(text=bpy.path.basename(cache_file.filepath), icon="LINKED")
            row.operator("object.tilesplat_relink", text="", icon="FILEBROWSER")
        if obstacle := obstacle_in(context.view_layer):
            box = layout.box()
            draw_text(box, context, obstacle.warning, "INFO")
            box.operator("object.tilesplat_hide_obstacle", icon="HIDE_ON")
        if status := status_of(context):
            draw_text(layout, context, status.problem or status.tree_problem)
            for problem in status.broken:
                draw_text(layout, context, problem)
            if status.tree_problem:
                layout.operator("view3d.tilesplat_building", text="Try Again").stops = False


class VIEW3D_PT_tilesplat_place(ScenePanel):
    bl_label = "Place"

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        row = layout.row(align=True)
        row.operator("object.tilesplat_level")
        row.operator("view3d.tilesplat_level_points", text="3 Points", icon="EYEDROPPER")
        row = layout.row(align=True)
        row.operator("view3d.tilesplat_measure")
        row.operator("object.tilesplat_turn_over")
        column = layout.column(align=True)
        for target, text in (
            ("OBJECTS", "Stand Objects on Scan"),
            ("CURSOR", "Put 3D Cursor on Scan"),
            ("FOCUS", "Focus Camera on Scan"),
        ):
            column.operator("view3d.tilesplat_place", text=text, icon="EYEDROPPER").target = target


class VIEW3D_PT_tilesplat_crop(ScanPanel):
    bl_label = "Crop"

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        row = layout.row(align=True)
        row.operator("object.tilesplat_add_crop", text="Add Box", icon="CUBE").shape = "BOX"
        row.operator("object.tilesplat_add_crop", text="Add Sphere", icon="SPHERE").shape = "SPHERE"
        crops = options_of(self.scan(context)).crops
        for index, crop in enumerate(crops):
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
        if crops:
            layout.operator("object.tilesplat_apply_crops")


class VIEW3D_PT_tilesplat_look(ScanPanel):
    bl_label = "Look"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context, is_keyable=True)
        options = options_of(self.scan(context))
        for name in *LOOK, "antialiased":
            layout.prop(options, name)
        row = layout.row()
        row.active = settings_of(context.scene).filter == "SMOOTH"
        row.prop(options, "training_scale")
        layout.use_property_decorate = False
        box = layout.box()
        box.label(text="For all scans in this scene:")
        box.prop(settings_of(context.scene), "filter")
        box.prop(settings_of(context.scene), "colour")
        is_standard = context.scene.view_settings.view_transform == "Standard"
        if settings_of(context.scene).colour == "TRAINED" and not is_standard:
            draw_text(box, context, BRIGHTER, "INFO")


class VIEW3D_PT_tilesplat_select(ScanPanel):
    """Its rows never come or go, so no button moves under the pointer."""

    bl_label = "Select Splats"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        layout.use_property_split = False
        settings = settings_of(context.scene)
        column = layout.column(align=True)
        row = column.row(align=True)
        for gesture, label, _ in GESTURES:
            _draw_tool_button(row, context, TOOL_PREFIX + gesture.lower(), label)
        column.row(align=True).prop(settings, "select_depth", expand=True)
        column.prop(settings, "brush_radius")

        column = layout.column(align=True)
        row = column.row(align=True)
        for action in "ALL", "NONE", "INVERT":
            row.operator("object.tilesplat_select_all", text=action.title()).action = action
        row = column.row(align=True)
        for trait, label, _ in TRAITS:
            row.operator("object.tilesplat_select_by", text=label).trait = trait
        row = column.row(align=True)
        row.operator("object.tilesplat_select_connected", text="Connected")
        row.operator("object.tilesplat_select_more", text="Grow").steps = 1
        row.operator("object.tilesplat_select_more", text="Shrink").steps = -1

        cloud = cloud_of(self.scan(context))
        selected, hidden = (
            cloud.get(key, {}).get("selected", 0) for key in (SELECTION_KEY, HIDDEN_KEY)
        )
        column = layout.column(align=True)
        column.label(text=f"{selected:,} selected" + (f", {hidden:,} hidden" if hidden else ""))
        row = column.row(align=True)
        row.operator("object.tilesplat_hide", text="Hide")
        row.operator("object.tilesplat_reveal", text="Reveal")
        row = column.row(align=True)
        row.operator("object.tilesplat_separate", text="Separate")
        row.operator("object.tilesplat_delete", text="Delete")


class VIEW3D_PT_tilesplat_paint(ScanPanel):
    bl_label = "Paint"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        settings = settings_of(context.scene)
        row = layout.row(align=True)
        _draw_tool_button(row, context, PAINT_TOOL, "Brush")
        button = row.operator("object.tilesplat_paint")
        for name in PAINT:
            setattr(button, name, getattr(settings.paint, name))
        settings.paint.draw_paint(layout)
        column = layout.column(align=True)
        column.prop(settings, "brush_radius", text="Radius")
        column.prop(settings.paint, "softness")
        layout.row(align=True).prop(settings, "select_depth", expand=True)


class VIEW3D_PT_tilesplat_clean(ScanPanel):
    bl_label = "Clean"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        layout.use_property_split = False
        scan = self.scan(context)
        _draw_findings(layout, context, scan)


class VIEW3D_PT_tilesplat_join(ScanPanel):
    bl_label = "Join and Simplify"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        row = layout.row(align=True)
        row.operator("object.tilesplat_join")
        row.operator("object.tilesplat_simplify", text="Simplify...")
        layout.operator("object.tilesplat_trim", text="Trim to Shot...")


def _draw_tool_button(layout: UILayout, context: Context, tool: str, label: str) -> None:
    """A second press goes back to selecting objects."""
    is_active = active_tool(context) == tool
    button = layout.operator("wm.tool_set_by_id", text=label, depress=is_active)
    button.name = "builtin.select_box" if is_active else tool


def _draw_findings(layout: UILayout, context: Context, scan: Object) -> None:
    layout.operator("object.tilesplat_check", icon="VIEWZOOM")
    report = report_on(scan)
    if report == []:
        draw_text(layout, context, NO_FINDINGS, "CHECKMARK")
    for line in report or ():
        box = layout.box().column(align=True)
        draw_text(box, context, f"{line.title}. Removing that {line.gain}", "INFO")
        row = box.row(align=True)
        if line.kind != "sh":  # which is in every splat
            row.operator("object.tilesplat_check", text="Show").kind = line.kind
        row.operator("object.tilesplat_clean").kind = line.kind
