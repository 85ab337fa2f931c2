"""Meshes that take the scans' place for the rays that our rasterizer cannot follow.

Mirrors and lenses see shards, which are in the scans' own axes. What a pane hardly bends sees the
sheet, which is made for each frame and is as sharp as the scans. The camera sees neither.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import bpy
import numpy as np
from bpy.types import Collection, Image, Mesh, Object, Scene, ViewLayer
from mathutils import Matrix

from ...backend import Instance, Watcher
from ...backend.lod.simplify import simplified
from ...backend.merge.flat import FlatScans, flat_scans
from ...backend.meshing.shards import MOST_SHARDS, Shards, shards_of
from ...backend.meshing.sheet import Sheet
from ...backend.model.linked import LinkedScan
from ..common.types import cycles_of, untyped
from ..scan.attribute_arrays import write_array
from ..scan.attributes import ensure_attribute
from ..scan.colour import view_transform
from ..scan.native import ALL_RAYS, is_traced
from . import main_thread
from . import stand_in_materials as materials
from .helper import sync_view_layers
from .journal import Journal
from .needs import Needs
from .snapshot import Snapshot

# The variance of Cycles' and EEVEE's pixel filters, for each square pixel of their width.
_FILTER_VARIANCE = 0.077
# EEVEE would dither anything fainter, and so blotch a mirror behind a haze.
_FAINTEST_ON_SCREEN = 0.5


def add_stand_in(mesh: Mesh, collection: Collection, journal: Journal, *rays: str) -> Object:
    """An object that only those rays see. EEVEE's light probes count as glossy ones."""
    obj = journal.temporary(bpy.data.objects.new(".Tilesplat", mesh))
    for ray in ALL_RAYS:
        setattr(obj, f"visible_{ray}", ray in rays)
    obj.hide_probe_sphere = obj.hide_probe_plane = "glossy" not in rays
    obj.hide_probe_volume = obj.hide_viewport = obj.hide_select = True
    obj.lineart.usage = "EXCLUDE"
    if cycles := cycles_of(obj):
        cycles.use_deform_motion = False
    collection.objects.link(obj)
    return obj


def keep_apart(mesh: Mesh, collection: Collection, journal: Journal) -> None:
    """Give it a second user, which has no size. Cycles then keeps it out of the scene's own tree.

    Rays that cannot see it would otherwise still search its triangles.
    """
    add_stand_in(mesh, collection, journal, "glossy").scale = 0, 0, 0


def fill_mesh(mesh: Mesh, vertices: np.ndarray, triangles: np.ndarray) -> None:
    """vertices: [V, 3]. triangles: [F, 3]. from_pydata() would take seconds."""
    mesh.clear_geometry()
    mesh.vertices.add(len(vertices))
    mesh.loops.add(triangles.size)
    mesh.polygons.add(len(triangles))
    if len(triangles):
        write_array(mesh.attributes["position"], vertices)
        write_array(mesh.attributes[".corner_vert"], triangles.reshape(-1, 1))
        starts = np.arange(0, triangles.size, 3, dtype=np.int32)
        mesh.polygons.foreach_set("loop_start", untyped(starts))
    mesh.update(calc_edges=True)


