"""Build a scan's skin. It has a part for the subject, and coarser ones for what matters less."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..host.watcher import Watcher
from ..model.splats import Splats
from .cells import fill_cells
from .fitting import fit
from .grid import Grid, grid_for
from .nets import net_of
from .order import Eyes, is_large
from .shading import broad_shading
from .sight import seen_from
from .skin import NO_SKIN, Skin
from .subject import LADDER, Ball, on_ladder, some_rows, subject_of

# Cells that hold a splat's centre. The skin then has up to a million or so faces, which Cycles
# loads in a few seconds.
_MOST_CELLS = 250_000
# The same, for what a camera inside a large scan sees, and for the rest.
_MOST_SEEN_CELLS, _MOST_HIDDEN_CELLS = 400_000, 60_000
# The cover that counts as solid. A glossy object's surface is many faint layers. A large scan is of
# a place, whose floor would rise to the haze above it.
_SOLID, _SOLID_IN_PLACE = 0.09, 0.3
# Large splats and haze take more cells than their centres do. Beyond this, the grid is coarser.
_CAPACITY = 4_000_000
# The background begins so many radii out, and gets so many cells from the middle to there. A sky
# would otherwise take more than the subject.
_FAR, _BACKGROUND_CELLS = 2, 40
# From a camera, in median distances of what it sees, how far that counts as near.
_NEAR = 4
_TASK = "Finding the scan's surface"


def build_skin(scan: Splats, watcher: Watcher, eyes: Eyes = (), least_cell: float = 0) -> Skin:
    """least_cell: for a coarser skin than the scan allows, the length of its faces' sides."""
    watcher.report(_TASK, 0)
    scan = scan.without_sh().in_srgb() if scan.traits.linear else scan
    parts = [NO_SKIN]
    done = 0
    for rows, grid in _parts_of(scan, eyes):

        def report(share: float, done: int = done, count: int = len(rows)) -> None:
            watcher.report(_TASK, (done + share * count) / len(scan))

        grid = grid._replace(cell=max(grid.cell, least_cell))
        while (cells := fill_cells(scan, rows, grid, _CAPACITY, lambda x: report(x / 2))) is None:
            grid = grid.coarser(LADDER)
        if net := net_of(cells, _SOLID_IN_PLACE if is_large(scan) else _SOLID):
            vertices, normals, colours = fit(net, cells, grid, lambda x: report((1 + x) / 2))
            shading = broad_shading(grid.to_cells(vertices), colours)
            parts.append(Skin(vertices, net.quads, normals, colours, shading))
        done += len(rows)
    return _joined(parts)


def _parts_of(scan: Splats, eyes: Eyes) -> Iterator[tuple[np.ndarray, Grid]]:
    """Each part's rows in the scan, and its grid."""
    if not len(scan):
        return
    subject = subject_of(scan)
    is_left = np.ones(len(scan), bool)
    most_cells = _MOST_CELLS
    if eyes and (is_seen := seen_from(scan, eyes, subject.radius)).any():
        middle = np.mean(eyes, axis=0)
        distances = _distances(scan, middle)
        usual = on_ladder(float(np.median(distances[is_seen])))
        is_left = ~is_seen | (distances > _NEAR * usual)
        rows = np.flatnonzero(~is_left)
        yield rows, grid_for(scan, rows, Ball(middle, usual), _MOST_SEEN_CELLS)
        most_cells = _MOST_HIDDEN_CELLS
    is_near = _distances(scan, subject.middle) < _FAR * subject.radius
    if (is_left & is_near).any():
        rows = np.flatnonzero(is_left & is_near)
        grid = grid_for(scan, rows, subject, most_cells)
        yield rows, grid
        if len(rows := np.flatnonzero(is_left & ~is_near)):
            places = grid.to_cells(scan.positions[rows[some_rows(len(rows))]])
            reach = float(np.median(np.linalg.norm(places, axis=1)))
            yield rows, grid.coarser(on_ladder(max(reach / _BACKGROUND_CELLS, 1)))


def _distances(scan: Splats, point: np.ndarray) -> np.ndarray:
    x, y, z = (scan.positions - point.astype(np.float32)).T
    return np.hypot(np.hypot(x, y), z)  # which does not overflow


def _joined(parts: list[Skin]) -> Skin:
    starts = np.cumsum([0, *(len(part.vertices) for part in parts)]).tolist()
    arrays = [
        replace(part, quads=part.quads + start).arrays.values()
        for part, start in zip(parts, starts, strict=False)
    ]
    return Skin(*map(np.concatenate, zip(*arrays, strict=True)))
