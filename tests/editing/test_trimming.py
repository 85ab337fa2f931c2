"""Which splats add to a shot."""

from dataclasses import replace

import numpy as np
import pytest

from support import reference
from support.scenes import affine, plain_splats, random_splats
from tilesplat.backend import Camera, Cancelled, Instance, PixelFilter, Renderer, Settings, Watcher
from tilesplat.backend.editing.trimming import seen_in
from tilesplat.backend.host.watcher import following
from tilesplat.backend.model.splats import join
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME
from tilesplat.backend.shot import Aperture, Moment, Panorama, Shot, Take

STEPS = np.linspace(-1, 1, 40)
WALL = plain_splats(
    [(x, y, z) for x in STEPS for y in STEPS for z in (-2, -2.01, -2.02)], (0.05, 0.05, 0.001), 1, 1
)
ROOM = random_splats(6000, spread=3.0)
ROOM = ROOM.replace(positions=ROOM.positions * (1, 1, 0.3), scales=ROOM.scales / 4)
SCAN = join([WALL, ROOM]).with_training_pixel()


def shot_from(x, scan=SCAN, target=None, **options):
    camera = Camera.look_at((x, 0, -5), target or (x, 0, 0), 120, 90, 60)
    return Shot([Moment(0, camera, [Instance(scan)])], **options)


def fidelity(shot, seen, settings=None):
    """Of the trimmed scan, with all the shot's blur."""

    def picture(shot):
        take = Take(shot, Renderer("cpu"), settings or Settings(), Watcher())
        return np.mean([sample.layers for sample in take.samples(None)], axis=0)

    instances = [replace(each, splats=SCAN.take(seen)) for each in shot.still.instances]
    trimmed = shot._replace(moments=[shot.still._replace(instances=instances)])
    return reference.psnr(picture(trimmed), picture(shot))


def test_what_is_behind_a_wall_or_out_of_frame_goes_and_no_bit_changes():
    seen = seen_in([shot_from(0)], 0, DEFAULT_RUNTIME)
    x, y, _ = abs(ROOM.positions.T)
    assert not seen[len(WALL) :][(x < 0.9) & (y < 0.9)].any()
    assert seen[len(WALL) :][(x > 2.4) & (y < 2) & (ROOM.opacities > 0.1)].all()
    assert fidelity(shot_from(0), seen) > 200


def test_each_frame_of_a_move_keeps_what_it_uncovers():
    shots = [shot_from(x) for x in np.linspace(0, 3, 7)]
    seen = seen_in(shots, 0, DEFAULT_RUNTIME)
    assert min(fidelity(shot, seen) for shot in shots) > 200
    assert fidelity(shots[-1], seen_in(shots[:1], 0, DEFAULT_RUNTIME)) < 40


@pytest.mark.parametrize("pixel_filter", [PixelFilter(), PixelFilter("blackman_harris", 3)])
@pytest.mark.parametrize("distance", [5, 40])
def test_the_smooth_filter_keeps_its_picture_too(distance, pixel_filter):
    camera = Camera.look_at((0.5, 0, -distance), (0, 0, 0), 120, 90, 60)
    shot = Shot([Moment(0, camera, [Instance(SCAN)])])
    seen = seen_in([shot], 0.05, DEFAULT_RUNTIME)
    assert not seen.all()
    assert fidelity(shot, seen, Settings(filter="smooth", pixel_filter=pixel_filter)) > 80


@pytest.mark.parametrize("change", [{"x": 0.45}, {"x": 0, "target": (0, 0.4, 0)}])
def test_a_margin_allows_for_a_small_move_or_turn(change):
    tight, wide = (seen_in([shot_from(0)], margin, DEFAULT_RUNTIME) for margin in (0, 0.5))
    assert fidelity(shot_from(**change), tight) < 80 < fidelity(shot_from(**change), wide)


@pytest.mark.parametrize(
    "lens",
    [
        {"aperture": Aperture(radius=0.4, focus=5), "blur_samples": 40},
        {"panorama": Panorama("equirectangular", 200, 100, (-np.pi, -np.pi / 2), (6.28, 3.14))},
    ],
    ids=["defocus", "panorama"],
)
def test_any_lens_keeps_its_picture(lens):
    shot = shot_from(0, **lens)
    assert fidelity(shot, seen_in([shot], 0.05, DEFAULT_RUNTIME)) > 60


def test_a_scan_that_moves_is_followed():
    shots = [shot_from(0) for _ in range(2)]
    shots[1].still.instances[0] = Instance(SCAN, affine((-1, 1, -1)))
    assert fidelity(shots[1], seen_in(shots, 0, DEFAULT_RUNTIME)) > 200


def test_it_can_be_cancelled():
    watcher = Watcher(lambda: (watcher.progress or 0) > 0.4)
    with following(watcher), pytest.raises(Cancelled):
        seen_in([shot_from(x) for x in range(5)], 0, DEFAULT_RUNTIME)
