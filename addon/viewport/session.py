"""What the 3D views of one open file keep between redraws."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import bpy

from ...backend import SplatError
from ...backend.lod.forest import FOREST
from ...backend.preview import Worker
from ..common.redraw import redraw_all
from .contents import Contents
from .marks import Highlight
from .overlay import Overlay, Status
from .progress import draw_message
from .view import describe_view

# Seconds between two looks for a finished picture.
_POLL = 0.005
_POLL_BUILDS = 0.25


class Session:
    """A view is known by the address of its region's data. A quad view is four."""

    def __init__(self) -> None:
        self._worker, self._highlight = Worker(), Highlight()
        self._contents: defaultdict[int, Contents] = defaultdict(Contents)  # for each depsgraph
        self._overlays: dict[int, Overlay] = {}
        self._statuses: dict[int, Status] = {}
        self._outdated_panels: set[int] = set()
        self._timer = self._poll  # Blender knows a timer by its identity

    def close(self) -> None:
        for key in list(self._overlays):
            self._drop(key)
        self._worker.close()
        FOREST.forget_all_but(())
        if bpy.app.timers.is_registered(self._timer):
            bpy.app.timers.unregister(self._timer)

    def status_of(self, region_view: Any) -> Status | None:
        return self._statuses.get(region_view.as_pointer())

    @property
    def problems(self) -> list[str]:
        return [text for each in self._statuses.values() if (text := each.problem or each.unbuilt)]

    def contents_of(self, depsgraph: Any) -> Contents | None:
        return self._contents.get(depsgraph.as_pointer())

    def note_updates(self, depsgraph: Any) -> None:
        if depsgraph.as_pointer() in self._contents:
            self._contents[depsgraph.as_pointer()].note_updates(depsgraph)

    def note_adjustment(self, scan: Any) -> None:
        for contents in self._contents.values():
            contents.note_adjustment(scan)

    def forget_objects(self) -> None:
        for contents in self._contents.values():
            contents.forget_objects()

    def draw(self, context: Any) -> None:
        key, depsgraph = context.region_data.as_pointer(), context.view_layer.depsgraph
        status = view = None
        try:
            view = describe_view(context, depsgraph, self._contents[depsgraph.as_pointer()])
        except SplatError as error:
            status = Status(str(error))
        if view is None:
            self._drop(key)
        else:
            overlay = self._overlays[key] = self._overlays.get(key) or Overlay(self._worker)
            overlay.draw(view)
            self._highlight.draw(
                context, view, self._contents[depsgraph.as_pointer()].scans(depsgraph)
            )
            status = overlay.status
        if status != self._statuses.pop(key, None):
            self._outdated_panels.add(key)
        if status:
            self._statuses[key] = status
        if not bpy.app.timers.is_registered(self._timer):
            bpy.app.timers.register(self._timer)

    def draw_text(self, context: Any) -> None:
        status = self.status_of(context.region_data)
        if status is None:
            return
        problem = status.unbuilt if status.summary else status.problem
        if message := status.activity or status.building or problem:
            draw_message(context, f"Tilesplat: {message}")

    def _drop(self, key: int) -> None:
        if overlay := self._overlays.pop(key, None):
            overlay.preview.cancel()

    def _poll(self) -> float | None:
        """Redraws what has news, and stops when no view waits for anything."""
        shown = set()
        for area, region in _views():
            shown.add(key := region.data.as_pointer())
            overlay = self._overlays.get(key)
            if overlay and overlay.has_news:
                region.tag_redraw()
            for sidebar in area.regions:
                if key in self._outdated_panels and sidebar.type == "UI":
                    sidebar.tag_redraw()
        self._outdated_panels.clear()
        for key in self._overlays.keys() - shown:
            self._drop(key)
        FOREST.forget_all_but({scan for each in self._overlays.values() for scan in each.scans})
        if not all(each.preview.is_finished for each in self._overlays.values()):
            return _POLL
        if [each for each in self._contents.values() if each.verify()]:
            redraw_all()
        return (
            _POLL_BUILDS if any(each.status.building for each in self._overlays.values()) else None
        )


def _views() -> Iterator[tuple[Any, Any]]:
    context: Any = bpy.context
    for window in context.window_manager.windows:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                yield from ((area, each) for each in area.regions if each.type == "WINDOW")
