"""The controls of the CUDA install, which the add-on's preferences and the sidebar both show."""

import sys
from typing import TYPE_CHECKING

import bpy

from ..common.operators import ReportingOperator
from ..common.types import Context, OperatorResult
from ..common.widgets import draw_text
from . import task

if TYPE_CHECKING:
    from ...backend.gpu_setup.cards import InstallPlan


def draw_cuda_install(layout: bpy.types.UILayout, context: Context) -> None:
    from ...backend.host.gpu_packages import installed_packages

    if watcher := task.STATE.watcher:
        row = layout.row(align=True)
        row.progress(
            factor=1 if watcher.progress is None else watcher.progress, text=watcher.activity
        )
        row.operator(PREFERENCES_OT_tilesplat_cancel_gpu.bl_idname, text="", icon="X")
    elif installed_packages():
        layout.operator(PREFERENCES_OT_tilesplat_remove_gpu.bl_idname, icon="TRASH")
    elif sys.platform != "darwin":
        label = "Install CUDA (Optional)"
        layout.operator(PREFERENCES_OT_tilesplat_install_cuda.bl_idname, text=label, icon="IMPORT")
    draw_text(layout, context, task.STATE.message, "ERROR" if task.STATE.has_failed else "INFO")


def install_facts() -> dict[str, object]:
    from ...backend.gpu_setup.facts import cuda_facts

    return {
        "Online access": bpy.app.online_access,
        "Last message": task.STATE.message,
        **cuda_facts(),
    }


class PREFERENCES_OT_tilesplat_install_cuda(ReportingOperator):
    """Optional, for NVIDIA cards: draw scans through CUDA. It asks before it downloads anything"""

    bl_idname = "preferences.tilesplat_install_cuda"
    bl_label = "Install CUDA"
    bl_options = set()

    @classmethod
    def poll(cls, context: Context) -> bool:
        return task.STATE.watcher is None

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        def ask() -> OperatorResult:
            summary = _plan_install().summary
            return context.window_manager.invoke_confirm(
                self, event, title="Install CUDA?", message=summary, confirm_text="Download"
            )

        return self.reporting_errors(ask)

    def run(self, context: Context) -> None:
        task.start(_plan_install())


def _plan_install() -> "InstallPlan":
    """If there can be none, the panels keep saying why."""
    from ...backend import SplatError
    from ...backend.gpu_setup import cards

    try:
        plan = cards.plan_for_this_machine()
        if not bpy.app.online_access:
            raise SplatError(task.OFFLINE)
    except SplatError as error:
        task.STATE.say(str(error), has_failed=True)
        raise
    return plan


class PREFERENCES_OT_tilesplat_cancel_gpu(bpy.types.Operator):
    """Stop the install, and delete what it has downloaded"""

    bl_idname = "preferences.tilesplat_cancel_gpu"
    bl_label = "Cancel"

    def execute(self, context: Context) -> OperatorResult:
        if task.STATE.watcher:
            task.STATE.watcher.cancel()
        return {"FINISHED"}


class PREFERENCES_OT_tilesplat_remove_gpu(ReportingOperator):
    """Delete what Install CUDA downloaded. It frees gigabytes, and scans are drawn without it"""

    bl_idname = "preferences.tilesplat_remove_gpu"
    bl_label = "Remove CUDA"
    bl_options = set()

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        return context.window_manager.invoke_confirm(self, event, confirm_text="Remove")

    def run(self, context: Context) -> None:
        from ...backend import SplatError
        from ...backend.gpu_setup.install import remove

        try:
            remove()
        except OSError as error:
            raise SplatError(f"It could not be removed: {error}") from error
        task.STATE.say("Removed. Restart Blender to stop using it")


CLASSES = (
    PREFERENCES_OT_tilesplat_install_cuda,
    PREFERENCES_OT_tilesplat_cancel_gpu,
    PREFERENCES_OT_tilesplat_remove_gpu,
)
