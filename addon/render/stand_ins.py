"""Meshes that take the scans' place for the rays that our rasterizer cannot follow.

Rays through a pane, or from a flat mirror, see a sheet, which is made for each frame and is as
sharp as the scans. Any other bent or reflected ray sees shards. The camera sees neither. A scan
that is relit has its skin for all of those.
"""

from dataclasses import replace
from functools import partial

import bpy
from bpy.types import Collection, Depsgraph, Material, Scene, ViewLayer

from ...backend.merge.flat import flat_scans
from ...backend.meshing.planes import FlatMirror, flat_mirrors
from ...backend.shot import Shot, Take
from ..scan.backend_settings import pixel_filter_of
from ..scan.eyes import may_move
from ..scan.placed import PlacedScan
from . import main_thread
from .journal import Journal
from .light_links import LightLinks
from .needs import Needs
from .reflected_shadows import FrameLight
from .shards import ShardStandIns
from .sheets import SheetStandIn
from .shiny import shiny_triangles
from .skins import SkinStandIns
from .snapshot import Snapshot
from .stand_in_materials import shards_material
from .stand_in_objects import keep_apart

# EEVEE would dither anything fainter, and so blotch a mirror behind a haze.
_FAINTEST_ON_SCREEN = 0.5


class StandIns:
    """Those of one view layer. is_seen: the camera sees its sheet, for want of a compositor."""

    def __init__(
        self,
        scene: Scene,
        layer: ViewLayer,
        needs: Needs,
        links: LightLinks,
        is_seen: bool,
        journal: Journal,
    ) -> None:
        self._is_seen = is_seen
        self._is_cycles = scene.render.engine == "CYCLES"
        self._filter_variance = pixel_filter_of(scene).variance
        self._collection: Collection | None = None
        self._shards: ShardStandIns | None = None
        self._mirror_sheets: list[SheetStandIn] = []
        self._shaded: list[Material] = []  # those that show caught shadows
        self.sheet: SheetStandIn | None = None  # the camera's own
        self._skins_collection: Collection | None = None
        self.skins: SkinStandIns | None = None
        if needs.lighting.has_skins:
            self._skins_collection = _add_collection(scene, layer, is_seen, journal)
            self.skins = SkinStandIns(self._skins_collection, needs, links, is_seen, journal)
        if not (needs.shards or needs.sheet or is_seen):
            return

        collection = self._collection = _add_collection(scene, layer, is_seen, journal)
        is_shaded = self._is_cycles and bool(needs.lighting.catcher_groups)
        traced = []  # the sheets that Cycles' rays see
        if needs.sheet or is_seen:
            self.sheet = SheetStandIn("Pane", "Transmission", is_shaded, journal)
            if is_seen:
                self.sheet.show(collection, "camera")
            if needs.sheet and self._is_cycles:
                traced.append(self.sheet)
        for index in range(needs.mirror_sheets):
            self._mirror_sheets.append(
                SheetStandIn(f"Mirror {index}", "Glossy", is_shaded, journal)
            )
        for sheet in *traced, *self._mirror_sheets:
            sheet.show(collection, sheet.sight.ray.lower())
            keep_apart(sheet.mesh, collection, journal)
        if needs.shards:
            sights = [sheet.sight for sheet in (*traced, *self._mirror_sheets)]
            self._shards = ShardStandIns(
                collection, shards_material(sights, is_shaded, journal), journal
            )
        if is_shaded:
            self._shaded = [
                each.material for each in (self.sheet, self._shards, *self._mirror_sheets) if each
            ]

    def exclude_from(self, layer: ViewLayer) -> None:
        if self._collection:
            layer.layer_collection.children[self._collection.name].exclude = True

    def show_skins_in(self, layer: ViewLayer) -> None:
        if self._skins_collection:
            layer.layer_collection.children[self._skins_collection.name].indirect_only = False

    def update(self, snapshot: Snapshot | None, depsgraph: Depsgraph) -> None:
        """For a new frame, before the engine loads the scene. On the render's thread."""
        if self.skins:
            self.skins.update(snapshot)
        scans = snapshot.scans if snapshot else []
        if self._shaded and (catchers := [scan for scan in scans if scan.lighting.catches_shadows]):
            light = FrameLight(depsgraph, catchers[0].instance.matrix[:3, 3])
            for material in self._shaded:
                main_thread.call(partial(light.put_into, material))
        mirrors = []
        has_sheets = snapshot is not None and self._can_use_sheets(snapshot)
        if snapshot and has_sheets and self._mirror_sheets:
            camera = snapshot.take_for_sheets(_is_captured).shot.camera
            mirrors = flat_mirrors(shiny_triangles(depsgraph), camera, len(self._mirror_sheets))
        if self._shards:
            self._shards.update(list(filter(_is_captured, scans)), snapshot)
        for sheet in filter(None, (self.sheet, *self._mirror_sheets)):
            if len(sheet.mesh.vertices):
                main_thread.call(sheet.clear)
        if not (snapshot and has_sheets):
            return
        if self.sheet:
            is_for_camera = self._is_seen or not self._is_cycles
            take = snapshot.take_for_sheets(_is_direct if is_for_camera else _is_captured)
            self._fill(self.sheet, take, snapshot)
        for sheet, mirror in zip(self._mirror_sheets, mirrors, strict=False):
            take = snapshot.take_for_mirrors(_is_captured)
            self._fill(sheet, take.of(_in_mirror(take.shot, mirror)), snapshot)

    def _can_use_sheets(self, snapshot: Snapshot) -> bool:
        """One can follow only one owner. Shards are better than a scan that lacks its blur."""
        owners = {scan.owner for scan in snapshot.scans}
        moves_apart = snapshot.has_motion_blur and len(owners) > 1 and any(map(may_move, owners))
        has_choice = self._is_cycles and not self._is_seen
        has_scans = any(_is_captured(scan) or scan.is_holdout for scan in snapshot.scans)
        return has_scans and not (snapshot.is_panorama or (moves_apart and has_choice))

    def _fill(self, sheet: SheetStandIn, take: Take, snapshot: Snapshot) -> None:
        faintest = 0 if self._is_cycles or self._is_seen else _FAINTEST_ON_SCREEN
        flat = flat_scans(take, snapshot.view_for_meshes, self._filter_variance, faintest)
        shards = self._shards.material if self._shards and self._is_cycles else None
        main_thread.call(partial(sheet.fill, flat, take.shot.camera, snapshot.scans, shards))


def _add_collection(scene: Scene, layer: ViewLayer, is_seen: bool, journal: Journal) -> Collection:
    collection = journal.temporary(bpy.data.collections.new(".Tilesplat"))
    collection.hide_viewport = True
    scene.collection.children.link(collection)
    for other_layer in scene.view_layers:
        use = other_layer.layer_collection.children[collection.name]
        use.exclude = other_layer != layer
        use.indirect_only = not is_seen  # or Freestyle would outline them
    return collection


def _in_mirror(shot: Shot, mirror: FlatMirror) -> Shot:
    still = shot.still
    instances = [replace(each, crops=(*each.crops, mirror.behind)) for each in still.instances]
    return Shot([still._replace(camera=mirror.reflected(still.camera), instances=instances)])


def _is_direct(scan: PlacedScan) -> bool:
    return (_is_captured(scan) or scan.is_holdout) and not scan.is_indirect


def _is_captured(scan: PlacedScan) -> bool:
    return not scan.lighting.is_relit
