"""What the 3D views of one open file keep between redraws."""

import time
from collections import defaultdict
from collections.abc import Iterator

import bpy
from bpy.types import Area, Depsgraph, Object, Region, RegionView3D

from ...backend import SplatError
from ...backend.preview import Worker
from ...backend.renderer import Runtime
from ..common.messages import draw_message
from ..common.redraw import areas_of_type, redraw_all
from ..common.types import Context
from ..scan.identify import active_scan
from ..scan.obstacle import obstacle_in
from ..scan.placed import PlacedScan
from .contents import LayerContents
from .highlights import SelectionDots, draw_crops
from .overlay import Overlay, Status
from .view_state import describe_view

# Seconds between two looks for a finished picture, and for a build's progress.
_POLL_PICTURES = 0.005
_POLL_BUILDS = 0.25


class Session:
    """A view is known by the address of its region's data. A quad view is four."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._trees = runtime.trees
        self._skins = runtime.skins
        self._worker = Worker(runtime)
        self._selection_dots = SelectionDots()
        self._contents: defaultdict[tuple[int, int], LayerContents] = defaultdict(LayerContents)
        self._overlays: dict[int, Overlay] = {}
        self._statuses: dict[int, Status] = {}
        self._views_with_outdated_panels: set[int] = set()
        self._timer = self._poll  # Blender knows a timer by its identity

    def close(self) -> None:
        self.forget_pictures()
        self._worker.stop_tuning()
        self._trees.abandon_builds_except(())
        self._skins.abandon_builds_except(())
        self._runtime.sequences.close()
        if bpy.app.timers.is_registered(self._timer):
            bpy.app.timers.unregister(self._timer)

    def forget_pictures(self) -> None:
        for key in list(self._overlays):
            self._drop_overlay(key)

    def status_of(self, region_view: RegionView3D) -> Status | None:
        return self._statuses.get(region_view.as_pointer())

    @property
    def problems(self) -> list[str]:
        statuses = self._statuses.values()
        texts = [text for s in statuses for text in (s.problem or s.tree_problem, *s.broken)]
        return list(filter(None, texts))

    @property
    def is_finished(self) -> bool:
        """Whether every view shows its final picture."""
        return all(overlay.preview.is_finished for overlay in self._overlays.values())

    @property
    def needs_redraw(self) -> bool:
        return any(overlay.needs_redraw for overlay in self._overlays.values())

    def contents_of(self, depsgraph: Depsgraph) -> LayerContents | None:
        return self._contents.get(_layer_key(depsgraph))

    def note_updates(self, depsgraph: Depsgraph) -> None:
        if contents := self.contents_of(depsgraph):
            contents.note_updates(depsgraph)

    def note_adjustment(self, scan: Object) -> None:
        for contents in self._contents.values():
            contents.note_adjustment(scan)

    def forget_objects(self) -> None:
        for contents in self._contents.values():
            contents.forget_objects()

    def draw(self, context: Context) -> None:
        key = context.region_data.as_pointer()
        depsgraph = context.view_layer.depsgraph
        assert depsgraph
        contents = self._contents[_layer_key(depsgraph)]
        status = self._draw_scans(context, depsgraph, contents, key)
        if broken := contents.broken_in(context.space_data):
            status = (status or Status(""))._replace(broken=broken)
        if status != self._statuses.pop(key, None):
            self._views_with_outdated_panels.add(key)
        if status:
            self._statuses[key] = status
        self._forget_deleted_layers()
        if not bpy.app.timers.is_registered(self._timer):
            bpy.app.timers.register(self._timer)

    def draw_text(self, context: Context) -> None:
        status = self.status_of(context.region_data)
        if status is None:
            return
        problem = status.tree_problem if status.summary else status.problem
        if (
            message := status.activity
            or status.tree_progress
            or status.skin_progress
            or problem
            or ". ".join(status.broken)
            or status.light_problem
        ):
            draw_message(context, f"Tilesplat: {message}")
        elif context.space_data.overlay.show_overlays and (
            obstacle := obstacle_in(context.view_layer)
        ):
            draw_message(context, f"Tilesplat: {obstacle.warning}")

    def _draw_scans(
        self, context: Context, depsgraph: Depsgraph, contents: LayerContents, key: int
    ) -> Status | None:
        start = time.monotonic()
        status = None
        try:
            view = describe_view(context, depsgraph, contents, self._runtime)
        except SplatError as error:
            view = None
            status = Status(str(error))
        if view is None:
            self._drop_overlay(key)
            self._draw_highlights(context, [])
            return status
        if key not in self._overlays:
            self._overlays[key] = Overlay(self._worker, self._runtime)
        self._overlays[key].draw(view)
        self._draw_highlights(context, view.scans if view.has_overlays else [])
        self._overlays[key].preview.end_redraw(time.monotonic() - start)
        return self._overlays[key].status

    def _draw_highlights(self, context: Context, scans: list[PlacedScan]) -> None:
        """The active scan's selection and crops."""
        owner = active_scan(context)
        scan = next((scan for scan in scans if scan.owner == owner), None)
        self._selection_dots.draw(context, scan)
        if scan:
            draw_crops(context.region, scan.instance.crops)

    def _forget_deleted_layers(self) -> None:
        """Blender calls no handler when a scene or a view layer is deleted."""
        if len(self._contents) > 1:
            layers = [layer for scene in bpy.data.scenes for layer in scene.view_layers]
            living = {_layer_key(layer.depsgraph) for layer in layers if layer.depsgraph}
            for key in self._contents.keys() - living:
                del self._contents[key]

    def _drop_overlay(self, key: int) -> None:
        if overlay := self._overlays.pop(key, None):
            overlay.preview.cancel()

    def _poll(self) -> float | None:
        """Redraws what has changed, and stops when no view waits for anything."""
        open_views = set()
        for area, region in _views():
            key = region.data.as_pointer()
            open_views.add(key)
            if key in self._overlays and self._overlays[key].needs_redraw:
                region.tag_redraw()
            for sidebar in area.regions:
                if key in self._views_with_outdated_panels and sidebar.type == "UI":
                    sidebar.tag_redraw()
        self._views_with_outdated_panels.clear()
        for key in self._overlays.keys() - open_views:
            self._drop_overlay(key)
        overlays = self._overlays.values()
        self._trees.abandon_builds_except({scan for overlay in overlays for scan in overlay.scans})
        self._skins.abandon_builds_except({scan for each in overlays for scan in each.skins.wanted})
        if not self.is_finished:
            return _POLL_PICTURES
        for contents in self._contents.values():
            if contents.reread_adjusted_scans():
                redraw_all()
        is_building = any(
            each.status.tree_progress or each.status.skin_progress for each in overlays
        )
        return _POLL_BUILDS if is_building else None


def _layer_key(depsgraph: Depsgraph) -> tuple[int, int]:
    """The address alone would not do: a new scene's graph may be given a deleted one's."""
    return depsgraph.scene.session_uid, depsgraph.as_pointer()


def _views() -> Iterator[tuple[Area, Region]]:
    for area in areas_of_type("VIEW_3D"):
        yield from ((area, region) for region in area.regions if region.type == "WINDOW")
