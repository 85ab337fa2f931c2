"""Draw a shot, or a band of it. A large frame is drawn band by band, to save memory."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple, Self

import numpy as np

from ..host.watcher import Watcher
from ..maths.sh import dc_from_colour
from ..maths.srgb import decode_srgb
from ..model.adjustments import Grade, Rgb
from ..model.camera import Camera, Window
from ..model.pixel_filter import PixelFilter
from ..model.settings import Settings
from ..model.splats import Instance
from ..renderer import Renderer
from ..renderer.panorama import Panorama, draw_panorama, face_settings
from ..renderer.smooth.sampling import Samplings
from .median import bracket, depths_of_alpha
from .shot import Shot

# A band has about this many. Merging takes some 200 bytes for each.
BAND_PIXELS = 1 << 18
# A frame of up to this many bands, such as 1080p, is drawn whole, which is faster.
_WHOLE = 8
# A band is at least this many times as tall as its margin, which is drawn twice.
_MARGINS = 6


class Sample(NamedTuple):
    """One sharp picture, in numpy's arrays. See Frame."""

    layers: np.ndarray  # [L, H, W, 4]
    depths: np.ndarray | None  # [L, H, W]
    held_out: np.ndarray | None = None  # [L, H, W], the share of alpha that is from holdouts

    def layer(self, index: int) -> "Sample":
        return Sample._make(None if part is None else part[index, None] for part in self)


class FrameBand(NamedTuple):
    take: "Take"  # of its own rows, and of a margin that filters may read
    core: slice  # its own rows, among the take's

    @property
    def rows(self) -> slice:
        """Its own rows, in the frame."""
        top = self.take.window[0].start
        return slice(top + self.core.start, top + self.core.stop)


