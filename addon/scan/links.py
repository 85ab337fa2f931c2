"""A linked scan's file.

A cache-file data-block holds the path: Blender's tools for missing files and relative paths know
those, and Pack Resources leaves them alone.
"""

from pathlib import Path

import bpy
from bpy.types import CacheFile, PointCloud

from ...backend import SplatError
from ...backend.model.linked import is_file_of
from .attribute_arrays import read_array, write_array
from .identify import FILE_KEY, STAND_IN


def link_to(cloud: PointCloud, path: Path) -> None:
    before = set(bpy.data.cache_files)
    bpy.ops.cachefile.open(filepath=str(path))  # bpy.data cannot make one
    (cache_file,) = set(bpy.data.cache_files) - before
    cloud[FILE_KEY] = cache_file
    cloud.attributes.new(STAND_IN, "BOOLEAN", "POINT")
    set_path(cloud, path)


def set_path(cloud: PointCloud, path: Path) -> None:
    """Relative if it can be. In a file not yet saved, Blender makes it so at the first save."""
    try:
        cloud[FILE_KEY].filepath = bpy.path.relpath(str(path)) if bpy.data.is_saved else str(path)
    except ValueError:  # it is on another drive
        cloud[FILE_KEY].filepath = str(path)
    write_array(cloud.attributes[STAND_IN], True)
    cloud.update_tag()


def linked_path(cloud: PointCloud) -> Path | None:
    """None if the scan is not linked."""
    if STAND_IN not in cloud.attributes:
        return None
    cache_file = cloud.get(FILE_KEY)
    if not (cache_file and read_array(cloud.attributes[STAND_IN]).all()):
        raise SplatError(
            f"The linked scan '{cloud.name}' cannot be joined, or rebuilt by Geometry Nodes"
        )
    return _path_of(cache_file.original)


def refuse_to_overwrite(path: Path) -> None:
    """Raises SplatError if a linked scan reads that file, which may be the only copy there is."""
    for cloud in bpy.data.pointclouds:
        cache_file = cloud.get(FILE_KEY)
        if cloud.users and cache_file and _is_overwritten(_path_of(cache_file), path):
            raise SplatError(f"The linked scan '{cloud.name}' reads that file. Choose another")


def _is_overwritten(scan_path: Path, path: Path) -> bool:
    """A SOG in levels also replaces the loose SOGs in the folders beside it."""
    is_loose = scan_path.suffix.lower() == ".json"
    return is_file_of(scan_path, path) or (is_loose and is_file_of(path, scan_path))


def _path_of(cache_file: CacheFile) -> Path:
    return Path(bpy.path.abspath(cache_file.filepath, library=cache_file.library))
