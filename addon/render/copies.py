"""Meshes that stand for scans: one for each scan, and an object for each of its copies."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Collection, Mesh, Object

from ..scan.placed import PlacedScan
from .helper import sync_view_layers
from .journal import Journal
from .stand_in_objects import add_stand_in, follow, keep_apart


class Placing(NamedTuple):
    key: Hashable  # of its mesh
    scan: PlacedScan


class Copies:
    """A mesh is kept while its scan only moves. rays: the only ones that ever see them, if any."""

    def __init__(self, collection: Collection, journal: Journal, *rays: str) -> None:
        self._collection = collection
        self._journal = journal
        self._rays = rays
        self._meshes: dict[Hashable, Mesh] = {}
        self._spare_meshes: list[Mesh] = []
        self._objects: list[Object] = []

    def has_mesh(self, key: Hashable) -> bool:
        return key in self._meshes

    def place(
        self, placings: list[Placing], fillers: dict[Hashable, Callable[[Mesh], None]]
    ) -> list[Object]:
        """The object of each. On the main thread. fillers: for the keys that have no mesh yet."""
        for key in set(self._meshes) - {placing.key for placing in placings}:
            self._spare_meshes.append(self._meshes.pop(key))
            self._spare_meshes[-1].clear_geometry()
        for key, fill in fillers.items():
            self._meshes[key] = self._spare_meshes.pop() if self._spare_meshes else self._new_mesh()
            fill(self._meshes[key])
        for index, (key, scan) in enumerate(placings):
            mesh = self._meshes[key]
            if index == len(self._objects):
                new = add_stand_in(mesh, self._collection, self._journal, *self._rays)
                self._objects.append(new)
            obj = self._objects[index]
            if obj.data != mesh:  # or Persistent Data would load it again
                obj.data = mesh
            follow(obj, scan.owner, np.linalg.pinv(scan.owner_matrix) @ scan.instance.matrix)
        for index, obj in enumerate(self._objects):
            is_spare = index >= len(placings)
            if obj.hide_render != is_spare:
                obj.hide_render = is_spare
        sync_view_layers()
        return self._objects[: len(placings)]

    def _new_mesh(self) -> Mesh:
        mesh = self._journal.temporary(bpy.data.meshes.new(".Tilesplat"))
        mesh.materials.append(None)
        if self._rays:
            keep_apart(mesh, self._collection, self._journal)
        return mesh