class StandIns:
    """Those of one view layer. is_seen: the camera sees the sheet, for want of a compositor."""

    def __init__(
        self, scene: Scene, layer: ViewLayer, needs: Needs, is_seen: bool, journal: Journal
    ) -> None:
        self._journal = journal
        self._needs = needs
        self._is_seen = is_seen
        self._is_cycles = scene.render.engine == "CYCLES"
        width = cycles_of(scene).filter_width if self._is_cycles else scene.render.filter_size
        self._filter_variance = _FILTER_VARIANCE * width**2
        self._shard_meshes: dict[Hashable, Mesh] = {}
        self._shard_objects: list[Object] = []
        self._collection: Collection | None = None
        self._sheet_objects: list[Object] = []
        self.sheet: Mesh | None = None
        if not (needs.shards or needs.sheet or is_seen):
            return

        self._collection = journal.temporary(bpy.data.collections.new(".Tilesplat"))
        self._collection.hide_viewport = True
        scene.collection.children.link(self._collection)
        for other_layer in scene.view_layers:
            use = other_layer.layer_collection.children[self._collection.name]
            use.exclude = other_layer != layer
            use.indirect_only = not is_seen  # or Freestyle would outline them
        self._picture = self._new_image()
        self._depths = self._new_image()
        has_panes = needs.sheet and self._is_cycles
        self._shards_material = materials.shards_material(
            self._depths if has_panes else None, journal
        )
        if needs.sheet or is_seen:
            self.sheet = journal.temporary(bpy.data.meshes.new(".Tilesplat sheet"))
            self.sheet.materials.append(materials.sheet_material(self._picture, journal))
            if rays := ["transmission"] * has_panes + ["camera"] * is_seen:
                self.show_sheet(self._collection, *rays)
                keep_apart(self.sheet, self._collection, journal)

    def show_sheet(self, collection: Collection, *rays: str) -> None:
        assert self.sheet
        self._sheet_objects.append(add_stand_in(self.sheet, collection, self._journal, *rays))

    def exclude_from(self, layer: ViewLayer) -> None:
        if self._collection:
            layer.layer_collection.children[self._collection.name].exclude = True

    def update(self, snapshot: Snapshot | None) -> None:
        """For a new frame, before the engine loads the scene. On the render's thread."""
        if self._needs.shards:
            self._update_shards(snapshot)
        if self.sheet:
            flat = None
            if snapshot and self._can_use_sheet(snapshot):
                is_dithered = not (self._is_cycles or self._is_seen)
                flat = flat_scans(
                    snapshot.take_for_sheet(with_indirect=self._is_cycles and not self._is_seen),
                    view_transform(snapshot.colour._replace(allows_negative=False)),
                    self._filter_variance,
                    _FAINTEST_ON_SCREEN if is_dithered else 0,
                )
            main_thread.call(partial(self._set_sheet, snapshot, flat))

    def _can_use_sheet(self, snapshot: Snapshot) -> bool:
        """It can follow only one owner. Shards are better than a scan that lacks its blur."""
        owners = {scan.owner for scan in snapshot.scans}
        moves_apart = snapshot.has_motion_blur and len(owners) > 1 and any(map(_may_move, owners))
        has_choice = self._is_cycles and not self._is_seen
        return not (snapshot.is_panorama or (moves_apart and has_choice))

    def _update_shards(self, snapshot: Snapshot | None) -> None:
        placed = []  # the key of each one's mesh, its owner, and its matrix in the owner's axes
        made: dict[Hashable, Shards] = {}
        for scan in snapshot.scans if snapshot else ():
            if self._is_cycles and is_traced(scan.source):  # Cycles has the splats themselves
                continue
            assert snapshot
            local = _in_own_axes(scan.instance)
            colour = snapshot.colour._replace(allows_negative=False)
            key = local.splats, local.grade, local.crops, colour
            if key not in self._shard_meshes and key not in made:
                if isinstance(local.splats, LinkedScan):
                    trees = snapshot.renderer().runtime.trees
                    splats = simplified(local.splats, MOST_SHARDS, Watcher(), trees.wait_for)
                    local = replace(local, splats=splats)
                corners, shown = shards_of(local)
                view = view_transform(colour)
                made[key] = Shards(corners, view.to_scene(shown.clip(max=view.white)).clip(min=0))
            placed.append(
                (key, scan.owner, np.linalg.pinv(scan.owner_matrix) @ scan.instance.matrix)
            )
        main_thread.call(partial(self._set_shards, placed, made))

    def _set_shards(
        self, placed: list[tuple[Hashable, Object, np.ndarray]], made: dict[Hashable, Shards]
    ) -> None:
        assert self._collection
        keys = {key for key, _, _ in placed}
        spare = [self._shard_meshes.pop(key) for key in set(self._shard_meshes) - keys]
        for key, (corners, light) in made.items():
            mesh = spare.pop() if spare else self._new_shard_mesh()
            fill_mesh(mesh, corners.reshape(-1, 3), np.arange(3 * len(corners)).reshape(-1, 3))
            write_array(ensure_attribute(mesh, materials.COLOUR, "FLOAT_VECTOR", "FACE"), light)
            self._shard_meshes[key] = mesh
        for mesh in spare:
            mesh.clear_geometry()
        for index, (key, owner, matrix) in enumerate(placed):
            mesh = self._shard_meshes[key]
            if index == len(self._shard_objects):
                obj = add_stand_in(mesh, self._collection, self._journal, "glossy", "transmission")
                self._shard_objects.append(obj)
            obj = self._shard_objects[index]
            if obj.data != mesh:  # or Persistent Data would load it again
                obj.data = mesh
            _follow(obj, owner, matrix)
        for index, obj in enumerate(self._shard_objects):
            if obj.hide_render != (index >= len(placed)):
                obj.hide_render = not obj.hide_render
        sync_view_layers()

    def _new_shard_mesh(self) -> Mesh:
        mesh = self._journal.temporary(bpy.data.meshes.new(".Tilesplat shards"))
        mesh.materials.append(self._shards_material)
        keep_apart(mesh, untyped(self._collection), self._journal)
        return mesh

    def _set_sheet(self, snapshot: Snapshot | None, flat: FlatScans | None) -> None:
        assert self.sheet
        if not (snapshot and flat):
            self.sheet.clear_geometry()
            _set_pixels(self._depths, np.zeros((1, 1, 4), np.float32))
            return
        _fill_sheet(self.sheet, flat.sheet)
        first = snapshot.scans[0]
        may_follow = all(scan.owner == first.owner for scan in snapshot.scans)
        may_follow &= np.linalg.matrix_rank(first.owner_matrix) == 4
        for obj in self._sheet_objects:
            _follow(obj, first.owner if may_follow else None, np.linalg.pinv(first.owner_matrix))
        _set_pixels(self._picture, flat.light)
        if self._is_cycles:
            _set_pixels(self._depths, np.repeat(flat.depths[..., None], 4, axis=2))
        for material in untyped(self.sheet.materials[0]), self._shards_material:
            materials.aim(material, snapshot.middle_camera)

    def _new_image(self) -> Image:
        image = bpy.data.images.new(".Tilesplat", 1, 1, alpha=True, float_buffer=True, is_data=True)
        image.alpha_mode = "CHANNEL_PACKED"
        return self._journal.temporary(image)


