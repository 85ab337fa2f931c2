"""The scans as the user sees them, for tools that work by clicking."""

from typing import NamedTuple

from bpy.types import Area, Event, Object, Region
from mathutils import Vector

from ...backend import Camera, SplatError
from ...backend.editing.surface import pick
from ..common.types import Context, Pixel
from ..scan.placed import PlacedScan, SceneScans, scans_in
from ..viewport import hooks as viewport
from ..viewport.editing import unhidden
from .base import renderer_of, scan_of


class ScanHit(NamedTuple):
    scan: Object
    point: Vector  # in the world


def scene_scans(context: Context) -> SceneScans:
    """From the viewport where there is one, which has read them already."""
    depsgraph = context.evaluated_depsgraph_get()
    contents = viewport.contents_of(depsgraph)
    if contents is None:
        return scans_in(depsgraph)
    contents.reread_adjusted_scans()
    return contents.scans(depsgraph)


def scans_of(context: Context) -> list[PlacedScan]:
    return scene_scans(context).placed


def placed_active_scan(context: Context) -> PlacedScan:
    scan = scan_of(context)
    placed, broken = scene_scans(context)
    for copy in placed:
        if copy.owner == scan:
            return copy
    raise SplatError(broken.get(scan, f"The scan '{scan.name}' is hidden"))


def world_corners(objects: list[Object]) -> list[Vector]:
    """The corners of the objects' bounds."""
    return [obj.matrix_world @ Vector(corner) for obj in objects for corner in obj.bound_box]


def view_camera(region: Region) -> Camera:
    view = region.data
    return Camera.from_opengl(view.view_matrix, view.window_matrix, region.width, region.height)


def pointer_in(region: Region, event: Event) -> Pixel:
    return event.mouse_x - region.x + 0.5, region.y + region.height - event.mouse_y - 0.5


def region_under(area: Area, event: Event) -> Region | None:
    """The view under the pointer: one of four in a quad view, and none under a sidebar."""
    under = [
        region
        for region in area.regions
        if 0 <= event.mouse_x - region.x < region.width
        and 0 <= event.mouse_y - region.y < region.height
    ]
    return under[0] if [region.type for region in under] == ["WINDOW"] else None


def scan_at(context: Context, region: Region, pixel: Pixel) -> ScanHit | None:
    space = context.space_data
    scans = [scan for scan in scans_of(context) if scan.owner.visible_get(viewport=space)]
    if not scans:
        return None
    instances = list(map(unhidden, scans))
    hit = pick(renderer_of(context), view_camera(region), instances, *pixel)
    return hit and ScanHit(scans[hit.instance].owner, Vector(hit.point.tolist()))
