"""Simplify, and its option Refine."""

import time
from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, Any

import bpy
from bpy.props import BoolProperty, EnumProperty, FloatProperty, IntProperty
from bpy.types import Object

from ..common.runtime import renderer_for, runtime
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult, untyped
from ..scan.identify import cloud_of, is_linked
from .base import ScanOperator, make_scan_active, scan_of
from .shots import shots_of

if TYPE_CHECKING:
    from ...backend import Camera, Instance
    from ...backend.refine.refining import Refined
    from ..scan.placed import PlacedScan

_GOALS = (
    ("CLOSEST", "Closest", "Look as much like the whole scan as these splats can"),
    (
        "FASTEST",
        "Fastest",
        "Give up a little of that for smaller, more solid splats that draw faster",
    ),
)
_VIEWS = (
    ("AUTO", "Auto", "From all around an object, and from inside a room"),
    ("AROUND", "Around", "From all sides of the scan"),
    ("INSIDE", "Inside", "From places inside the scan"),
    ("CAMERAS", "Training Cameras", "From near the cameras that are this scan's children"),
    ("SHOT", "Shot", "From near the scene's camera, in every frame. What it never sees may go"),
)
# Seconds between two looks at whether the scene can take the result.
_POLL = 0.2


class OBJECT_OT_tilesplat_simplify(ScanOperator, SlowOperator):
    """Make a copy of the scan with fewer splats. The original is hidden, and kept"""

    bl_idname = "object.tilesplat_simplify"
    bl_label = "Simplify"
    bl_options = {"UNDO"}

    count: IntProperty(
        name="Splats",
        description="Fewer is lighter and faster, and softer up close",
        default=1_000_000,
        min=1,
    )
    refine: BoolProperty(
        name="Refine",
        description="Train the merged splats against pictures of the whole scan. That takes "
        "minutes, and looks far closer. You can work meanwhile",
    )
    goal: EnumProperty(name="Goal", description="What to train for", items=_GOALS)
    views: EnumProperty(name="Views", description="Where the scan is seen from", items=_VIEWS)
    sh_degree: IntProperty(
        name="SH Degree",
        description="The most gloss that the copy has. A lower degree makes a smaller file",
        default=3,
        min=0,
        max=3,
    )
    effort: FloatProperty(
        name="Effort",
        description="Multiplies the time that training takes. Most of the gain comes early",
        default=1,
        min=0.001,
        soft_min=0.1,
        soft_max=4,
        max=100,
    )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        make_scan_active(context)
        scan = scan_of(context)
        if not is_linked(scan):
            self.count = max(len(cloud_of(scan).points) // 4, 1)
        return context.window_manager.invoke_props_dialog(self)

    def draw(self, context: Context) -> None:
        layout = self.layout
        layout.use_property_split = True
        layout.prop(self, "count")
        layout.prop(self, "refine")
        column = layout.column()
        column.active = self.refine
        column.row().prop(self, "goal", expand=True)
        for name in "views", "sh_degree", "effort":
            column.prop(self, name)

    def work(self, context: Context) -> Steps:
        from ...backend.host.watcher import current_watcher
        from ...backend.lod.simplify import simplified
        from ..scan.attributes import is_splat_attribute, write_attributes
        from .picking import placed_active_scan
        from .points import add_successor

        scan = scan_of(context)
        placed = placed_active_scan(context)
        source = placed.local
        others = (each.name for each in cloud_of(scan).attributes if each.name[0] != ".")
        notes = []
        if not all(map(is_splat_attribute, others)):
            notes.append("Other attributes cannot be merged, and were left out")
        name, scan_uid = f"{scan.name} Simplified", scan.session_uid
        if self.refine:
            result = yield from self._refined(context, placed)
            splats = result.splats
            if result.is_trained:
                notes.insert(0, result.summary)
            else:
                self.report({"WARNING"}, result.summary)
        else:
            count, find_tree = self.count, runtime().trees.wait_for
            splats = yield Work(
                "Simplifying",
                lambda: simplified(source.splats, count, current_watcher(), find_tree),
            )
        # The user may have undone, deleted or left anything meanwhile.
        scan = next((obj for obj in context.scene.objects if obj.session_uid == scan_uid), None)
        cloud = bpy.data.pointclouds.new(name)
        write_attributes(cloud, splats, source.matrix)
        if scan and scan.name in context.view_layer.objects:
            copy = add_successor(context, scan, cloud)
            copy.modifiers.clear()
        else:
            copy = _add_in_place_of(context, placed, cloud)
        copy.name = cloud.name
        return ". ".join([f"Made a scan of {len(splats):,} splats", *notes])

    def _refined(self, context: Context, placed: "PlacedScan") -> Generator[Work, Any, "Refined"]:
        from dataclasses import replace

        from ...backend import Grade
        from ...backend.host.watcher import current_watcher
        from ...backend.refine.refining import Refinement, refined

        wanted = Refinement(self.count, self.goal == "FASTEST", self.sh_degree, self.effort)
        viewpoints = self.views
        if viewpoints == "CAMERAS":
            viewpoints = _training_cameras(context, placed)
        elif viewpoints == "SHOT":
            viewpoints = yield from _shot_cameras(context, placed)
        scan = replace(placed.instance.in_own_axes(), grade=Grade())
        wanted = replace(wanted, viewpoints=viewpoints)
        result = yield Work(
            "Preparing to refine",
            lambda: refined(scan, wanted, renderer_for("cpu"), current_watcher()),
            saves=True,
            is_in_background=True,
        )
        while self.is_modal and _is_user_busy(context):
            wait = partial(time.sleep, _POLL)
            yield Work("Refined. Waiting for Object Mode", wait, saves=True, is_in_background=True)
        return result


def _is_user_busy(context: Context) -> bool:
    has_other_tool = len(context.window.modal_operators) > 1
    return context.mode != "OBJECT" or has_other_tool or bpy.app.is_job_running("RENDER")


def _add_in_place_of(context: Context, gone: "PlacedScan", cloud: bpy.types.PointCloud) -> Object:
    """For a scan that is no longer in the scene, so that minutes of training are not lost."""
    import numpy as np
    from mathutils import Matrix

    from ..scan.identify import options_of
    from ..scan.native import hide_from_blender

    scan = bpy.data.objects.new(cloud.name, cloud)
    scan.matrix_world = Matrix((gone.instance.matrix @ np.linalg.pinv(gone.local.matrix)).tolist())
    options_of(scan).antialiased = bool(gone.instance.antialiased)
    options_of(scan).training_scale = gone.instance.training_scale
    hide_from_blender(scan)
    context.scene.collection.objects.link(scan)
    return scan


def _training_cameras(context: Context, scan: "PlacedScan") -> list["Camera"]:
    """In the scan's axes."""
    from ...backend import SplatError
    from ..render.lens import camera_from

    depsgraph = context.evaluated_depsgraph_get()
    objects = [obj.evaluated_get(depsgraph) for obj in scan.owner.children if obj.type == "CAMERA"]
    if not objects:
        raise SplatError(f"'{scan.owner.name}' has no cameras. Use Import Training Cameras first")
    return [
        _in_axes_of(
            scan.instance, camera_from(obj, depsgraph, ""), untyped(obj.data).type == "PANO"
        )
        for obj in objects
    ]


def _shot_cameras(context: Context, scan: "PlacedScan") -> Generator[Work, None, list["Camera"]]:
    """In the scan's axes, for each of its copies at each time."""
    shots = yield from shots_of(context, scan.owner, scan.local)
    return [
        _in_axes_of(instance, shot.camera, shot.panorama is not None)
        for shot in shots
        for instance in shot.still.instances
    ]


def _in_axes_of(instance: "Instance", camera: "Camera", is_panorama: bool) -> "Camera":
    """Of a panorama, only the pose counts."""
    from dataclasses import replace

    return replace(camera.seeing(instance.matrix), equirectangular=is_panorama)
