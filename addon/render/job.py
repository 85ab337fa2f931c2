"""One render, of a still or of an animation: merges each frame's splats with its meshes."""

import traceback
from functools import partial
from typing import Any

import numpy as np

from ...backend import Cancelled, Frame, SplatError, Watcher
from ...backend.merge import Mist, merge
from ...backend.renderer import shared_renderer
from .compositor import FIRST_LAYER
from .passes import Passes, read_passes
from .problems import SINGLE_LAYER, report
from .snapshot import Snapshot, frame_size, render_region, take_snapshot
from .view_transform import view_transform


class RenderJob:
    def __init__(self, scene: Any) -> None:
        self._scene = scene
        # For each view layer of this frame, in the order of rendering.
        self._snapshots: dict[str, Snapshot | Exception | None] = {}
        self._last_frames: Any = None  # keeps the scans uploaded from one frame to the next
        self._passes: Passes | None = None
        self._region = render_region(scene.render)
        self._size = frame_size(scene.render)
        self._was_merged = self._has_shown_problem = False

    def next_frame(self) -> None:
        self._last_frames, self._snapshots, self._passes = self._snapshots, {}, None
        self._was_merged = False

    def capture(self, depsgraph: Any) -> None:
        layer = depsgraph.view_layer.name
        if layer in self._snapshots:  # motion blur steps through the shutter after the first call
            return
        try:
            render = depsgraph.scene_eval.render
            self._region, self._size = render_region(render), frame_size(render)
            self._snapshots[layer] = take_snapshot(depsgraph)
        except Exception as error:  # a handler cannot report; the engine will
            self._snapshots[layer] = error

    def render_layer(self, engine: Any, helper_layer: str) -> None:
        layer = next(iter(self._snapshots), "") if helper_layer == FIRST_LAYER else helper_layer
        if layer not in self._snapshots:  # it is switched off
            return
        picture, self._was_merged = None, True
        try:
            self._passes = self._passes or read_passes(self._scene, engine.test_break)
            picture = self._pass(layer, "Combined")
            picture = self._with_splats(layer, picture, Watcher(engine.test_break))
        except Cancelled:
            return
        except Exception as error:  # Blender would save the frame and say nothing
            if not isinstance(error, SplatError):
                traceback.print_exc()
            self._report(str(error) or repr(error))
        if picture is not None:
            height, width, _ = picture.shape
            result = engine.begin_result(0, 0, width, height, layer=helper_layer)
            result.layers[0].passes["Combined"].rect.foreach_set(picture[::-1].ravel())
            engine.end_result(result)

    def finish_frame(self) -> None:
        if not self._was_merged and any(self._snapshots.values()):
            self._report(SINGLE_LAYER)

    def _report(self, problem: str) -> None:
        report(problem, popup=not self._has_shown_problem)
        self._has_shown_problem = True

    def _pass(self, layer: str, name: str) -> np.ndarray:
        """[h, w, channels], of the render region alone."""
        pixels = (self._passes or {}).get((layer, name))
        if pixels is None:
            raise SplatError(f"The render engine gave no {name} pass")
        return pixels[self._region] if pixels.shape[1::-1] == self._size else pixels

    def _with_splats(self, layer: str, rgba: np.ndarray, watcher: Watcher) -> np.ndarray:
        snapshot = self._snapshots[layer]
        if isinstance(snapshot, Exception):
            raise snapshot
        if snapshot is None:
            return rgba
        instances, camera, settings, backend, colour, mist_settings = snapshot
        render = partial(shared_renderer(backend).render, camera, settings, instances=instances)

        depth = self._pass(layer, "Depth")[..., 0]
        # Where it met nothing, Cycles writes 1e10 and EEVEE about the far plane.
        depth = np.where(depth < 0.999 * camera.far, depth, np.inf)
        mist = None
        if mist_settings and (layer, "Mist") in (self._passes or {}):
            mist = Mist(self._pass(layer, "Mist")[..., 0], *mist_settings)

        def draw(limits: np.ndarray | None) -> Frame:
            return render(depth_limits=limits, watcher=watcher)

        return merge(rgba, depth, mist, camera, self._region, view_transform(colour), draw)
