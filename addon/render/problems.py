"""Make sure that a render which lacks its scans is not taken for a good one.

Not through the engine: Blender drops the reports of a scene that the compositor renders, and saves
the frame whatever an engine says.
"""

import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import bpy
from bpy.types import Scene

from ..common.types import current_context
from ..scan.scene_settings import last_render
from . import main_thread

# Blender then renders no other scene, and so never calls our engine.
SINGLE_LAYER = (
    "Scans cannot be drawn when a node or a script renders one layer. Render the whole scene, or "
    "turn on Render Single Layer in the View Layer tab"
)
SOFT_SINGLE_LAYER = (
    "With Render Single Layer, scans are drawn as a textured mesh: a little softer, and with one "
    "matte for all. Turn it off for the final picture"
)
# No folder can be made inside a file. Failing to save is the one way to stop an animation.
UNWRITABLE_PATH = str(Path(__file__, "this render has no scans", "#"))


def report(scene: Scene, problem: str, popup: bool = True) -> None:
    """A window shows a popup, `blender -b` exits, and a script can ask for render_error."""
    print(f"Tilesplat: this render has no scans. {problem}", file=sys.stderr)
    last_render.error = problem
    if not bpy.app.background:
        if popup:
            main_thread.post(partial(_show_popup, problem))
    elif not bpy.app.module:
        _exit_before_saving(scene)


def warn(caution: str) -> None:
    """Once in a render, of something that may be wrong in its picture."""
    if caution not in last_render.warnings:
        last_render.warnings.append(caution)
        print(f"Tilesplat: {caution}", file=sys.stderr)


def _exit_before_saving(scene: Scene) -> None:
    """A farm's worker goes by the exit status, which nothing else in a render can set."""
    placeholder = Path(scene.render.frame_path(frame=scene.frame_current))
    if placeholder.is_file() and not placeholder.stat().st_size:
        with suppress(OSError):  # the exit status matters more
            placeholder.unlink()  # or a farm would skip the frame when it tries again
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(1)


def _show_popup(problem: str) -> None:
    context = current_context()
    # The last window is the one that F12 opened.
    with context.temp_override(window=context.window_manager.windows[-1]):
        context.window_manager.popup_menu(
            lambda menu, _: menu.layout.label(text=problem),
            title="This render has no scans",
            icon="ERROR",
        )
