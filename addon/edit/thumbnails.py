"""Give scans that are marked as assets a thumbnail. Blender's own is blank."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import bpy
from bpy.types import Collection, Object

from ..common.packages import package_problem
from ..common.types import current_context, untyped
from ..scan.identify import cloud_of, is_local, is_scan, options_of

if TYPE_CHECKING:
    from ...backend import Instance

# In seconds. Blender tells nobody when something is marked, or when its own preview is done.
_POLL = 1.0
# In pixels, as Blender's own previews and icons are.
_SIZE, _ICON_SIZE = 256, 32
# By session_uid, the assets whose own preview shows meshes. Reading it each time would stutter.
_with_meshes: set[int] = set()


def watch_assets() -> float:
    if bpy.data.pointclouds and not bpy.app.is_job_running("RENDER_PREVIEW"):
        draw_missing_thumbnails()
    return _POLL


def draw_missing_thumbnails(*_: object) -> None:
    for asset, scans in _assets_with_scans():
        if _is_blank(asset) and not package_problem():
            _draw_thumbnail(asset, scans)


def _assets_with_scans() -> Iterator[tuple[Object | Collection, list[Object]]]:
    for asset in *bpy.data.objects, *bpy.data.collections:
        if asset.asset_data and is_local(asset):
            members = [asset]
            if isinstance(asset, Collection):
                members = [obj for obj in asset.all_objects if not obj.hide_render]
            if scans := list(filter(is_scan, untyped(members))):
                yield asset, scans


def _is_blank(asset: Object | Collection) -> bool:
    """One that the user chose, or that we drew, never is."""
    preview = asset.preview
    if preview is None:
        return True
    if preview.is_image_custom or asset.session_uid in _with_meshes:
        return False
    if any(untyped(preview.image_pixels)[:]):
        _with_meshes.add(asset.session_uid)
    return asset.session_uid not in _with_meshes


def _draw_thumbnail(asset: Object | Collection, scans: list[Object]) -> None:
    """It stays blank, and is not tried again, if nothing of the scans can be drawn."""
    import numpy as np

    from ...backend import SplatError
    from ...backend.editing.thumbnail import thumbnail_of
    from ..common.runtime import renderer_for

    rgba = np.zeros((_SIZE, _SIZE, 4), np.float32)
    with suppress(SplatError):  # the view says what is wrong
        rgba = thumbnail_of(_instances_of(scans), renderer_for("cpu"), _SIZE)[::-1]
    factor = _SIZE // _ICON_SIZE
    icon = rgba.reshape(_ICON_SIZE, factor, _ICON_SIZE, factor, 4).mean(axis=(1, 3))
    preview = untyped(asset.preview_ensure())
    preview.image_size = _SIZE, _SIZE
    preview.image_pixels_float.foreach_set(rgba.ravel())
    preview.icon_size = _ICON_SIZE, _ICON_SIZE
    preview.icon_pixels_float.foreach_set(icon.ravel())


def _instances_of(scans: list[Object]) -> list["Instance"]:
    """As the scene shows them. One that it does not show gives its stored splats."""
    from ...backend import Instance
    from ..scan.attributes import read_attributes
    from ..scan.evaluation import Evaluation
    from ..scan.placed import scans_in

    depsgraph = current_context().evaluated_depsgraph_get()
    placed = scans_in(depsgraph, is_wanted=set(scans).__contains__).placed
    instances = [scan.instance for scan in placed]
    for scan in set(scans) - {each.owner for each in placed}:
        local = read_attributes(cloud_of(scan))
        matrix = Evaluation(depsgraph).world_matrix(scan) @ local.matrix
        options = options_of(scan)
        instance = Instance(
            local.splats,
            matrix,
            antialiased=options.antialiased,
            training_scale=options.training_scale,
        )
        instances.append(instance)
    return instances
