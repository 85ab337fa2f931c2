"""A scan as it shows while it is edited: without its hidden splats, and with some being moved."""

from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from bpy.types import Object

from ...backend import Instance, Splats
from ..scan.identify import HIDDEN_KEY, cloud_of, is_scan
from ..scan.placed import PlacedScan
from ..scan.selection import hidden_in


class Grab(NamedTuple):
    """The selected splats of a scan follow an empty, which Blender's own tools move."""

    handle: Object
    start: np.ndarray  # [4, 4], where the handle was
    staying: Splats
    moving: Splats

    @property
    def move(self) -> np.ndarray:
        """[4, 4], in the world."""
        return np.array(self.handle.matrix_basis) @ np.linalg.inv(self.start)


# By the scan's object.
grabs: dict[Object, Grab] = {}
# The bits of the hidden splats, and the scan without them.
_without_hidden: WeakKeyDictionary[Splats, tuple[bytes, Splats]] = WeakKeyDictionary()


def unhidden(scan: PlacedScan) -> Instance:
    """Its hidden splats have no opacity, so that each splat keeps its index."""
    stored = cloud_of(scan.source).get(HIDDEN_KEY) if is_scan(scan.source) else None
    splats = scan.instance.splats
    if not stored or stored["count"] != len(splats):
        return scan.instance
    if splats not in _without_hidden or _without_hidden[splats][0] != stored["bits"]:
        opacities = np.where(hidden_in(cloud_of(scan.source), len(splats)), 0, splats.opacities)
        _without_hidden[splats] = stored["bits"], splats.replace(opacities=opacities)
    return replace(scan.instance, splats=_without_hidden[splats][1])


def instances_of(scans: list[PlacedScan]) -> list[Instance]:
    """Each of thousands of copies costs only a look-up, unless it is being edited."""
    sources = {scan.source for scan in scans}
    with_hidden = {each for each in sources if is_scan(each) and HIDDEN_KEY in cloud_of(each)}
    instances = []
    for scan in scans:
        if grab := grabs.get(scan.owner):
            moved = grab.move @ scan.instance.matrix
            instances.append(replace(scan.instance, splats=grab.staying))
            instances.append(replace(scan.instance, splats=grab.moving, matrix=moved))
        else:
            instances.append(unhidden(scan) if scan.source in with_hidden else scan.instance)
    return instances
