"""What a view asks for, and what comes back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..host.watcher import Watcher
from ..lod.forest import FOREST
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.settings import Settings
from ..model.splats import Instance
from ..model.stats import Stopwatch
from ..raster.display import PackedFrame, depths_of
from ..renderer import Renderer, scans_needing_trees, shared_renderer
from ..renderer.tile_tuning import remembered_tile_size
from .debug_views import debug_picture
from .pacing import FULL, Level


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
    # Gives the table from the splats' colours to the view's: see pack_picture.
    look: Callable[[], np.ndarray] | None = None
    view_id: int = 0  # tells views apart


class Picture(NamedTuple):
    subject: Subject
    level: Level
    camera: Camera  # the subject's, made coarser by the level
    pixels: np.ndarray  # [h, w, 2], packed as display.py says
    seconds: float
    summary: dict[str, Any]  # see Stats
    notice: str
    device: str
    is_draft: bool  # drawn roughly, or with the levels of detail of an earlier view

    @property
    def usual_depth(self) -> float:
        """About the median of the splats' depths."""
        step = len(self.pixels) // 64 + 1
        found = depths_of(self.pixels[::step, ::step])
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
    subject: Subject, level: Level, limits: np.ndarray | None, watcher: Watcher, is_moving: bool
) -> Picture:
    """limits: [H, W], the meshes' depth for the subject's camera."""
    watcher.report("Starting the rasterizer")
    renderer = shared_renderer(subject.backend, watcher)
    frame = draw_frame(renderer, subject, level, limits, watcher, is_moving)
    return Picture(
        subject=subject,
        level=level,
        camera=frame.camera,
        pixels=frame.pixels,
        # The frame's own times leave out compiling and uploading, which the next will not need.
        seconds=sum(frame.stats.milliseconds.values()) / 1000,
        summary=frame.stats.summary(),
        notice=renderer.notice,
        device=renderer.device,
        is_draft=level != FULL or frame.stats.has_late_cut,
    )


def draw_frame(
    renderer: Renderer,
    subject: Subject,
    level: Level,
    limits: np.ndarray | None,
    watcher: Watcher,
    is_moving: bool = False,
) -> PackedFrame:
    settings = subject.settings
    tile_size = settings.tile_size or remembered_tile_size(renderer)
    budget = min(filter(None, [settings.budget, level.budget]), default=settings.budget)
    scans = scans_needing_trees(subject.instances, replace(settings, budget=budget))
    if None in [FOREST.tree_if_ready(each) for each in scans]:
        budget = settings.budget  # with no tree, fewer splats are no faster, and leave gaps
    changes = {"fast": settings.fast or level.fast, "shows_levels": subject.debug_view == "levels"}
    settings = replace(settings, tile_size=tile_size, budget=budget, **changes)
    camera = subject.camera.coarser(level.step)
    inputs: dict[str, Any] = {
        "instances": subject.instances,
        "depth_limits": None if limits is None else _farthest(limits, level.step),
        "watcher": watcher,
    }
    if subject.debug_view:
        frame = renderer.render(camera, settings, with_depth=True, waits_for_trees=False, **inputs)
        return _packed_debug_view(frame.to_numpy(), subject.debug_view)
    look = subject.look() if subject.look else None
    return renderer.render_packed(
        camera, settings, look=look, is_moving=is_moving, view_id=subject.view_id, **inputs
    )


def _packed_debug_view(frame: Frame, view: str) -> PackedFrame:
    from ..raster.cpu.display import pack_picture  # late, because it imports Numba

    assert frame.depths is not None
    pixels = pack_picture(debug_picture(frame, view), frame.depths[0], None, Stopwatch())
    return PackedFrame(frame.camera, pixels, frame.stats)


def _farthest(limits: np.ndarray, step: int) -> np.ndarray:
    """Of each square. Splats then reach under a mesh's edge, where the view trims them exactly."""
    if step == 1:
        return limits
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
