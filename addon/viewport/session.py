"""What the 3D views of one open file keep between redraws."""

from collections import defaultdict
from functools import partial
from typing import Any

import bpy

from ...backend import SplatError
from .contents import Contents
from .overlay import Overlay, Status
from .view import describe_view


class Session:
    def __init__(self) -> None:
        self._contents: defaultdict[int, Contents] = defaultdict(Contents)  # for each depsgraph
        self._overlays: dict[int, Overlay] = {}  # for each view; a quad view is four

    def status_of(self, region_view: Any) -> Status | None:
        overlay = self._overlays.get(region_view.as_pointer())
        return overlay.status if overlay else None

    def note_updates(self, depsgraph: Any) -> None:
        if depsgraph.as_pointer() in self._contents:
            self._contents[depsgraph.as_pointer()].note_updates(depsgraph)

    def forget_objects(self) -> None:
        for contents in self._contents.values():
            contents.forget_objects()

    def draw(self, context: Any) -> None:
        key = context.region_data.as_pointer()
        if key not in self._overlays:
            self._drop_closed_views(context.window_manager)
            self._overlays[key] = Overlay()
        overlay = self._overlays[key]
        status = overlay.status
        depsgraph = context.view_layer.depsgraph
        try:
            overlay.draw(describe_view(context, depsgraph, self._contents[depsgraph.as_pointer()]))
        except SplatError as error:
            overlay.fail(str(error))
        if overlay.status != status:
            # A region that is tagged while the window is being drawn may be missed.
            bpy.app.timers.register(partial(_redraw_sidebar, context.area.as_pointer()))

    def _drop_closed_views(self, window_manager: Any) -> None:
        regions = [region for area in _areas(window_manager) for region in area.regions]
        views = {region.data.as_pointer() for region in regions if region.data}
        self._overlays = {key: each for key, each in self._overlays.items() if key in views}


def _areas(window_manager: Any) -> list[Any]:
    return [a for w in window_manager.windows for a in w.screen.areas if a.type == "VIEW_3D"]


def _redraw_sidebar(area_pointer: int) -> None:
    for area in _areas(bpy.context.window_manager):
        for region in area.regions:
            if area.as_pointer() == area_pointer and region.type == "UI":
                region.tag_redraw()
