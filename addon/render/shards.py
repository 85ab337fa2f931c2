"""The scans' shards in a scene."""

from dataclasses import replace
from functools import partial

import numpy as np
from bpy.types import Collection, Material, Mesh

from ...backend import Instance, Watcher
from ...backend.lod.simplify import simplified
from ...backend.meshing.shards import MOST_SHARDS, Shards, shards_of
from ...backend.model.linked import LinkedScan
from ..scan.attribute_arrays import write_array
from ..scan.attributes import ensure_attribute
from ..scan.meshes import fill_mesh
from ..scan.placed import PlacedScan
from . import main_thread
from .copies import Copies, Placing
from .journal import Journal
from .reflected_shadows import set_catching
from .snapshot import Snapshot
from .stand_in_materials import COLOUR


class ShardStandIns:
    def __init__(self, collection: Collection, material: Material, journal: Journal) -> None:
        self.material = material
        self._copies = Copies(collection, journal, "glossy", "transmission")

    def update(self, scans: list[PlacedScan], snapshot: Snapshot | None) -> None:
        """On the render's thread."""
        placings = []
        fillers = {}
        for scan in scans:
            assert snapshot
            local = scan.whole.in_own_axes()
            key = local.splats, local.grade, local.crops, snapshot.colour
            if not (self._copies.has_mesh(key) or key in fillers):
                fillers[key] = partial(self._fill, _glowing_shards(local, snapshot))
            placings.append(Placing(key, scan))

        def place() -> None:
            for obj, scan in zip(self._copies.place(placings, fillers), scans, strict=True):
                set_catching(obj, scan.lighting.catches_shadows)

        main_thread.call(place)

    def _fill(self, shards: Shards, mesh: Mesh) -> None:
        corners, light = shards
        fill_mesh(mesh, corners.reshape(-1, 3), np.arange(3 * len(corners)).reshape(-1, 3))
        write_array(ensure_attribute(mesh, COLOUR, "FLOAT_VECTOR", "FACE"), light)
        mesh.materials[0] = self.material


def _glowing_shards(instance: Instance, snapshot: Snapshot) -> Shards:
    """With colours in the scene's light."""
    if isinstance(instance.splats, LinkedScan):
        trees = snapshot.renderer().runtime.trees
        splats = simplified(instance.splats, MOST_SHARDS, Watcher(), trees.wait_for)
        instance = replace(instance, splats=splats)
    corners, shown = shards_of(instance)
    view = snapshot.view_for_meshes
    return Shards(corners, view.to_scene(shown.clip(max=view.white)).clip(min=0))
