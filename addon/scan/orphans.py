"""Hand a crop's object on to a duplicate when the scan that it is a child of is deleted.

Blender only clears the parent. The file could then not tell this from an object that the user set
free, so the parents are watched.
"""

import bpy
from bpy.types import Depsgraph, Object, Scene

from .identify import is_local, is_scan, options_of

# For each attached crop's object, its parent. Both are by their session_uid.
_parents: dict[int, int] = {}
_object_count = -1


def note_updates(_scene: Scene, depsgraph: Depsgraph) -> None:
    if depsgraph.mode != "VIEWPORT":
        return
    if len(bpy.data.objects) != _object_count:
        watch_parents()
    elif _parents:
        for block in (update.id.original for update in depsgraph.updates if update.id):
            if isinstance(block, Object) and block.session_uid in _parents and not block.parent:
                watch_parents()


def watch_parents(*_: object) -> None:
    global _object_count
    _object_count = len(bpy.data.objects)
    scans = list(filter(is_scan, bpy.data.objects))
    living = {scan.session_uid for scan in scans}
    for scan in scans:
        for obj in (crop.object for crop in options_of(scan).crops if crop.is_attached):
            if obj is None or not is_local(obj):
                continue
            parent_uid = _parents.pop(obj.session_uid, None)
            if obj.parent is None and parent_uid is not None and parent_uid not in living:
                _hand_over(obj, scan)
            if obj.parent and is_scan(obj.parent):
                _parents[obj.session_uid] = obj.parent.session_uid


def _hand_over(obj: Object, scan: Object) -> None:
    parent_inverse = obj.matrix_parent_inverse.copy()
    obj.parent = scan
    obj.matrix_parent_inverse = parent_inverse
