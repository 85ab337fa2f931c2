"""A frame under the smooth filter: each patch is drawn larger, and scaled down."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from ...host.threads import on_all_cores
from ...kernels.jit import thread_count
from ...model.camera import Camera, Window
from ...model.frame import Frame
from ...model.pixel_filter import PixelFilter
from ...model.stats import STAGES, Stats, Stopwatch
from ...raster.backend import Job
from .contacts import samples_for_contacts
from .gathering import Gathering, gather_samples
from .sample_limits import NO_LIMITS, limits_for_samples, patch_limits
from .sampling import CELL, Patch, Sampling, is_over_budget, patches_over

_NO_DEPTHS = np.empty((0, 0, 0), np.float32)
# With cores to spare, some patches are gathered while others are drawn. Each holds its own memory,
# so a frame whose prepass took more bytes than this draws one at a time.
_MOST_AT_ONCE, _MOST_LIGHT_BYTES = 4, 1 << 27


class _Drawn(NamedTuple):
    window: Window
    samples: int
    stats: Stats


class _Picture(NamedTuple):
    window: Window
    layers: np.ndarray  # [L, h, w, 4]
    depths: np.ndarray  # [L, h, w]; or empty

    @classmethod
    def blank(cls, job: Job, window: Window) -> Self:
        shape = job.layer_count, *(span.stop - span.start for span in window)
        depths = np.full(shape, np.inf, np.float32) if job.with_depth else _NO_DEPTHS
        return cls(window, np.zeros((*shape, 4), np.float32), depths)


def smooth_frame(
    job: Job,
    whole: Camera,
    window: Window,
    sampling: Sampling,
    pixel_filter: PixelFilter,
    draw: Callable[[Job], Frame],
) -> Frame:
    """In numpy's arrays. job: for that window of the whole frame's camera."""
    stopwatch = Stopwatch()
    painter = _Painter(job, whole, window, sampling, pixel_filter, draw)
    picture = _Picture.blank(job, window)
    painter.for_each(sampling.patches, partial(painter.paint, picture=picture))
    limits = job.depth_limits
    # More layers than an edge has sides are a search for depth, which cuts the splats everywhere.
    if limits is not None and len(limits) <= 2 and not is_over_budget(job, sampling.cut):
        samples = samples_for_contacts(picture.layers, limits, window, sampling)
        repaint = partial(painter.repaint, is_chosen=samples > 0, picture=picture)
        painter.for_each(patches_over(samples, whole), repaint)
    stats = _stats_of(job, sampling.stats, painter.drawn, stopwatch)
    held = stats.frame_bytes + picture.layers.nbytes + picture.depths.nbytes
    depths = picture.depths if job.with_depth else None
    return Frame(job.camera, picture.layers, depths, replace(stats, frame_bytes=held))


@dataclass
class _Painter:
    """See smooth_frame(). All windows are in the whole frame's pixels."""

    job: Job
    whole: Camera
    window: Window
    sampling: Sampling
    pixel_filter: PixelFilter
    draw: Callable[[Job], Frame]
    drawn: list[_Drawn] = field(default_factory=list)

    def for_each(self, patches: list[Patch], paint: Callable[[Patch], None]) -> None:
        """With the part of each that is in the window."""
        overlaps = ((_overlap(patch.window, self.window), patch.samples) for patch in patches)
        parts = [Patch(own, samples) for own, samples in overlaps if own]
        at_once = min(thread_count() // 2, _MOST_AT_ONCE)
        if at_once > 1 and self.sampling.stats.frame_bytes <= _MOST_LIGHT_BYTES:
            check = self.job.watcher.check
            on_all_cores(
                lambda one: paint(parts[one.start]), len(parts), 1, lambda _: check(), at_once
            )
        else:
            for part in parts:
                paint(part)

    def paint(self, patch: Patch, picture: _Picture) -> None:
        job, side, reach = self.job, patch.samples, self.pixel_filter.reach
        assert job.smoothing
        with_margin = _widened(patch.window, reach)
        limits = NO_LIMITS
        if job.depth_limits is not None:
            wanted = _limits_in(job.depth_limits, _within(with_margin, self.window))
            limits = patch_limits(wanted, reach)
        patch_job = replace(
            job,
            camera=self.whole.cropped(with_margin).finer(side),
            depth_limits=limits_for_samples(limits.drawn, side) if len(limits.drawn) else None,
            smoothing=job.smoothing._replace(least_blur=self.sampling.least_blur),
            cut=self.sampling.cut,
        )
        fine = self.draw(patch_job)
        rows, columns = _within(patch.window, picture.window)
        gathering = Gathering(
            samples=fine.layers,
            sample_depths=_NO_DEPTHS if fine.depths is None else fine.depths,
            side=side,
            taps=self.pixel_filter.taps(side),
            limits=limits,
            layers=picture.layers,
            depths=picture.depths,
            top=rows.start,
            left=columns.start,
        )
        gather_samples(gathering)
        in_window = _within(patch.window, self.window)
        self.drawn.append(_Drawn(in_window, patch_job.pixel_count, fine.stats))

    def repaint(self, patch: Patch, is_chosen: np.ndarray, picture: _Picture) -> None:
        """Only some cells of the frame, so that no other depends on how patches were laid."""
        own = _Picture.blank(self.job, patch.window)
        self.paint(patch, own)
        rows, columns = np.ogrid[patch.window]
        is_new = is_chosen[rows // CELL, columns // CELL]
        place = slice(None), *_within(patch.window, picture.window)
        np.copyto(picture.layers[place], own.layers, where=is_new[..., None])
        if self.job.with_depth:
            np.copyto(picture.depths[place], own.depths, where=is_new)


def _stats_of(job: Job, prepass: Stats, drawn: list[_Drawn], stopwatch: Stopwatch) -> Stats:
    """The patches may overlap in time, so their stages share what they took together."""
    times = [[each.stats.milliseconds[stage] for stage in STAGES] for each in drawn]
    stopwatch.lap(*STAGES, weights=np.sum(times, axis=0) if times else (1,))
    stopwatch.add(prepass.stopwatch)
    return replace(
        prepass,
        pairs=sum(each.stats.pairs for each in drawn),
        tile_counts=_tile_counts(job, prepass.tile_size, drawn),
        frame_bytes=max(stats.frame_bytes for stats in (prepass, *(each.stats for each in drawn))),
        stopwatch=stopwatch,
        samples=sum(each.samples for each in drawn),
    )


def _overlap(first: Window, second: Window) -> Window | None:
    rows, columns = (
        slice(max(one.start, other.start), min(one.stop, other.stop))
        for one, other in zip(first, second, strict=True)
    )
    return (rows, columns) if rows.start < rows.stop and columns.start < columns.stop else None


def _within(window: Window, outer: Window) -> Window:
    """Counted from the outer one's corner."""
    rows, columns = (
        slice(span.start - other.start, span.stop - other.start)
        for span, other in zip(window, outer, strict=True)
    )
    return rows, columns


def _widened(window: Window, margin: int) -> Window:
    rows, columns = (slice(span.start - margin, span.stop + margin) for span in window)
    return rows, columns


def _limits_in(limits: np.ndarray, window: Window) -> np.ndarray:
    """[L, h, w]. Where the window passes their edge, the outermost go on."""
    inside, padding = [], [(0, 0)]
    for span, size in zip(window, limits.shape[1:], strict=True):
        inside.append(slice(max(span.start, 0), span.stop))
        padding.append((max(-span.start, 0), max(span.stop - size, 0)))
    return np.pad(limits[:, *inside], padding, "edge")


def _tile_counts(job: Job, tile_size: int, drawn: list[_Drawn]) -> np.ndarray:
    """For each tile of the frame, the pairs of the patches' tiles that lie in it."""
    _, height, width = job.shape
    counts = np.zeros((-(-height // tile_size), -(-width // tile_size)), np.int32)
    for window, _, stats in drawn:
        rows, columns = (
            np.linspace(span.start, span.stop, tiles, endpoint=False).astype(int) // tile_size
            for span, tiles in zip(window, stats.tile_counts.shape, strict=True)
        )
        np.add.at(counts, (rows[:, None], columns), stats.tile_counts)
    return counts
