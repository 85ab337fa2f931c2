"""Level a scan, give it a scale, and put things on it."""

from typing import TYPE_CHECKING

import bpy
from bpy.props import EnumProperty, FloatProperty, FloatVectorProperty
from bpy.types import Event, Object, Region
from mathutils import Matrix, Vector

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult, operators, untyped
from ..scan.identify import file_has_scans, is_scan
from .base import ScanOperator, make_scan_active, scan_of
from .modal import PointerTool

if TYPE_CHECKING:
    import numpy as np

_TARGETS = (
    ("CURSOR", "3D Cursor", "Click on a scan to put the 3D cursor there"),
    ("OBJECTS", "Selected Objects", "Click on a scan to stand the selected objects there"),
    ("FOCUS", "Focus", "Click on a scan to focus the scene's camera on it"),
)
_HINTS = {target: hint for target, _, hint in _TARGETS}


def _transform(scan: Object, matrix: "np.ndarray") -> None:
    """matrix: [4, 4], in the world."""
    scan.matrix_world = Matrix(matrix.tolist()) @ scan.matrix_world


class _PointPicker(PointerTool):
    def clicked_point(self, context: Context, event: Event, region: Region | None) -> Vector | None:
        """The point on a scan, if this event is a click on one."""
        from .picking import pointer_in, scan_at

        if region is None or (event.type, event.value) != ("LEFTMOUSE", "PRESS"):
            return None
        hit = scan_at(context, region, pointer_in(region, event))
        self.complaint = "" if hit else "That click missed. Click on a solid part of the scan"
        context.area.tag_redraw()
        return hit.point if hit else None

    def show_line_from(
        self, context: Context, points: list[Vector], event: Event, region: Region
    ) -> None:
        """Through the points that were clicked, to the pointer."""
        from bpy_extras.view3d_utils import location_3d_to_region_2d

        from .picking import pointer_in

        places = [location_3d_to_region_2d(region, untyped(region.data), each) for each in points]
        line = [(place.x, region.height - place.y) for place in places if place is not None]
        self.region = region
        self.outlines = [[*line, pointer_in(region, event)]] if line else []
        context.area.tag_redraw()


class OBJECT_OT_tilesplat_level(ScanOperator, SlowOperator):
    """Find the scan's ground, and turn and move the scan so that it lies on Z = 0"""

    bl_idname = "object.tilesplat_level"
    bl_label = "Level"

    def work(self, context: Context) -> Steps:
        from ...backend.editing.levelling import levelling
        from .picking import placed_active_scan

        scan = scan_of(context)
        instance = placed_active_scan(context).instance
        move, has_ground = yield Work("Finding the ground", lambda: levelling(instance))
        _transform(scan, move)
        if has_ground:
            return "The scan's ground now lies on Z = 0"
        return (
            "No ground was found, so the scan stands on its lowest part. To turn it, use 3 Points"
        )


class VIEW3D_OT_tilesplat_level_points(_PointPicker):
    """Click three points on the scan's ground. It is turned and moved so that they lie on Z = 0"""

    bl_idname = "view3d.tilesplat_level_points"
    bl_label = "Level by 3 Points"

    def begin(self, context: Context, event: Event) -> None:
        make_scan_active(context)
        self._points: list[Vector] = []

    def hint(self) -> str:
        return f"Click point {len(self._points) + 1} of 3 on the ground, well apart from the others"

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        import numpy as np

        from ...backend.editing.levelling import levelling_through

        if (point := self.clicked_point(context, event, region)) is not None:
            self._points.append(point)
        if region is None:
            return {"RUNNING_MODAL"}
        if len(self._points) < 3:
            self.show_line_from(context, self._points, event, region)
            return {"RUNNING_MODAL"}
        towards_viewer = region.data.view_rotation @ Vector((0, 0, 1))
        if region.data.is_perspective:
            towards_viewer = region.data.view_matrix.inverted().translation - self._points[0]
        move = levelling_through(np.array(self._points), np.array(towards_viewer))
        _transform(scan_of(context), move)
        return {"FINISHED"}


