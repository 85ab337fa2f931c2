"""The scans' shards in a scene: a mesh for each scan, and an object for each of its copies."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Collection, Material, Mesh, Object

from ...backend import Instance, Watcher
from ...backend.lod.simplify import simplified
from ...backend.meshing.shards import MOST_SHARDS, Shards, shards_of
from ...backend.model.linked import LinkedScan
from ..scan.attribute_arrays import write_array
from ..scan.attributes import ensure_attribute
from ..scan.placed import PlacedScan
from . import main_thread
from .helper import sync_view_layers
from .journal import Journal
from .snapshot import Snapshot
from .stand_in_materials import COLOUR
from .stand_in_objects import add_stand_in, fill_mesh, follow, keep_apart


class _Placing(NamedTuple):
    key: Hashable  # of its mesh
    owner: Object
    matrix: np.ndarray  # [4, 4], in the owner's axes


class ShardStandIns:
    def __init__(self, collection: Collection, material: Material, journal: Journal) -> None:
        self._collection = collection
        self.material = material
        self._journal = journal
        self._meshes: dict[Hashable, Mesh] = {}
        self._spare_meshes: list[Mesh] = []
        self._objects: list[Object] = []

    def update(self, scans: list[PlacedScan], snapshot: Snapshot | None) -> None:
        """On the render's thread. A scan's shards are kept while it only moves."""
        placings = []
        made: dict[Hashable, Shards] = {}
        for scan in scans:
            assert snapshot
            local = _in_own_axes(scan.instance)
            key = local.splats, local.grade, local.crops, snapshot.colour
            if key not in self._meshes and key not in made:
                made[key] = _glowing_shards(local, snapshot)
            matrix = np.linalg.pinv(scan.owner_matrix) @ scan.instance.matrix
            placings.append(_Placing(key, scan.owner, matrix))
        main_thread.call(partial(self._place, placings, made))

    def _place(self, placings: list[_Placing], made: dict[Hashable, Shards]) -> None:
        for key in set(self._meshes) - {placing.key for placing in placings}:
            self._spare_meshes.append(self._meshes.pop(key))
            self._spare_meshes[-1].clear_geometry()
        for key, (corners, light) in made.items():
            mesh = self._spare_meshes.pop() if self._spare_meshes else self._new_mesh()
            fill_mesh(mesh, corners.reshape(-1, 3), np.arange(3 * len(corners)).reshape(-1, 3))
            write_array(ensure_attribute(mesh, COLOUR, "FLOAT_VECTOR", "FACE"), light)
            self._meshes[key] = mesh
        for index, (key, owner, matrix) in enumerate(placings):
            mesh = self._meshes[key]
            if index == len(self._objects):
                rays = "glossy", "transmission"
                self._objects.append(add_stand_in(mesh, self._collection, self._journal, *rays))
            obj = self._objects[index]
            if obj.data != mesh:  # or Persistent Data would load it again
                obj.data = mesh
            follow(obj, owner, matrix)
        for index, obj in enumerate(self._objects):
            is_spare = index >= len(placings)
            if obj.hide_render != is_spare:
                obj.hide_render = is_spare
        sync_view_layers()

    def _new_mesh(self) -> Mesh:
        mesh = self._journal.temporary(bpy.data.meshes.new(".Tilesplat shards"))
        mesh.materials.append(self.material)
        keep_apart(mesh, self._collection, self._journal)
        return mesh


def _glowing_shards(instance: Instance, snapshot: Snapshot) -> Shards:
    """With colours in the scene's light."""
    if isinstance(instance.splats, LinkedScan):
        trees = snapshot.renderer().runtime.trees
        splats = simplified(instance.splats, MOST_SHARDS, Watcher(), trees.wait_for)
        instance = replace(instance, splats=splats)
    corners, shown = shards_of(instance)
    view = snapshot.view_for_meshes
    return Shards(corners, view.to_scene(shown.clip(max=view.white)).clip(min=0))


def _in_own_axes(instance: Instance) -> Instance:
    """Crops are rounded, so that one which moves with its scan stays equal."""
    crops = [crop.through(instance.matrix) for crop in instance.crops]
    rounded = [crop._replace(from_world=tuple(np.round(crop.from_world, 4))) for crop in crops]
    return replace(instance, matrix=np.eye(4), crops=tuple(rounded))