def _follow(obj: Object, owner: Object | None, matrix: np.ndarray) -> None:
    """So that it moves with a scan while the shutter is open. matrix: [4, 4], in the owner's axes.

    By a constraint, because an owner may instance its children.
    """
    follower = untyped(obj.constraints[0] if obj.constraints else obj.constraints.new("CHILD_OF"))
    follower.target = owner
    follower.set_inverse_pending = False
    follower.inverse_matrix = Matrix(matrix.tolist())


def _may_move(obj: Object) -> bool:
    is_driven = obj.animation_data or obj.constraints or obj.rigid_body
    return bool(is_driven or (obj.parent and _may_move(obj.parent)))


def _in_own_axes(instance: Instance) -> Instance:
    """Crops are rounded, so that one which moves with its scan stays equal."""
    crops = [crop.through(instance.matrix) for crop in instance.crops]
    rounded = [crop._replace(from_world=tuple(np.round(crop.from_world, 4))) for crop in crops]
    return replace(instance, matrix=np.eye(4), crops=tuple(rounded))


def _fill_sheet(mesh: Mesh, sheet: Sheet) -> None:
    fill_mesh(mesh, sheet.vertices, sheet.triangles)
    write_array(ensure_attribute(mesh, materials.PLACE, "FLOAT_VECTOR"), sheet.places)
    cosines = np.where(sheet.is_cliff, materials.CLIFF_COSINE, materials.SHEET_COSINE)
    write_array(ensure_attribute(mesh, materials.LEAST_COSINE, "FLOAT", "FACE"), cosines[:, None])


def _set_pixels(image: Image, rgba: np.ndarray) -> None:
    """rgba: [H, W, 4] float32, top row first."""
    height, width, _ = rgba.shape
    if tuple(untyped(image.size)) != (width, height):
        image.scale(width, height)
    untyped(image.pixels).foreach_set(rgba[::-1].ravel())
    image.update()
    image.update_tag()
