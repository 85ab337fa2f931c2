"""From a caller's arguments to a back end's checked input."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..layout.packing import CLUSTER, training_rows_among
from ..layout.rules import (
    FAST_STOP_TRANSMITTANCE,
    MAX_LAYERS,
    MAX_SPLATS,
    ROUGH_BLUR,
    STOP_TRANSMITTANCE,
)
from ..lod.tree import Tree, training_pixel_of
from ..model.camera import Camera
from ..model.linked import LinkedScan
from ..model.settings import Settings
from ..model.splats import Instance, Splats
from ..raster.backend import Job
from ..raster.view import Smoothing


def make_job(
    instances: Sequence[Instance],
    camera: Camera,
    settings: Settings,
    *,
    default_tile_size: int,
    find_tree: Callable[[Splats], Tree | None],
    depth_limits: ArrayLike | None,
    with_depth: bool,
    watcher: Watcher,
    cut_may_lag: bool = False,
    view_id: int = 0,
) -> Job:
    scans = [instance.splats for instance in instances]
    sizes = {scan: len(scan) for scan in set(scans)}
    if not all(sizes.values()):
        instances = [instance for instance in instances if sizes[instance.splats]]
        scans = [instance.splats for instance in instances]
    trees = {scan: find_tree(scan) for scan in scans_needing_trees(instances, settings)}
    sizes |= {scan: tree.count for scan, tree in trees.items() if tree}
    counts = tuple(map(sizes.__getitem__, scans))
    if sum(counts) > MAX_SPLATS:
        raise SplatError(f"A frame holds at most {MAX_SPLATS:,} splats, duplicates included")
    return Job(
        instances=tuple(instances),
        trees=tuple(map(trees.get, scans)),
        counts=counts,
        camera=camera,
        sh_degree=int(settings.sh_degree),
        tile_size=int(settings.tile_size or default_tile_size),
        budget=None if settings.budget is None else int(settings.budget),
        detail=settings.detail,
        shows_levels=settings.shows_levels,
        depth_limits=None if depth_limits is None else _layered(depth_limits, camera),
        with_depth=bool(with_depth),
        stop_transmittance=FAST_STOP_TRANSMITTANCE if settings.fast else STOP_TRANSMITTANCE,
        watcher=watcher,
        cut_may_lag=cut_may_lag,
        view_id=view_id,
        smoothing=_smoothing_of(scans, trees) if settings.is_smooth else None,
    )


def _smoothing_of(scans: list[Splats], trees: dict[Splats, Tree | None]) -> Smoothing:
    """For one sample in each pixel. scans: of each instance."""

    def pixel_of(scan: Splats) -> tuple[float, float]:
        tree = trees.get(scan)
        if tree:
            has_own = training_rows_among(tree.words.shape[1])
        else:
            has_own = scan.training_pixels is not None
        return (0.0, 0.0) if has_own else training_pixel_of(scan, tree)

    pixels = {scan: pixel_of(scan) for scan in set(scans)}
    return Smoothing(ROUGH_BLUR, np.array([pixels[scan] for scan in scans]).reshape(-1, 2))


def plain_job(instance: Instance, camera: Camera, tile_size: int) -> Job:
    """For the exact picture of one scan that is in memory."""
    return make_job(
        [instance],
        camera,
        Settings(),
        default_tile_size=tile_size,
        find_tree=lambda _: None,
        depth_limits=None,
        with_depth=False,
        watcher=Watcher(),
    )


def scans_needing_trees(instances: Sequence[Instance], settings: Settings) -> list[Splats]:
    placed = [instance.splats for instance in instances]
    sizes = {scan: len(scan) for scan in dict.fromkeys(placed)}
    budget = settings.budget
    linked = [scan for scan in sizes if isinstance(scan, LinkedScan)]
    is_tight = budget is not None and (linked or budget < sum(map(sizes.__getitem__, placed)))
    merges = (settings.detail or is_tight) and budget != 0
    return [
        scan
        for scan, size in sizes.items()
        if scan in linked or (merges and size > CLUSTER and not scan.traits.is_fleeting)
    ]


def _layered(depth_limits: ArrayLike, camera: Camera) -> np.ndarray:
    """[L, H, W] float32, contiguous and writeable: the one form that kernels are compiled for."""
    limits = np.require(np.asarray(depth_limits), np.float32, ["C", "A", "W"])
    layered = limits[None] if limits.ndim == 2 else limits
    if layered.shape[1:] != (camera.height, camera.width) or not 0 < len(layered) <= MAX_LAYERS:
        raise SplatError(
            f"Depth limits are 1 to {MAX_LAYERS} pictures of {camera.height} rows and "
            f"{camera.width} columns, not an array of shape {limits.shape}"
        )
    return layered
