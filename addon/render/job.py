"""One scene's render, of a still or of an animation: merges each frame's splats with its meshes."""

import json
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bpy.types import Depsgraph, RenderEngine, Scene

from ...backend import Cancelled, SplatError, Watcher
from ...backend.merge.cryptomatte import name_hash
from ...backend.merge.passes import CRYPTOMATTES, matte_names
from ..scan.identify import options_of
from ..scan.meshes import fill_mesh
from . import main_thread, multilayer
from .cautions import frame_cautions
from .composing import composed, probe_of
from .compositor import FIRST_LAYER
from .evaluated import cast_nothing, make_solid, show_only_skins
from .journal import Journal
from .lens import render_region, view_names
from .lighting_plan import LightingPlan
from .plates import Renders
from .problems import SINGLE_LAYER, UNWRITABLE_PATH, report, warn
from .results import MERGED_PASS, passes_of, write_rows
from .rig import Rig
from .snapshot import Snapshot, take_snapshot
from .sources import Side, Source

# By view layer, in the order of rendering. None: it shows no scan. An exception: why it has none.
type _Snapshots = dict[str, Snapshot | Exception | None]


class RenderJob:
    def __init__(self, scene: Scene, rig: Rig, is_preview: bool) -> None:
        self._scene = scene
        self.rig = rig
        self._is_preview = is_preview
        self._snapshots: _Snapshots = {}
        # Of the frame before. They keep the scans uploaded from frame to frame.
        self._earlier_snapshots: _Snapshots = {}
        self._renders = Renders(scene, rig)
        self._placed_probes: set[Source] = set()
        self._outputs: multilayer.Outputs | None = None
        self._was_merged = False
        self._has_failed = False

    def next_frame(self) -> None:
        self._earlier_snapshots = self._snapshots
        self._snapshots = {}
        self.close()
        self._placed_probes.clear()
        self._outputs = None
        self._was_merged = False

    def close(self) -> None:
        """Delete the frame's temporary files."""
        self._renders.close()
        self._renders = Renders(self._scene, self.rig)

    def capture(self, depsgraph: Depsgraph) -> None:
        """Call whenever Blender has evaluated a view layer for the user's engine."""
        layer = depsgraph.view_layer.name
        with self._failing_later(layer):
            if layer not in self._snapshots:
                self._take_snapshot(layer, depsgraph)
            elif isinstance(snapshot := self._snapshots[layer], Snapshot):
                snapshot.add_moment(depsgraph)
        if self.rig.is_direct and isinstance(error := self._snapshots[layer], Exception):
            with self._failing():
                raise error

    def prepare_side(self, source: Source, depsgraph: Depsgraph) -> None:
        """Call whenever Blender has evaluated a side scene. The scene's own render is done."""
        own = source.own
        snapshot = self._snapshots.get(own.layer)
        with self._failing_later(own.layer):
            if skins := self.rig.stand_ins[own.layer].skins:
                main_thread.call(partial(skins.dress_for, source))
                if not self.rig.needs.shows_meshes_in(source.side):
                    show_only_skins(depsgraph, skins.objects)
            if source.side is Side.SHADOWS and (scans := self.rig.needs.lighting.with_proxies):
                cast_nothing(depsgraph, {options_of(scan).proxy for scan in scans})
            if source.side is Side.DEPTH and depsgraph.scene.render.engine == "CYCLES":
                make_solid(depsgraph)
            if source.side is Side.PROBE and own not in self._placed_probes:
                self._placed_probes.add(own)
                if isinstance(snapshot, Snapshot):
                    sheet = probe_of(self._renders, own, snapshot)
                    mesh = self.rig.sides.probes[own]
                    main_thread.call(partial(fill_mesh, mesh, sheet.vertices, sheet.triangles))

    def render_layer(self, engine: RenderEngine, helper_layer: str) -> None:
        layer = next(iter(self._snapshots), "") if helper_layer == FIRST_LAYER else helper_layer
        if layer not in self._snapshots:  # it is switched off
            return
        self._was_merged = True
        with self._failing():
            self._merge(layer, engine, helper_layer)
            if self.rig.mends_files and self._outputs is None:
                self._outputs = main_thread.call(partial(multilayer.Outputs, self._scene))

    def finish_frame(self) -> None:
        self.close()
        if not (self._was_merged or self.rig.is_direct) and any(self._snapshots.values()):
            self.fail(SINGLE_LAYER)

    def mend_saved_files(self) -> None:
        if self._outputs is None or self._has_failed:
            return
        with self._failing():
            saved = self._outputs.saved()
            if not saved and getattr(self._scene.render, "save_output", True):
                raise SplatError("The multilayer EXR was not found, so its layers lack the scans")
            helper = self.rig.helper
            merged = self._renders.file_of(helper, helper.render.image_settings.color_management)
            for path, view in saved:
                multilayer.mend(path, view, merged, self.rig.added_passes)
        self.close()

    def fail(self, problem: str) -> None:
        report(self._scene, problem, popup=not self._has_failed)
        self._has_failed = True
        journal = Journal(self.rig.helper)
        main_thread.post(partial(journal.assign, self._scene.render, filepath=UNWRITABLE_PATH))

    @contextmanager
    def _failing(self) -> Iterator[None]:
        """Or Blender would save the frame and say nothing."""
        try:
            yield
        except Cancelled:
            pass
        except Exception as error:
            if not isinstance(error, SplatError):
                traceback.print_exc()
            self.fail(str(error) or repr(error))

    @contextmanager
    def _failing_later(self, layer: str) -> Iterator[None]:
        """For a handler that may hold the graphics card, and so cannot wait for a popup."""
        try:
            yield
        except Exception as error:
            self._snapshots[layer] = error

    def _take_snapshot(self, layer: str, depsgraph: Depsgraph) -> None:
        plan = self.rig.needs.lighting if layer in self.rig.stand_ins else LightingPlan()
        snapshot = take_snapshot(depsgraph, self._is_preview, plan)
        self._snapshots[layer] = snapshot
        if snapshot and snapshot.is_panorama and self.rig.is_direct:
            raise SplatError("Scans cannot be drawn in a panorama with Render Single Layer")
        if layer in self.rig.stand_ins:
            self.rig.stand_ins[layer].update(snapshot, depsgraph)
        if snapshot:
            for caution in frame_cautions(depsgraph, self.rig, snapshot):
                warn(caution)

    def _merge(self, layer: str, engine: RenderEngine, helper_layer: str) -> None:
        snapshot = self._snapshots[layer]
        if isinstance(snapshot, Exception):
            raise snapshot
        wanted = passes_of(self.rig.helper.view_layers[helper_layer])
        changes_nothing = not (wanted or self.rig.draws_lines(layer))
        if snapshot is None and changes_nothing and not self.rig.mends_files:
            return  # the compositor keeps the meshes' own picture

        def should_stop() -> bool:
            if watcher.task:
                engine.update_stats("", f"Tilesplat: {watcher.activity}")
            return engine.test_break()

        watcher = Watcher(should_stop)
        self._renders.cancelled = engine.test_break
        bottom = render_region(self._scene.render)[0].stop
        for view in view_names(self._scene):
            for rows, passes in composed(
                self._renders, Source(layer, view), snapshot, wanted, watcher
            ):
                write_rows(engine, helper_layer, view, bottom - rows.stop, passes)
        self._write_manifests(engine, layer, snapshot)
        engine.add_pass(MERGED_PASS, 1, "X", layer=helper_layer)

    def _write_manifests(self, engine: RenderEngine, layer: str, snapshot: Snapshot | None) -> None:
        """Cryptomatte's lists of names: the engine's, and the scans'."""
        spec = self._renders.file_of(self._scene).specs[0]
        for kind in CRYPTOMATTES:
            key = f"cryptomatte/{name_hash(f'{layer}.{kind}'):08x}"[:-1]
            fields = {each.name: each.value for each in spec.extra_attribs if key in each.name}
            if manifest := fields.get(f"{key}/manifest"):
                names = matte_names(kind, snapshot.labels if snapshot else [])
                hashes = json.loads(manifest) | {name: f"{name_hash(name):08x}" for name in names}
                text = json.dumps(hashes, ensure_ascii=False, separators=(",", ":"))
                fields[f"{key}/manifest"] = text
            for name, value in fields.items():
                engine.get_result().stamp_data_add_field(name, value)
