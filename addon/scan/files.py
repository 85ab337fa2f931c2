"""Keep scans whole as a .blend is opened, appended from and saved."""

import bpy
from bpy.types import BlendImportContext, Object

from ..common.packages import package_problem
from .binding import bound_mesh
from .identify import (
    KEPT_OPACITY,
    SIGNATURE,
    TRAINING_PIXEL,
    cloud_of,
    is_in_a_scene,
    is_local,
    is_native_splat_object,
    is_scan,
    options_of,
)
from .native import hide_from_blender

# The attributes that the first versions did not store.
_ADDED_SINCE = SIGNATURE, KEPT_OPACITY, TRAINING_PIXEL


def after_loading(*_: object) -> None:
    for scan in filter(is_scan, bpy.data.objects):
        _bring_up_to_date(scan)


def after_importing(imported: BlendImportContext, *_: object) -> None:
    """A script may append a scan alone. Its crops and meshes then come along, but into no scene."""
    objects = [item.id for item in imported.import_items if isinstance(item.id, Object)]
    for obj in objects:
        if is_scan(obj):
            _bring_up_to_date(obj)
        if is_scan(obj) and obj.is_editable:
            options = options_of(obj)
            crops = (crop.object for crop in options.crops)
            for helper in filter(None, (options.proxy, bound_mesh(obj), *crops)):
                if helper.is_editable and not helper.users_collection:
                    options_of(helper).came_with_scan = True


def before_saving(*_: object) -> None:
    """A deleted crop's object would otherwise come back to life when its scan is appended."""
    for obj in bpy.data.objects:
        # Reading the options of any other object would store them on it.
        if not (is_local(obj) and obj.is_property_set("tilesplat")):
            continue
        options = options_of(obj)
        if options.came_with_scan and obj.users_collection:
            options.came_with_scan = False
        for crop in options.crops:
            if crop.object and not is_in_a_scene(crop.object):
                crop.object = None
        if options.proxy and not is_in_a_scene(options.proxy):
            options.proxy = None


def _bring_up_to_date(scan: Object) -> None:
    """For a scan that an earlier version saved."""
    if is_native_splat_object(scan) and scan.visible_glossy:  # how it stored is_reflected
        hide_from_blender(scan)
        options_of(scan).is_reflected = True
    cloud = cloud_of(scan)
    missing = {name for name in _ADDED_SINCE if name not in cloud.attributes}
    if not (missing and is_local(cloud)) or package_problem():
        return
    from ...backend import SplatError  # late, so that Blender starts fast
    from .attributes import keep_opacity, sign
    from .training_pixels import fix_training_pixel

    try:
        if SIGNATURE in missing:
            sign(cloud)
        elif KEPT_OPACITY in missing:
            keep_opacity(cloud)
        if TRAINING_PIXEL in missing:
            fix_training_pixel(cloud)
    except SplatError:  # the view says what is wrong
        return
