"""Ask Blender to draw again what shows our state."""

from typing import Any

import bpy


def redraw_all(*_: Any) -> None:
    context: Any = bpy.context
    for window in context.window_manager.windows:
        for area in window.screen.areas:
            if area.type in {"VIEW_3D", "PREFERENCES"}:
                area.tag_redraw()
