"""Test This Computer: its button, and `blender -c tilesplat_test`."""

import argparse
import sys
from functools import partial
from typing import TYPE_CHECKING

import bpy
import gpu
from bpy.types import UILayout

from ..common.packages import package_problem
from ..common.preferences import preferred_adapter
from ..common.redraw import redraw_all
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context
from ..common.widgets import draw_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...backend.self_test.report import Report

_last_report: "Report | None" = None
_is_running = False


class PREFERENCES_OT_tilesplat_test_computer(SlowOperator):
    """Check and time every way of drawing a scan, and copy a report. Nothing is sent anywhere"""

    bl_idname = "preferences.tilesplat_test_computer"
    bl_label = "Test This Computer"
    bl_options = set()

    @classmethod
    def poll(cls, context: Context) -> bool:
        return not _is_running

    def work(self, context: Context) -> Steps:
        global _is_running, _last_report
        _is_running = True
        redraw_all()
        try:
            report = yield Work("Testing this computer", _self_test())
        finally:
            _is_running = False
            redraw_all()
        _last_report = report
        bpy.data.window_managers[0].clipboard = report.text
        return f"{report.verdict}. The report has been copied"


def draw_last_report(layout: UILayout, context: Context) -> None:
    if _is_running:
        draw_text(layout, context, "Testing. It can take two minutes, and Esc cancels", "TIME")
    elif _last_report:
        box = layout.box()
        icon = "CHECKMARK" if _last_report.has_passed else "ERROR"
        draw_text(box, context, f"{_last_report.verdict}. The report has been copied", icon)
        column = box.column(align=True)
        for line in _last_report.lines:
            draw_text(column, context, line, "DOT")


def run_command(arguments: list[str]) -> int:
    description = PREFERENCES_OT_tilesplat_test_computer.__doc__
    argparse.ArgumentParser("blender -c tilesplat_test", description=description).parse_args(
        arguments
    )
    if package_problem():  # which has been printed
        return 1
    report = _self_test()()
    print(report.text)
    return int(not report.has_passed)


def _self_test() -> "Callable[[], Report]":
    """It may be called on any thread. It starts another Blender, like this one."""
    from ...backend.self_test.running import run_self_test

    if bpy.app.module:
        command = [sys.executable, "-c"]
    else:
        command = [bpy.app.binary_path, "--background", "--factory-startup"]
        if not bpy.app.background:
            command += ["--gpu-backend", gpu.platform.backend_type_get().lower()]
        command.append("--python-expr")
    return partial(run_self_test, command, preferred_adapter())


CLASSES = (PREFERENCES_OT_tilesplat_test_computer,)
