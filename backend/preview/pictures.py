"""What a view asks for, and what comes back."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..host.watcher import Watcher
from ..lod.forest import FOREST
from ..model.camera import Camera
from ..model.settings import Settings
from ..model.splats import Instance
from ..renderer import Renderer, scans_needing_trees, shared_renderer
from ..renderer.tile_tuning import remembered_tile_size
from .debug_views import debug_picture
from .pacing import Level


class Subject(NamedTuple):
    """While it stays equal, the picture does too."""

    instances: list[Instance]
    meshes: Any  # anything that is equal for as long as the depth limits are
    camera: Camera
    settings: Settings
    backend: str | None
    debug_view: str | None
    adapts_budget: bool = False  # while the view moves
    trees: tuple[Any, ...] = ()  # the state of each scan's, so that one that is ready is shown
    look: Callable[[np.ndarray], np.ndarray] | None = None  # from the splats' RGBA to the view's


class Picture(NamedTuple):
    subject: Subject
    level: Level
    camera: Camera  # the subject's, made coarser by the level
    rgba: np.ndarray  # [h, w, 4]
    depth: np.ndarray  # [h, w]
    seconds: float
    summary: dict[str, Any]  # see Stats
    notice: str

    @property
    def usual_depth(self) -> float:
        """About the median of the splats' depths."""
        sample = self.depth[:: len(self.depth) // 64 + 1, :: len(self.depth) // 64 + 1]
        found = sample[np.isfinite(sample)]
        return float(np.median(found)) if len(found) else 1.0

    def to_view_of(self, subject: Subject) -> np.ndarray:
        """[4, 4]: where this picture's splats are now, in the space of the subject's camera.

        It takes (x z, y z, z, 1) for a pixel (x, y) at depth z, or (x, y, z, 1) if orthographic.
        """
        camera = self.camera
        to_pixels = np.diag([camera.fx, camera.fy, 1.0, 1.0])
        to_pixels[:2, 3 if camera.orthographic else 2] = camera.cx, camera.cy
        to_world = np.linalg.pinv(to_pixels @ camera.world_to_camera)
        moved = _common_motion(self.subject.instances, subject.instances)
        return subject.camera.world_to_camera @ moved @ to_world


def draw_picture(
    subject: Subject, level: Level, limits: np.ndarray | None, watcher: Watcher
) -> Picture:
    """limits: [H, W], the meshes' depth for the subject's camera."""
    watcher.report("Starting the rasterizer")
    renderer = shared_renderer(subject.backend)
    frame = draw_frame(renderer, subject, level, limits, watcher)
    # The frame's own times leave out compiling and uploading, which the next will not need.
    seconds, start = sum(frame.stats.milliseconds.values()) / 1000, time.perf_counter()
    frame = frame.to_numpy()
    rgba = subject.look(frame.rgba) if subject.look else frame.rgba
    seconds += time.perf_counter() - start
    rgba = debug_picture(frame, subject.debug_view) if subject.debug_view else rgba
    summary = frame.stats.summary()
    return Picture(
        subject, level, frame.camera, rgba, frame.depths[0], seconds, summary, renderer.notice
    )


def draw_frame(
    renderer: Renderer, subject: Subject, level: Level, limits: np.ndarray | None, watcher: Watcher
) -> Any:
    settings = subject.settings
    tile_size = settings.tile_size or remembered_tile_size(renderer)
    budget = min(filter(None, [settings.budget, level.budget]), default=settings.budget)
    scans = scans_needing_trees(subject.instances, replace(settings, budget=budget))
    if None in [FOREST.tree_if_ready(each) for each in scans]:
        budget = settings.budget  # with no tree, fewer splats are no faster, and leave gaps
    changes = {"fast": settings.fast or level.fast, "shows_levels": subject.debug_view == "levels"}
    return renderer.render(
        subject.camera.coarser(level.step),
        replace(settings, tile_size=tile_size, budget=budget, **changes),
        instances=subject.instances,
        depth_limits=None if limits is None else _farthest(limits, level.step),
        with_depth=True,
        watcher=watcher,
        waits_for_trees=False,
    )


def _farthest(limits: np.ndarray, step: int) -> np.ndarray:
    """Of each square. Splats then reach under a mesh's edge, where the view trims them exactly."""
    result = limits[::step, ::step].copy()
    for row, column in list(np.ndindex(step, step))[1:]:
        part = limits[row::step, column::step]
        within = result[: part.shape[0], : part.shape[1]]
        np.maximum(within, part, out=within)
    return result


def _common_motion(before: list[Instance], after: list[Instance]) -> np.ndarray:
    """[4, 4]. One picture can follow its scans only if they all moved as one."""
    if [each.splats for each in before] != [each.splats for each in after]:
        return np.eye(4)
    motion = after[0].matrix @ np.linalg.pinv(before[0].matrix)
    pairs = zip(before, after, strict=True)
    together = all(np.allclose(motion @ old.matrix, new.matrix, atol=1e-5) for old, new in pairs)
    return motion if together else np.eye(4)