class OBJECT_OT_tilesplat_set_scale(ScanOperator):
    """Scale the scan so that two points on it are their real distance apart"""

    bl_idname = "object.tilesplat_set_scale"
    bl_label = "Set Scale"

    first: FloatVectorProperty(options={"HIDDEN", "SKIP_SAVE"})
    second: FloatVectorProperty(options={"HIDDEN", "SKIP_SAVE"})
    distance: FloatProperty(
        name="Real Distance",
        description="How far apart the two points really are",
        subtype="DISTANCE",
        default=1,
        min=0,
    )

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        self.distance = (Vector(self.second) - Vector(self.first)).length
        return context.window_manager.invoke_props_dialog(self)

    def run(self, context: Context) -> None:
        import numpy as np

        from ...backend.editing.placing import scaling

        matrix = scaling(np.array(self.first), np.array(self.second), self.distance)
        _transform(scan_of(context), matrix)


class VIEW3D_OT_tilesplat_measure(_PointPicker):
    """Click two points on the scan and give their real distance. The scan is scaled to match"""

    bl_idname = "view3d.tilesplat_measure"
    bl_label = "Set Scale"
    bl_options = set()

    def begin(self, context: Context, event: Event) -> None:
        make_scan_active(context)
        self._first: Vector | None = None

    def hint(self) -> str:
        return f"Click the {'first' if self._first is None else 'second'} of two points on the scan"

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        point = self.clicked_point(context, event, region)
        if self._first is None:
            self._first = point
        elif point is not None:
            operators.object.tilesplat_set_scale(
                "INVOKE_DEFAULT", True, first=self._first, second=point
            )
            return {"FINISHED"}
        elif region:
            self.show_line_from(context, [self._first], event, region)
        return {"RUNNING_MODAL"}


class VIEW3D_OT_tilesplat_place(_PointPicker):
    """Click on a scan to put something there"""

    bl_idname = "view3d.tilesplat_place"
    bl_label = "Place on Scan"

    target: EnumProperty(name="Target", description="What goes to the point", items=_TARGETS)
    point: FloatVectorProperty(options={"HIDDEN", "SKIP_SAVE"})

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.mode == "OBJECT" and file_has_scans()

    @classmethod
    def description(cls, context: Context, properties: "VIEW3D_OT_tilesplat_place") -> str:
        return _HINTS[properties.target]

    def hint(self) -> str:
        return _HINTS[self.target]

    def begin(self, context: Context, event: Event) -> None:
        self._require_target(context)

    def _require_target(self, context: Context) -> None:
        from ...backend import SplatError

        if self.target == "OBJECTS" and not _selected_besides_scans(context):
            raise SplatError("Select the objects to stand on the scan")
        if self.target == "FOCUS" and getattr(context.scene.camera, "type", "") != "CAMERA":
            raise SplatError("The scene has no camera")

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        point = self.clicked_point(context, event, region)
        if point is None:
            return {"RUNNING_MODAL"}
        self.point = point
        return self.execute(context)

    def run(self, context: Context) -> None:
        self._require_target(context)
        point = Vector(self.point)
        if self.target == "CURSOR":
            context.scene.cursor.location = point
        elif self.target == "OBJECTS":
            _stand_on(point, _selected_besides_scans(context))
        elif context.scene.camera:
            _focus_on(point, context.scene.camera)


def _selected_besides_scans(context: Context) -> list[Object]:
    return [obj for obj in context.selected_editable_objects if not is_scan(obj)]


def _stand_on(point: Vector, objects: list[Object]) -> None:
    """As a group, with the middle of the bottom of their bounds on the point."""
    from .picking import world_corners

    xs, ys, zs = zip(*world_corners(objects), strict=True)
    foot = Vector(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, min(zs)))
    children = {child for obj in objects for child in obj.children_recursive}
    for obj in set(objects) - children:
        obj.matrix_world = Matrix.Translation((point - foot)[:]) @ obj.matrix_world


def _focus_on(point: Vector, camera: Object) -> None:
    from ..render.lens import focus_distance_to

    assert isinstance(camera.data, bpy.types.Camera)
    camera.data.dof.focus_object = None
    camera.data.dof.focus_distance = focus_distance_to(point, camera)
