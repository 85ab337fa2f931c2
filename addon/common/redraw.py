"""Ask Blender to draw again what shows our state."""

from collections.abc import Iterator

import bpy

from .types import current_context


def areas_of_type(*types: str) -> Iterator[bpy.types.Area]:
    """In all windows."""
    for window in current_context().window_manager.windows:
        yield from (area for area in window.screen.areas if area.type in types)


def redraw_all() -> None:
    for area in areas_of_type("VIEW_3D", "PREFERENCES"):
        area.tag_redraw()
