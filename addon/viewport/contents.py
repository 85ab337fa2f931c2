"""The scans and meshes of one view layer. Geometry is read again only when Blender changes it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import bpy
from bpy.types import Depsgraph, Object, PointCloud, SpaceView3D

from ...backend import Instance
from ..scan.attributes import read_attributes
from ..scan.identify import original_of
from ..scan.lamps import PlacedLamp, lamps_in
from ..scan.placed import ScanKey, SceneScans, object_and_owner, scans_in
from .mesh_depth import PlacedMesh, mesh_batch


class _GeometryKey(NamedTuple):
    owner_uid: int
    object_uid: int
    data_address: int  # of the evaluated data


class LayerContents:
    def __init__(self) -> None:
        self._scans: SceneScans | None = None
        self._meshes: list[PlacedMesh] | None = None
        self._lamps: list[PlacedLamp] | None = None
        # A scan's Instance, or a mesh's batch.
        self._geometry: dict[_GeometryKey, Any] = {}
        # Keeps outdated scans until the new ones are read: most turn out to be the same splats.
        self._outdated: list[object] = []
        # Scans whose look or crops were changed since Blender's last update.
        self._adjusted: set[int] = set()
        # Scans whose new geometry was taken to be only such an adjustment, and was not read.
        self._not_reread: set[int] = set()

    def scans(self, depsgraph: Depsgraph) -> SceneScans:
        if self._scans is None or self._scans.broken:  # a missing file may be back
            self._scans = scans_in(depsgraph, self._read_scan)
            self._outdated.clear()
            living = {obj.session_uid for obj in bpy.data.objects}
            self._geometry = {
                key: geometry for key, geometry in self._geometry.items() if key.owner_uid in living
            }
        return self._scans

    def broken_in(self, space: SpaceView3D) -> tuple[str, ...]:
        """What was wrong with that view's scans when they were last asked for."""
        broken = self._scans.broken if self._scans else {}
        return tuple(text for owner, text in broken.items() if owner.visible_get(viewport=space))

    def meshes(self, depsgraph: Depsgraph) -> list[PlacedMesh]:
        """Curves, text and the output of Geometry Nodes are among them, as instances."""
        if self._meshes is None:
            self._meshes = self._find_meshes(depsgraph)
        return self._meshes

    def lamps(self, depsgraph: Depsgraph) -> list[PlacedLamp]:
        if self._lamps is None:
            self._lamps = lamps_in(depsgraph)
        return self._lamps

    def note_updates(self, depsgraph: Depsgraph) -> None:
        self._scans = self._meshes = self._lamps = None
        changed = {
            update.id.original.session_uid
            for update in depsgraph.updates
            if update.is_updated_geometry
        }
        self._not_reread |= changed & self._adjusted
        self._forget(changed - self._adjusted)
        self._adjusted.clear()

    def note_adjustment(self, scan: Object) -> None:
        """Blender reports new geometry when a slider moves. Reading it each time would stutter."""
        if not scan.modifiers:
            self._adjusted.add(scan.session_uid)

    def reread_adjusted_scans(self) -> bool:
        """In case more than a slider had changed. Returns whether there were any."""
        if not self._not_reread:
            return False
        self._scans = None
        self._forget(self._not_reread)
        self._not_reread = set()
        return True

    def forget_objects(self) -> None:
        """Undo frees every object, and tells nobody which of them changed."""
        self._scans = self._meshes = self._lamps = None
        self._outdated.extend(self._geometry.values())
        self._geometry.clear()

    def _read_scan(self, key: ScanKey, cloud: PointCloud, stored: PointCloud | None) -> Instance:
        geometry_key = _GeometryKey(key.owner_uid, key.object_uid, cloud.as_pointer())
        return self._cached(geometry_key, read_attributes, cloud, stored)

    def _find_meshes(self, depsgraph: Depsgraph) -> list[PlacedMesh]:
        meshes = []
        for entry in depsgraph.object_instances:
            if not (entry.show_self and _is_solid_mesh(entry.object)):
                continue
            obj, owner = object_and_owner(entry)
            object_uid = original_of(obj).session_uid
            key = _GeometryKey(owner.session_uid, object_uid, obj.data.as_pointer())
            if batch := self._cached(key, mesh_batch, obj):
                casts = obj.visible_shadow and owner.visible_shadow
                meshes.append(PlacedMesh(owner, batch, entry.matrix_world.copy(), casts))
        return meshes

    def _forget(self, object_uids: set[int]) -> None:
        for key in list(self._geometry):
            if key.owner_uid in object_uids or key.object_uid in object_uids:
                self._outdated.append(self._geometry.pop(key))

    def _cached[*Data, Geometry](
        self, key: _GeometryKey, read: Callable[[*Data], Geometry], *data: *Data
    ) -> Geometry:
        if key not in self._geometry:
            self._geometry[key] = read(*data)
        return self._geometry[key]


def _is_solid_mesh(obj: Object | None) -> bool:
    return obj is not None and obj.type == "MESH" and obj.display_type not in {"WIRE", "BOUNDS"}
