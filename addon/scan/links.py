"""The file of a linked scan, and the files of a sequence.

A cache-file data-block holds the path: Blender's tools for missing files and relative paths know
those, and Pack Resources leaves them alone. A sequence has the path of one file, and finds the
others from it.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import bpy
from bpy.types import CacheFile, PointCloud

from ...backend import SplatError, Splats
from ...backend.model.linked import LinkedScan, StandIn, is_file_of, stamp_of
from ...backend.sequence.numbering import Numbering
from ...backend.sequence.scan import SequenceScan
from .attribute_arrays import read_array, write_array
from .identify import FILE_KEY, SEQUENCE_KEY, STAND_IN, VERSION_KEY

# Of what is stored in a .blend. An add-on that knows only version 1 would draw one file as a still.
SEQUENCE_VERSION = 2


class Link(NamedTuple):
    kind: str  # as it stands in a sentence
    identity: str  # changes when what it leads to does
    scan_for: Callable[[Splats], StandIn]  # from the cloud's own points


def link_to(cloud: PointCloud, scan: StandIn) -> None:
    """For a cloud that has the scan's stand-in."""
    if FILE_KEY not in cloud:
        before = set(bpy.data.cache_files)
        bpy.ops.cachefile.open(filepath=str(scan.path))  # bpy.data cannot make one
        (cloud[FILE_KEY],) = set(bpy.data.cache_files) - before
        cloud.attributes.new(STAND_IN, "BOOLEAN", "POINT")
    if isinstance(scan, SequenceScan):
        cloud[SEQUENCE_KEY] = scan.numbering._asdict() | {"origin": list(scan.origin)}
        cloud[VERSION_KEY] = SEQUENCE_VERSION
    _set_path(cloud, scan.path)


def _set_path(cloud: PointCloud, path: Path) -> None:
    """Relative if it can be. In a file not yet saved, Blender makes it so at the first save."""
    try:
        cloud[FILE_KEY].filepath = bpy.path.relpath(str(path)) if bpy.data.is_saved else str(path)
    except ValueError:  # it is on another drive
        cloud[FILE_KEY].filepath = str(path)
    write_array(cloud.attributes[STAND_IN], True)
    cloud.update_tag()


def link_of(cloud: PointCloud) -> Link | None:
    """None if the scan's splats are in the .blend."""
    if STAND_IN not in cloud.attributes:
        return None
    kind = "sequence" if SEQUENCE_KEY in cloud else "linked scan"
    cache_file = cloud.get(FILE_KEY)
    if not (cache_file and read_array(cloud.attributes[STAND_IN]).all()):
        raise SplatError(
            f"The {kind} '{cloud.name}' cannot be joined, or rebuilt by Geometry Nodes"
        )
    path = _path_of(cache_file.original)
    if SEQUENCE_KEY not in cloud:
        return Link(kind, stamp_of(path), partial(LinkedScan, path))
    numbering = _numbering_of(cloud)
    origin = tuple(cloud[SEQUENCE_KEY]["origin"])
    identity = ascii((path, numbering, origin))
    return Link(kind, identity, partial(SequenceScan, path, numbering=numbering, origin=origin))


def refuse_to_overwrite(path: Path) -> None:
    """Raises SplatError if a scan reads that file, which may be the only copy there is."""
    for cloud in bpy.data.pointclouds:
        if not (cloud.users and cloud.get(FILE_KEY)):
            continue
        read = _path_of(cloud[FILE_KEY])
        kind = "linked scan"
        if SEQUENCE_KEY in cloud:
            kind = "sequence"
            numbering = _numbering_of(cloud)
            if numbering.fits(read) and numbering.fits(path):
                read = numbering.path_of(read, numbering.number_in(path))
        if _is_overwritten(read, path):
            raise SplatError(f"The {kind} '{cloud.name}' reads that file. Choose another")


def _numbering_of(cloud: PointCloud) -> Numbering:
    return Numbering(*(cloud[SEQUENCE_KEY][name] for name in Numbering._fields))


def _is_overwritten(scan_path: Path, path: Path) -> bool:
    """A SOG in levels also replaces the loose SOGs in the folders beside it."""
    is_loose = scan_path.suffix.lower() == ".json"
    return is_file_of(scan_path, path) or (is_loose and is_file_of(path, scan_path))


def _path_of(cache_file: CacheFile) -> Path:
    """With no "..", which would hide the folders that a sequence's number may be in."""
    path = bpy.path.abspath(cache_file.filepath, library=cache_file.library)
    return Path(os.path.normpath(path))
