"""The scans as the user sees them, for tools that work by clicking."""

from typing import Any

from ...backend import Camera, SplatError
from ...backend.editing.surface import Hit, pick
from ..scan.objects import PlacedScan, placed_scans
from ..viewport import hooks as viewport
from .base import renderer_of


def scans_of(context: Any) -> list[PlacedScan]:
    """From the viewport where there is one, which has read them already."""
    depsgraph = context.evaluated_depsgraph_get()
    contents = viewport.contents_of(depsgraph)
    if contents is None:
        return placed_scans(depsgraph)
    contents.verify()
    return contents.scans(depsgraph)


def active_scan(context: Any) -> PlacedScan:
    for each in scans_of(context):
        if each.owner == context.object:
            return each
    raise SplatError(f"The scan '{context.object.name}' is hidden")


def view_camera(region: Any) -> Camera:
    view = region.data
    return Camera.from_opengl(view.view_matrix, view.window_matrix, region.width, region.height)


def place_in(region: Any, event: Any) -> tuple[float, float]:
    """The pointer, in pixels from the region's top left corner."""
    return event.mouse_x - region.x + 0.5, region.y + region.height - event.mouse_y - 0.5


def region_under(area: Any, event: Any) -> Any | None:
    """The view under the pointer: one of four in a quad view, and none under a sidebar."""
    under = [
        each
        for each in area.regions
        if 0 <= event.mouse_x - each.x < each.width and 0 <= event.mouse_y - each.y < each.height
    ]
    return under[0] if [each.type for each in under] == ["WINDOW"] else None


def scan_at(context: Any, region: Any, x: float, y: float) -> tuple[Any, Hit] | None:
    """The object that shows there, and the point on it."""
    space = context.space_data
    scans = [each for each in scans_of(context) if each.owner.visible_get(viewport=space)]
    instances = [each.instance for each in scans]
    hit = pick(renderer_of(context), view_camera(region), instances, x, y) if scans else None
    return hit and (scans[hit.instance].owner, hit)
