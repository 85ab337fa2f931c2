"""The add-on's page in Blender's preferences."""

from collections.abc import Callable

import bpy
from bpy.props import StringProperty
from bpy.types import UILayout

from ..common.packages import package_problem
from ..common.preferences import ROOT_PACKAGE
from ..common.types import Context, OperatorResult
from ..common.widgets import draw_text
from .diagnostics import all_diagnostics
from .self_test import PREFERENCES_OT_tilesplat_test_computer, draw_last_report

# Install CUDA adds its own, where the zip has it. The sidebar shows them too.
optional_controls: list[Callable[[UILayout, Context], None]] = []


def draw_optional_controls(layout: UILayout, context: Context) -> None:
    for draw in optional_controls:
        draw(layout, context)


class TilesplatPreferences(bpy.types.AddonPreferences):
    bl_idname = ROOT_PACKAGE

    adapter: StringProperty(name="Card", options={"HIDDEN"})  # see card_choice.py

    def draw(self, context: Context) -> None:
        layout = self.layout
        assert layout
        if problem := package_problem():
            draw_text(layout, context, problem)
        else:
            layout.label(
                text="Tilesplat uses the graphics card or the CPU, with nothing to install."
            )
            draw_optional_controls(layout, context)
        row = layout.row()
        row.operator(PREFERENCES_OT_tilesplat_diagnostics.bl_idname, icon="COPYDOWN")
        row.operator(PREFERENCES_OT_tilesplat_test_computer.bl_idname, icon="SYSTEM")
        draw_last_report(layout, context)


class PREFERENCES_OT_tilesplat_diagnostics(bpy.types.Operator):
    """Copy the versions, the graphics card and the last errors, to paste into a bug report"""

    bl_idname = "preferences.tilesplat_diagnostics"
    bl_label = "Copy Diagnostics"

    def execute(self, context: Context) -> OperatorResult:
        context.window_manager.clipboard = all_diagnostics()
        self.report({"INFO"}, "Copied")
        return {"FINISHED"}


CLASSES = TilesplatPreferences, PREFERENCES_OT_tilesplat_diagnostics
