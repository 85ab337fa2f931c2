"""The base of our operators."""

from collections.abc import Callable

import bpy

from .packages import package_problem
from .redraw import redraw_all
from .types import Context, OperatorResult, untyped


class ReportingOperator(bpy.types.Operator):
    """Shows a SplatError to the user. Any other exception is a bug, and gets its traceback."""

    bl_options = {"REGISTER", "UNDO"}

    def __init_subclass__(cls, **options: object) -> None:
        """Each way in first checks the packages, without which any late import would fail.

        Blender counts a method's parameters, so each has a wrapper of its own.
        """
        super().__init_subclass__(**options)
        if execute := vars(cls).get("execute"):
            untyped(cls).execute = lambda self, context: self._refusal() or execute(self, context)
        if invoke := vars(cls).get("invoke"):
            untyped(cls).invoke = lambda self, context, event: (
                self._refusal() or invoke(self, context, event)
            )

    def _refusal(self) -> OperatorResult | None:
        if problem := package_problem():
            self.report({"ERROR"}, problem)
            return {"CANCELLED"}
        return None

    def run(self, context: Context) -> str | None:
        """Do the work, and return what to tell the user. Change nothing before a SplatError."""
        raise NotImplementedError

    def execute(self, context: Context) -> OperatorResult:
        def run_and_report() -> OperatorResult:
            if message := self.run(context):
                self.report({"INFO"}, message)
            redraw_all()
            return {"FINISHED"}

        return self._refusal() or self.reporting_errors(run_and_report)

    def reporting_errors(self, step: Callable[[], OperatorResult]) -> OperatorResult:
        from ...backend import SplatError  # late, so that Blender starts fast

        try:
            return step()
        except SplatError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
