"""Runs inside a real Blender, and does what tests/support/window.py asks for."""

import ast
import json
import sys
import traceback
from pathlib import Path

import bpy
from bpy_extras.view3d_utils import location_3d_to_region_2d

FOLDER = Path(__file__).parent
ADD_ON = "bl_ext.user_default.tilesplat.addon"


def module(name):
    return sys.modules[f"{ADD_ON}.{name}"]


def main_window():
    return bpy.context.window_manager.windows[0]


def main_area():
    return max(main_window().screen.areas, key=lambda area: area.width * area.height)


def region_of(kind):
    return next(region for region in main_area().regions if region.type == kind)


def on_screen(point):
    """Of a point in the world, from the screen's top left corner."""
    region = region_of("WINDOW")
    x, y = location_3d_to_region_2d(region, region.data, point)
    return round(region.x + x), round(main_window().height - region.y - y)


def view_geometry():
    region = region_of("WINDOW")
    matrices = region.data.view_matrix, region.data.window_matrix
    return {
        "left": region.x,
        "top": main_window().height - region.y - region.height,
        "size": (region.width, region.height),
        "matrices": [[list(row) for row in matrix] for matrix in matrices],
    }


def running_tools():
    return [operator.bl_idname for operator in main_window().modal_operators]


def is_busy():
    """A slow tool has the keyboard. Any of them goes modal if the machine is slow enough."""
    tools = main_window().modal_operators
    steps = [
        tool._running for tool in tools if isinstance(tool, module("common.slow").SlowOperator)
    ]
    return any(not step.work.is_in_background for step in steps)


def start_new_file():
    """From a timer, because it frees the window that a request runs in."""
    global has_new_file
    has_new_file = False

    def load():
        global has_new_file
        bpy.ops.wm.read_homefile()
        has_new_file = True

    bpy.app.timers.register(load)


def evaluate(source):
    statements = ast.parse(source)
    last = statements.body.pop() if isinstance(statements.body[-1], ast.Expr) else None
    with bpy.context.temp_override(
        window=main_window(), area=main_area(), region=region_of("WINDOW")
    ):
        exec(compile(statements, "<test>", "exec"), globals())
        return last and eval(compile(ast.Expression(last.value), "<test>", "eval"), globals())


def serve():
    request, draft = FOLDER / "request", FOLDER / "reply.draft"
    if request.exists():
        source = request.read_text()
        request.unlink()
        try:
            answer = {"value": evaluate(source)}
        except Exception:
            answer = {"error": traceback.format_exc()}
        draft.write_text(json.dumps(answer, default=repr))
        draft.replace(FOLDER / "reply")
    return 0.02


bpy.context.preferences.use_preferences_save = False  # all tests have one home
bpy.context.preferences.view.show_splash = False
bpy.context.preferences.view.smooth_view = 0
bpy.context.preferences.view.use_save_prompt = False
bpy.app.timers.register(serve, persistent=True)
