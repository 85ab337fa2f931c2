"""Tell the user that a render lacks its scans.

Not through the engine: Blender drops the reports of a scene that the compositor renders.
"""

import sys
from functools import partial
from typing import Any

import bpy

from . import main_thread

# Blender then renders no other scene, and so never calls our engine.
SINGLE_LAYER = "Scans cannot be drawn with Render Single Layer. Turn it off in the View Layer tab"


def report(problem: str, popup: bool = True) -> None:
    print(f"Tilesplat: this render has no scans. {problem}", file=sys.stderr)
    if popup and not bpy.app.background:
        main_thread.post(partial(_show_popup, problem))


def _show_popup(problem: str) -> None:
    context: Any = bpy.context
    # The last window is the one that F12 opened.
    with context.temp_override(window=context.window_manager.windows[-1]):
        context.window_manager.popup_menu(
            lambda menu, _: menu.layout.label(text=problem),
            title="This render has no scans",
            icon="ERROR",
        )
