"""The base of our operators."""

from collections.abc import Callable

import bpy

from .redraw import redraw_all
from .types import Context, OperatorResult


class ReportingOperator(bpy.types.Operator):
    """Shows a SplatError to the user. Any other exception is a bug, and gets its traceback."""

    bl_options = {"REGISTER", "UNDO"}

    def run(self, context: Context) -> str | None:
        """Do the work, and return what to tell the user. Change nothing before a SplatError."""
        raise NotImplementedError

    def execute(self, context: Context) -> OperatorResult:
        def run_and_report() -> OperatorResult:
            if message := self.run(context):
                self.report({"INFO"}, message)
            redraw_all()
            return {"FINISHED"}

        return self.reporting_errors(run_and_report)

    def reporting_errors(self, step: Callable[[], OperatorResult]) -> OperatorResult:
        from ...backend import SplatError  # late, so that Blender starts fast

        try:
            return step()
        except SplatError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
