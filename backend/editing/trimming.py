"""Find the splats of a scan that add to any frame of a shot."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..formats import read_pieces
from ..host.errors import SplatError
from ..host.watcher import Watcher, current_watcher
from ..lod.tree import training_pixel_of
from ..model.camera import MAX_SIDE, Camera
from ..model.linked import LinkedScan
from ..model.settings import Settings
from ..model.siting import translation
from ..model.splats import Splats, join
from ..raster.cpu.backend import CpuBackend
from ..renderer import Renderer, Runtime
from ..shot import Shot, Take

# Places on an aperture that stand for all of it.
_LENS_SAMPLES = 16
# For each unit of margin, the camera moves aside by this share of the depth of what it sees.
_MOVE = 0.25
# Each filter hides other splats, and the user may switch between them later.
_TRAINED = Settings(sh_degree=0)
_SMOOTH = Settings(sh_degree=0, filter="smooth")


def seen_in(shots: Sequence[Shot], margin: float, runtime: Runtime) -> np.ndarray:
    """[N] bool, for the splats of the one scan that the shots show, each at one moment.

    margin: a share of the frame, on each side.
    """
    if not shots:
        return np.zeros(0, bool)
    watcher = current_watcher()
    scan = shots[0].still.instances[0].splats
    tree = runtime.trees.wait_for(scan, watcher) if isinstance(scan, LinkedScan) else None
    seen = np.zeros(tree.rank_count if tree else len(scan), bool)
    backend = CpuBackend(seen=seen)
    renderer = Renderer(backend, runtime=runtime)
    stoppable = Watcher(lambda: watcher.is_cancelled)

    def depths_in(shot: Shot, settings: Settings = _TRAINED) -> np.ndarray | None:
        take = Take(shot._replace(blur_samples=_LENS_SAMPLES), renderer, settings, stoppable)
        if shot.aperture:
            for _ in take.samples(None):
                pass
        return take.sharp(with_depth=True).depths

    distinct = list(_distinct(shots))
    last_moved_from = None
    try:
        for index, shot in enumerate(distinct):
            watcher.report("Trimming", index / len(distinct))
            depths_in(shot, _SMOOTH)  # with no margin, since a wider frame takes other samples
            shot = _with_camera(shot, shot.camera if shot.panorama else _wider(shot.camera, margin))
            distance = margin * _MOVE * _usual(depths_in(shot))
            # The moves from a place that is nearer than their length have shown the same.
            eye = _eye_and_axis(shot, distance)
            if distance and (last_moved_from is None or math.dist(eye, last_moved_from) > distance):
                last_moved_from = eye
                for camera in _moved_aside(shot.camera, distance):
                    depths_in(_with_camera(shot, camera)._replace(aperture=None))
    finally:
        backend.close()
    return seen[: tree.count] if tree else seen


def rows_of_file(scan: Splats, rows: np.ndarray, runtime: Runtime) -> Splats:
    """Of a linked scan. rows: [N] bool."""
    assert isinstance(scan, LinkedScan)
    parts = []
    done = 0
    for piece in read_pieces(scan.path).parts:
        if done + len(piece) <= len(rows):
            parts.append(piece.replace(extras={}).take(rows[done : done + len(piece)]).in_srgb())
        done += len(piece)
    if done != len(rows):
        raise SplatError("A linked scan's file changed while it was being read")
    pixel = training_pixel_of(scan, runtime.trees.wait_for(scan, current_watcher()))
    return join(parts).with_traits(training_pixel=pixel)


def _distinct(shots: Sequence[Shot]) -> Iterator[Shot]:
    """A camera that stands still costs one frame. With two eyes, each repeats the last but one."""
    for index, shot in enumerate(shots):
        if shot not in shots[max(index - 2, 0) : index]:
            yield shot


def _with_camera(shot: Shot, camera: Camera) -> Shot:
    return shot._replace(moments=[shot.still._replace(camera=camera)])


def _wider(camera: Camera, margin: float) -> Camera:
    """By whole pixels, so that those of the frame itself see what they did."""
    across, down = (
        min(math.ceil(margin * side), (MAX_SIDE - side) // 2)
        for side in (camera.width, camera.height)
    )
    rows = slice(-down, camera.height + down)
    return camera.cropped((rows, slice(-across, camera.width + across)))


def _usual(depths: np.ndarray | None) -> float:
    assert depths is not None
    sample = depths[0, ::8, ::8]
    found = sample[np.isfinite(sample)]
    return abs(float(np.median(found))) if len(found) else 0.0


def _eye_and_axis(shot: Shot, distance: float) -> list[float]:
    """The eye and a point ahead of it, in the scan's axes, at the world's scale."""
    matrix = shot.still.instances[0].matrix
    to_scan = np.linalg.norm(matrix[:3, :3], 2) * np.linalg.pinv(matrix)
    # A turn by the margin then counts about as a move by the distance does.
    points = np.array([(0, 0, 0, 1), (0, 0, 10 * distance, 1)])
    return (points @ (to_scan @ shot.camera.camera_to_world).T)[:, :3].ravel().tolist()


def _moved_aside(camera: Camera, distance: float) -> Iterator[Camera]:
    for x, y in (1, 0), (-1, 0), (0, 1), (0, -1):
        move = translation(distance * np.array([x, y, 0]))
        yield replace(camera, world_to_camera=move @ camera.world_to_camera)
