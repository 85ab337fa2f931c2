"""Pieces that several panels use."""

import textwrap
from collections.abc import Sequence
from typing import Any

import bpy

# The mean width of a character of the interface's font, in pixels at a scale of 1.
_CHARACTER_WIDTH = 7


class Sidebar(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Tilesplat"

    def split_layout(self, is_keyable: bool = False) -> Any:
        layout: Any = self.layout
        layout.use_property_split, layout.use_property_decorate = True, is_keyable
        return layout


def draw_table(layout: Any, rows: Sequence[Sequence[str]]) -> None:
    table = layout.box().row()
    for cells in zip(*rows, strict=True):
        column = table.column(align=True)
        for cell in cells:
            column.label(text=cell)


def draw_text(layout: Any, context: Any, text: str, icon: str = "ERROR") -> None:
    width = context.region.width / context.preferences.system.ui_scale / _CHARACTER_WIDTH - 10
    column = layout.column(align=True) if text else layout
    for index, line in enumerate(textwrap.wrap(text, max(int(width), 10))):
        column.label(text=line, icon="BLANK1" if index else icon)
