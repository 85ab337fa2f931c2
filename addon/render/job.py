"""One render, of a still or of an animation: merges each frame's splats with its meshes."""

import traceback
from functools import partial
from typing import Any

import numpy as np

from ...backend import Cancelled, SplatError, Watcher
from ...backend.merge import Merged, merge
from ...backend.renderer import shared_renderer
from ..common.colour import view_transform
from . import main_thread
from .compositor import FIRST_LAYER, MERGED_PASS
from .journal import Journal
from .lens import frame_size, render_region
from .pass_node import PASSES
from .plates import Plates
from .problems import NOWHERE, SINGLE_LAYER, report
from .rig import Rig
from .snapshot import Snapshot, take_snapshot


class RenderJob:
    def __init__(self, scene: Any, rig: Rig, is_preview: bool) -> None:
        self._scene, self._rig, self._is_preview = scene, rig, is_preview
        # For each view layer of this frame, in the order of rendering.
        self._snapshots: dict[str, Snapshot | Exception | None] = {}
        self._last_frames: dict[str, Any] = {}  # keeps the scans uploaded from frame to frame
        self._plates: Plates | None = None
        self._region = render_region(scene.render)
        self._size = frame_size(scene.render)
        self._was_merged = self._has_failed = False

    def next_frame(self) -> None:
        self._last_frames, self._snapshots, self._plates = self._snapshots, {}, None
        self._was_merged = False

    def capture(self, depsgraph: Any) -> None:
        layer = depsgraph.view_layer.name
        try:
            if layer not in self._snapshots:
                render = depsgraph.scene_eval.render
                self._region, self._size = render_region(render), frame_size(render)
                snapshot = self._snapshots[layer] = take_snapshot(depsgraph, self._is_preview)
                if snapshot and isinstance(earlier := self._last_frames.get(layer), Snapshot):
                    snapshot.reuse(earlier)
            elif isinstance(snapshot := self._snapshots[layer], Snapshot):
                snapshot.note(depsgraph)
        except Exception as error:  # a handler cannot report; the engine will
            self._snapshots[layer] = error

    def render_layer(self, engine: Any, helper_layer: str) -> None:
        layer = next(iter(self._snapshots), "") if helper_layer == FIRST_LAYER else helper_layer
        if layer not in self._snapshots:  # it is switched off
            return
        self._was_merged = True
        try:
            merged = self._merge(layer, engine, helper_layer in self._rig.layers_with_passes)
            if merged:
                _hand_over(merged, engine, helper_layer)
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
        main_thread.post(partial(journal.assign, self._scene.render, filepath=NOWHERE))

    def _merge(self, layer: str, engine: Any, with_passes: bool) -> Merged | None:
        """None leaves the compositor with the meshes' own picture."""
        snapshot = self._snapshots[layer]
        if isinstance(snapshot, Exception):
            raise snapshot
        if snapshot is None and not with_passes:
            return None
        self._plates = plates = self._plates or Plates(
            self._scene, self._rig.sides, self._size, self._region, engine.test_break
        )
        if snapshot is None:
            rgba, depth = plates.of(layer, "Combined"), plates.of(layer, "Depth")[..., 0]
            return Merged(rgba, np.zeros_like(rgba), np.full_like(depth, 1e10), depth)

        def should_stop() -> bool:
            if watcher.task:
                engine.update_stats("", f"Tilesplat: {watcher.activity}")
            return engine.test_break()

        watcher, shot = Watcher(should_stop), snapshot.shot
        plate, split, shadows = plates.for_merging(layer, snapshot)
        renderer = shared_renderer(snapshot.backend, watcher)
        draw = partial(shot.samples, renderer, snapshot.settings, watcher, with_passes)
        view = view_transform(snapshot.colour)
        return merge(plate, split, self._size, self._region, view, draw, shadows)


def _hand_over(merged: Merged, engine: Any, layer: str) -> None:
    height, width, _ = merged.picture.shape
    passes = {"Combined": merged.picture, MERGED_PASS: np.ones((height, width), np.float32)}
    if merged.splats is not None:
        own = merged.splats, merged.splats[..., 3], merged.splat_depth, merged.combined_depth
        passes |= dict(zip(PASSES, own, strict=True))  # pyright: ignore[reportAssignmentType]
    result = engine.begin_result(0, 0, width, height, layer=layer)
    for name, pixels in passes.items():
        result.layers[0].passes[name].rect.foreach_set(pixels[::-1].ravel())
    engine.end_result(result)
