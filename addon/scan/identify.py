"""How a scan is told from any other object."""

from typing import TYPE_CHECKING, cast

import bpy
from bpy.types import Object, PointCloud, Scene

from ..common.types import Context, untyped

if TYPE_CHECKING:
    from .scan_options import TilesplatScan
    from .scene_settings import TilesplatSettings

# The attribute of where each splat stood when it was imported: see backend/maths/applied.py.
REST_POSITION = "tilesplat:rest_position"
# The attribute that shows whether the user set a splat's shape: see backend/maths/signatures.py.
SIGNATURE = "tilesplat:signature"
# The custom property of a scan's point cloud that holds the version of what is stored.
VERSION_KEY = "tilesplat_version"
# The attribute that keeps each splat's opacity for when nodes store a colour over it.
KEPT_OPACITY = "tilesplat:opacity"
# The attribute with each splat's training pixel: see backend/model/training_pixel.py.
TRAINING_PIXEL = "tilesplat:training_pixel"
# The attribute that the points of a linked scan or a sequence have.
STAND_IN = "tilesplat:stand_in"
# The custom property of a linked scan's point cloud that leads to its file: see links.py.
FILE_KEY = "tilesplat_file"
# The custom property of a sequence's point cloud that says how its files are numbered.
SEQUENCE_KEY = "tilesplat_sequence"
# The custom property of a scan's point cloud that holds its selection: see selection.py.
SELECTION_KEY = "tilesplat_selection"
# The same, for the splats that are hidden in the viewport.
HIDDEN_KEY = "tilesplat_hidden"
# The custom property of one of our node groups that says which it is, whatever its name.
GROUP_KEY = "tilesplat_group"
NOT_LOCAL = "This scan belongs to another .blend. Make an editable override of it, or make it local"


def cloud_of(scan: Object) -> PointCloud:
    return cast(PointCloud, scan.data)


def options_of(scan: Object) -> "TilesplatScan":
    return untyped(scan).tilesplat


def settings_of(scene: Scene) -> "TilesplatSettings":
    return untyped(scene).tilesplat


def is_scan(obj: Object) -> bool:
    return obj.type == "POINTCLOUD" and holds_scan(cloud_of(obj))


def holds_scan(cloud: PointCloud) -> bool:
    """It stays a scan, and is not silently left out, if the user removes our attributes."""
    attributes = cloud.attributes
    if REST_POSITION in attributes or SIGNATURE in attributes:
        return True
    is_blenders = getattr(cloud, "type", "") == "GAUSSIAN_SPLAT"
    return VERSION_KEY in cloud and "radiance:base" in attributes and not is_blenders


def is_linked(obj: Object) -> bool:
    """Whether its splats stay in files. A sequence's do too."""
    return is_scan(obj) and STAND_IN in cloud_of(obj).attributes


def is_sequence(obj: Object) -> bool:
    return is_linked(obj) and SEQUENCE_KEY in cloud_of(obj)


def is_in_a_scene(obj: Object | None) -> bool:
    """Deleting an object leaves it in the file for as long as a scan refers to it.

    One that was linked or appended along with its scan counts too, though no scene holds it.
    """
    if obj is None:
        return False
    obj = original_of(obj)
    is_linked_along = obj.library is not None and not obj.is_missing
    return is_linked_along or bool(obj.users_collection) or options_of(obj).came_with_scan


def is_changeable(obj: Object) -> bool:
    """Whether changes to its own settings are saved with this file."""
    override = obj.override_library
    return obj.is_editable and not (override and override.is_system_override)


def is_local(block: bpy.types.ID) -> bool:
    """Whether any change to it is. An override keeps only settings."""
    return block.is_editable and not block.override_library


def original_of[Block: bpy.types.ID](evaluated: Block) -> Block:
    return cast(Block, evaluated.original)


def file_has_scans() -> bool:
    return any(cloud.users and holds_scan(cloud) for cloud in bpy.data.pointclouds)


def is_native_splat_object(obj: Object) -> bool:
    """Whether Blender 5.3 can draw it as splats."""
    return obj.type == "POINTCLOUD" and getattr(obj.data, "type", "") == "GAUSSIAN_SPLAT"


def active_scan(context: Context) -> Object | None:
    """The active object if it is a scan, or else the scan whose crop or proxy it is."""
    obj = context.object
    if obj is None or is_scan(obj):
        return obj
    if obj.parent and is_scan(obj.parent):
        options = options_of(obj.parent)
        if obj == options.proxy or any(crop.object == obj for crop in options.crops):
            return obj.parent
    return None


def is_convertible(obj: Object) -> bool:
    """Whether it is what Blender's own PLY import makes of a scan."""
    data = obj.data
    if isinstance(data, bpy.types.Mesh):
        return any(attribute.name.endswith("rot_0") for attribute in data.attributes)
    return isinstance(data, PointCloud) and "radiance:base" in data.attributes and not is_scan(obj)
