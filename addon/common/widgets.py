"""Pieces that several panels use."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

import bpy
from bpy.types import UILayout

from .types import Context

if TYPE_CHECKING:
    from bpy.stub_internal.rna_enums import IconItems

# The mean width of a character of the interface's font, in pixels at a scale of 1.
_CHARACTER_WIDTH = 7
# What a line's icon and the panel's margins take, in characters.
_MARGINS = 10
_SHORTEST_LINE = 10


class Sidebar(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Tilesplat"

    def split_layout(self, is_keyable: bool = False) -> UILayout:
        """With labels on the left and values on the right, as in the Properties editor."""
        layout = self.layout
        assert layout
        layout.use_property_split = True
        layout.use_property_decorate = is_keyable
        return layout


def draw_table(layout: UILayout, rows: Sequence[Sequence[str]]) -> None:
    table = layout.box().row()
    for cells in zip(*rows, strict=True):
        column = table.column(align=True)
        for cell in cells:
            column.label(text=cell)


def draw_text(layout: UILayout, context: Context, text: str, icon: "IconItems" = "ERROR") -> None:
    """Wrapped to the region's width. An empty text takes no room."""
    if not text:
        return
    characters = context.region.width / context.preferences.system.ui_scale / _CHARACTER_WIDTH
    column = layout.column(align=True)
    lines = textwrap.wrap(text, max(int(characters) - _MARGINS, _SHORTEST_LINE))
    for index, line in enumerate(lines):
        column.label(text=line, icon="BLANK1" if index else icon)
