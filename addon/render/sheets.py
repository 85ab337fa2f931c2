"""A sheet: the scans as one camera draws them, on a mesh, for rays that run as that camera's do."""

import bpy
import numpy as np
from bpy.types import Collection, Image, Material, Object

from ...backend import Camera
from ...backend.merge.flat import FlatScans
from ..common.types import untyped
from ..scan.attribute_arrays import write_array
from ..scan.attributes import ensure_attribute
from ..scan.meshes import fill_mesh
from ..scan.placed import PlacedScan
from . import stand_in_materials as materials
from .journal import Journal
from .reflected_shadows import set_catching
from .stand_in_objects import add_stand_in, follow


class SheetStandIn:
    def __init__(self, name: str, ray: materials.Ray, is_shaded: bool, journal: Journal) -> None:
        self._journal = journal
        self._picture = _new_image(journal)
        self._objects: list[Object] = []
        self.sight = materials.Sight(name, ray, _new_image(journal))
        self.material = materials.sheet_material(self._picture, self.sight, is_shaded, journal)
        self.mesh = journal.temporary(bpy.data.meshes.new(".Tilesplat sheet"))
        self.mesh.materials.append(self.material)

    def show(self, collection: Collection, *rays: str) -> None:
        self._objects.append(add_stand_in(self.mesh, collection, self._journal, *rays))

    def clear(self) -> None:
        self.mesh.clear_geometry()
        _set_pixels(self.sight.depths, np.zeros((1, 1, 4), np.float32))

    def fill(
        self, flat: FlatScans, camera: Camera, scans: list[PlacedScan], shards: Material | None
    ) -> None:
        """shards: their material, if they are to give way to this."""
        sheet = flat.sheet
        fill_mesh(self.mesh, sheet.vertices, sheet.triangles)
        write_array(ensure_attribute(self.mesh, materials.PLACE, "FLOAT_VECTOR"), sheet.places)
        cosines = np.where(sheet.is_cliff, materials.CLIFF_COSINE, materials.SHEET_COSINE)
        attribute = ensure_attribute(self.mesh, materials.LEAST_COSINE, "FLOAT", "FACE")
        write_array(attribute, cosines[:, None])
        _set_pixels(self._picture, flat.light)
        materials.aim(self.material, self.sight, camera)
        if shards:
            _set_pixels(self.sight.depths, np.repeat(flat.depths[..., None], 4, axis=2))
            materials.aim(shards, self.sight, camera)
        first = scans[0]
        may_follow = all(scan.owner == first.owner for scan in scans)
        may_follow &= np.linalg.matrix_rank(first.owner_matrix) == 4
        catches = all(scan.lighting.catches_shadows for scan in scans if not scan.lighting.is_relit)
        for obj in self._objects:
            set_catching(obj, catches)
            follow(obj, first.owner if may_follow else None, np.linalg.pinv(first.owner_matrix))


def _new_image(journal: Journal) -> Image:
    """Black."""
    image = bpy.data.images.new(".Tilesplat", 1, 1, alpha=True, float_buffer=True, is_data=True)
    image.alpha_mode = "CHANNEL_PACKED"
    return journal.temporary(image)


def _set_pixels(image: Image, rgba: np.ndarray) -> None:
    """rgba: [H, W, 4] float32, top row first."""
    height, width, _ = rgba.shape
    if tuple(untyped(image.size)) != (width, height):
        image.scale(width, height)
    untyped(image.pixels).foreach_set(rgba[::-1].ravel())
    image.update()
    image.update_tag()