@dataclass(frozen=True)
class Take:
    """Every picture that it takes or gives is of its window alone. region: by default the frame."""

    shot: Shot
    renderer: Renderer
    settings: Settings
    watcher: Watcher
    region: Window | None = None
    # For each of the shot's views, and None for its still. Its bands share them.
    _samplings: defaultdict[int | None, Samplings] = field(
        default_factory=lambda: defaultdict(dict), compare=False
    )

    def of(self, shot: Shot) -> "Take":
        """The same take of another shot."""
        return Take(shot, self.renderer, self.settings, self.watcher, self.region)

    @property
    def unfiltered(self) -> Self:
        """Each pixel shows only what lies in its own square, as a search for its depth needs."""
        return replace(self, settings=replace(self.settings, pixel_filter=PixelFilter()))

    @property
    def window(self) -> Window:
        return self.region or self._frame

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self.window
        return rows.stop - rows.start, columns.stop - columns.start

    @property
    def pixel_centres(self) -> tuple[np.ndarray, np.ndarray]:
        """x [1, w] and y [h, 1], in the frame."""
        rows, columns = np.ogrid[self.window]
        return columns + 0.5, rows + 0.5

    def ray_lengths(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray | float:
        return self.shot.ray_lengths(rows + self.window[0].start, columns + self.window[1].start)

    def within(self, window: Window) -> Self:
        return replace(self, region=window)

    def bands(self, margin: int) -> Iterator[FrameBand]:
        rows, columns = self.window
        height, width = self.shape
        count = -(-height * width // BAND_PIXELS)
        # A budget is spent on the whole frame, which each band would then have to draw.
        if count <= _WHOLE or self.settings.budget is not None:
            count = 1
        step = max(-(-height // count), _MARGINS * margin, 1)
        for top in range(rows.start, rows.stop, step):
            bottom = min(top + step, rows.stop)
            start, stop = max(top - margin, rows.start), min(bottom + margin, rows.stop)
            yield FrameBand(
                self.within((slice(start, stop), columns)), slice(top - start, bottom - start)
            )

    def samples(self, limits: np.ndarray | None, with_depth: bool = False) -> Iterator[Sample]:
        """Draw each view. limits: [L, H, W], the meshes' depths. with_depth: for the first only."""
        holdouts = self.shot.holdouts
        for index, view in enumerate(self.shot.views()):
            _, camera, instances = view
            draw = partial(self._draw, camera, view=None if view is self.shot.still else index)
            held_out = None
            if any(holdouts):
                pairs = list(zip(instances, holdouts, strict=True))
                matte = [_painted(instance, (is_holdout, 0, 0)) for instance, is_holdout in pairs]
                held_out = draw(matte, limits, False).layers[..., 0].copy()
                instances = [
                    _painted(instance, (0, 0, 0)) if is_holdout else instance
                    for instance, is_holdout in pairs
                ]
            sample = draw(instances, limits, with_depth and index == 0)
            yield sample._replace(held_out=held_out)

    def sharp(
        self,
        limits: np.ndarray | None = None,
        with_depth: bool = False,
        paints: Sequence[Rgb | None] | None = None,
    ) -> Sample:
        """The picture with no blur. paints: for each instance, any colour in place of its own."""
        _, camera, instances = self.shot.still
        if paints is not None:
            instances = list(map(_painted, instances, paints))
        return self._draw(camera, instances, limits, with_depth)

    def mean_vectors(self, vectors: Sequence[np.ndarray | None], limits: np.ndarray) -> np.ndarray:
        """[H, W, 3]: a vector that each splat has, blended as its colour is. It is drawn as that.

        vectors: for each instance [N, 3], or None for zeros. limits: [H, W].
        """
        _, camera, instances = self.shot.still
        longest = max((abs(each).max() for each in vectors if each is not None), default=0)
        span = 2 * float(longest) or 1.0
        grey = float(decode_srgb(np.array(0.5)))
        coloured = [
            _painted(instance, (grey, grey, grey))
            if own is None
            else _coloured(instance, 0.5 + own / span)
            for instance, own in zip(instances, vectors, strict=True)
        ]
        rgba = self._draw(camera, coloured, limits[None], False).layers[0]
        alpha = rgba[..., 3:]
        return span * (rgba[..., :3] - 0.5 * alpha) / alpha.clip(min=1e-6)

    def depths_of_alpha(
        self,
        wanted: np.ndarray,
        means: np.ndarray,
        start: np.ndarray | float,
        end: np.ndarray,
        rounds: int,
    ) -> np.ndarray:
        """Where the sharp picture's alpha reaches `wanted`, half way through some splats.

        means: of those splats' depths, which lie between start and end. Infinite for none.
        This take, and the one that gave `wanted` and `means`, should be unfiltered.
        """
        means = np.where(np.isfinite(means), means, start)
        return depths_of_alpha(
            lambda limits: self.sharp(limits).layers[..., 3],
            wanted,
            bracket(start, means, end),
            rounds,
        )

    @property
    def _frame(self) -> Window:
        picture = self.shot.panorama or self.shot.camera
        return slice(0, picture.height), slice(0, picture.width)

    @cached_property
    def _panorama(self) -> Panorama | None:
        """Kept, because it works out its faces once."""
        return self.shot.panorama and self.shot.panorama.cropped(self.window)

    def _draw(
        self,
        camera: Camera,
        instances: list[Instance],
        limits: np.ndarray | None,
        with_depth: bool,
        view: int | None = None,
    ) -> Sample:
        settings = face_settings(self.settings) if self._panorama else self.settings

        def draw_flat(
            camera: Camera, limits: np.ndarray | None, window: Window | None = None
        ) -> tuple[np.ndarray, np.ndarray | None]:
            frame = self.renderer.render_part(
                camera,
                settings,
                instances=instances,
                depth_limits=limits,
                with_depth=with_depth,
                watcher=self.watcher,
                window=window,
                samplings=self._samplings[view],
            ).to_numpy()
            return frame.layers, frame.depths

        if self._panorama:
            layers, distances = draw_panorama(self._panorama, draw_flat, camera, limits)
            return Sample(layers, distances if with_depth else None)
        if self.settings.budget is None or self.window == self._frame:
            return Sample(*draw_flat(camera, limits, self.window))
        # A render region only crops, so it must not have the whole budget to itself.
        inside = slice(None), *self.window
        padded = None
        if limits is not None:
            padded = np.full((len(limits), camera.height, camera.width), np.inf, np.float32)
            padded[inside] = limits
        layers, depths = draw_flat(camera, padded)
        return Sample(layers[inside].copy(), None if depths is None else depths[inside].copy())


def _coloured(instance: Instance, colours: np.ndarray) -> Instance:
    """colours: [N, 3] sRGB, one for each splat."""
    traits = instance.splats.traits._replace(is_fleeting=True)
    splats = instance.splats.replace(sh=dc_from_colour(colours[:, None]), traits=traits)
    return replace(instance, splats=splats, grade=Grade(opacity=instance.grade.opacity))


def _painted(instance: Instance, colour: Rgb | None) -> Instance:
    if colour is None:
        return instance
    return replace(
        instance, grade=Grade(tint=(0, 0, 0), glow=colour, opacity=instance.grade.opacity)
    )
