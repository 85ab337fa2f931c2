"""One scene's render, of a still or of an animation: merges each frame's splats with its meshes."""

import traceback
from functools import partial

import numpy as np
from bpy.types import Depsgraph, RenderEngine, Scene

from ...backend import Cancelled, SplatError, Watcher
from ...backend.merge import Merged, merge, without_splats
from ..common.runtime import renderer_for
from ..scan.colour import view_transform
from . import main_thread
from .compositor import FIRST_LAYER, MERGED_PASS
from .journal import Journal
from .lens import evaluated_scene, frame_size, render_region
from .pass_node import PASSES
from .plates import Plates, Source
from .problems import SINGLE_LAYER, UNWRITABLE_PATH, report
from .rig import Rig
from .snapshot import Snapshot, take_snapshot

# By view layer, in the order of rendering. None: it shows no scan. An exception: why it has none.
type _Snapshots = dict[str, Snapshot | Exception | None]


class RenderJob:
    def __init__(self, scene: Scene, rig: Rig, is_preview: bool) -> None:
        self._scene = scene
        self._rig = rig
        self._is_preview = is_preview
        self._snapshots: _Snapshots = {}
        # Of the frame before. They keep the scans uploaded from frame to frame.
        self._earlier_snapshots: _Snapshots = {}
        self._plates: Plates | None = None
        self._region = render_region(scene.render)
        self._size = frame_size(scene.render)
        self._was_merged = False
        self._has_failed = False

    def next_frame(self) -> None:
        self._earlier_snapshots = self._snapshots
        self._snapshots = {}
        self._plates = None
        self._was_merged = False

    def capture(self, depsgraph: Depsgraph) -> None:
        """Call whenever Blender has evaluated a view layer for the user's engine."""
        layer = depsgraph.view_layer.name
        try:
            if layer not in self._snapshots:
                self._take_snapshot(layer, depsgraph)
            elif isinstance(snapshot := self._snapshots[layer], Snapshot):
                snapshot.add_moment(depsgraph)
        except Exception as error:  # a handler cannot report; the engine will
            self._snapshots[layer] = error

    def render_layer(self, engine: RenderEngine, helper_layer: str) -> None:
        layer = next(iter(self._snapshots), "") if helper_layer == FIRST_LAYER else helper_layer
        if layer not in self._snapshots:  # it is switched off
            return
        self._was_merged = True
        try:
            merged = self._merge(layer, engine, helper_layer in self._rig.layers_with_passes)
            if merged:
                _write_result(merged, engine, helper_layer)
        except Cancelled:
            return
        except Exception as error:  # Blender would save the frame and say nothing
            if not isinstance(error, SplatError):
                traceback.print_exc()
            self.fail(str(error) or repr(error))

    def finish_frame(self) -> None:
        if not self._was_merged and any(self._snapshots.values()):
            self.fail(SINGLE_LAYER)

    def fail(self, problem: str) -> None:
        report(self._scene, problem, popup=not self._has_failed)
        self._has_failed = True
        journal = Journal(self._rig.helper)
        main_thread.post(partial(journal.assign, self._scene.render, filepath=UNWRITABLE_PATH))

    def _take_snapshot(self, layer: str, depsgraph: Depsgraph) -> None:
        render = evaluated_scene(depsgraph).render
        self._region = render_region(render)
        self._size = frame_size(render)
        snapshot = take_snapshot(depsgraph, self._is_preview)
        self._snapshots[layer] = snapshot
        earlier = self._earlier_snapshots.get(layer)
        if snapshot and isinstance(earlier, Snapshot):
            snapshot.reuse_panorama_of(earlier)

    def _merge(self, layer: str, engine: RenderEngine, with_passes: bool) -> Merged | None:
        """None leaves the compositor with the meshes' own picture."""
        snapshot = self._snapshots[layer]
        if isinstance(snapshot, Exception):
            raise snapshot
        if snapshot is None and not with_passes:
            return None
        if self._plates is None:
            self._plates = Plates(
                self._scene, self._rig.sides, self._size, self._region, engine.test_break
            )
        if snapshot is None:
            rgba = self._plates.pixels(Source(layer), "Combined")
            return without_splats(rgba, self._plates.pixels(Source(layer), "Depth")[..., 0])

        def should_stop() -> bool:
            if watcher.task:
                engine.update_stats("", f"Tilesplat: {watcher.activity}")
            return engine.test_break()

        watcher = Watcher(should_stop)
        plate, split, shadows = self._plates.for_merging(layer, snapshot)
        renderer = renderer_for(snapshot.backend, watcher)
        draw = partial(snapshot.shot.samples, renderer, snapshot.settings, watcher, with_passes)
        view = view_transform(snapshot.colour)
        return merge(plate, split, self._size, self._region, view, draw, shadows)


def _write_result(merged: Merged, engine: RenderEngine, layer: str) -> None:
    height, width, _ = merged.picture.shape
    passes = [("Combined", merged.picture), (MERGED_PASS, np.ones((height, width), np.float32))]
    if merged.passes:
        splats, splat_depth, combined_depth = merged.passes
        passes += zip(PASSES, (splats, splats[..., 3], splat_depth, combined_depth), strict=True)
    result = engine.begin_result(0, 0, width, height, layer=layer)
    for name, pixels in passes:
        result.layers[0].passes[name].rect.foreach_set(pixels[::-1].ravel())
    engine.end_result(result)
