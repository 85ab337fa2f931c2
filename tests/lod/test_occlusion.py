"""The budget goes to what can be seen, and moves smoothly when that changes."""

import numpy as np
import pytest
from numba.core.caching import NullCache

from support import reference
from support.scenes import affine, axis_camera, plain_splats
from tilesplat.backend import Camera, Crop, Instance, Renderer, Settings
from tilesplat.backend.kernels.jit import kernel
from tilesplat.backend.lod.cluster_errors import share_unhidden
from tilesplat.backend.raster import cutting

BUDGET = 12_000
CAMERA = Camera.look_at((0, 0, -2), (0, 0, 0), 200, 200)


@pytest.fixture(autouse=True)
def small_budgets_too(monkeypatch):
    monkeypatch.setattr(cutting, "_LEAST_BUDGET_TO_SURVEY", 0)
    monkeypatch.setattr(cutting, "_COARSE_SHARE", 0.4)


def speckled_wall(seed):
    """Opaque, from -1 to 1, with detail that merging loses."""
    random = np.random.default_rng(seed)
    x, y = np.mgrid[-1:1:90j, -1:1:90j].reshape(2, -1)
    positions = np.column_stack([x, y, random.normal(0, 0.002, len(x))])
    return plain_splats(positions, (0.022, 0.022, 0.001), random.random((len(x), 3)), 0.95)


FRONT, BACK = speckled_wall(0), speckled_wall(1)
# Each fills the picture, as the front wall does.
ROOMS = [Instance(BACK, affine((1 + 0.4 * n,) * 3, (0, 0, 0.8 * n))) for n in range(1, 6)]


def draw(scene, camera=CAMERA, budget=BUDGET):
    return Renderer("cpu").render(camera, Settings(budget=budget), instances=scene).rgba


def fidelity(scene, camera=CAMERA):
    return reference.psnr(draw(scene, camera), draw(scene, camera, None))


@pytest.mark.parametrize("is_orthographic", [False, True])
def test_rooms_behind_a_wall_take_none_of_its_detail(is_orthographic):
    camera = axis_camera(200, focal=110, orthographic=True, near=-1.0)
    # The budget holds the wall, but not a sixth of the scene each.
    assert fidelity([Instance(FRONT), *ROOMS], camera if is_orthographic else CAMERA) > 50


def test_a_wall_that_is_cropped_away_hides_nothing_from_the_cut():
    right_half = Crop.placed(affine((1, 9, 9), (1, 0, 0)))
    scene = [Instance(FRONT, crops=(right_half,)), *ROOMS]
    left = np.s_[20:180, 20:80]
    assert reference.psnr(draw(scene)[left], draw(scene, budget=None)[left]) > 40


def test_what_a_crop_removes_takes_none_of_the_budget():
    nowhere = Crop.placed(affine(move=(50, 0, 0)))
    removed = [Instance(FRONT, affine(move=(0, 0, -0.1 * n)), crops=(nowhere,)) for n in range(5)]
    assert fidelity([*removed, ROOMS[0]]) > 100


def test_a_room_gains_detail_wherever_a_wall_s_edge_is(monkeypatch):
    shifts = np.linspace(0, 1.5, 16)
    scenes = [[Instance(FRONT, affine(move=(shift, 0, 0))), *ROOMS] for shift in shifts]
    seeing = np.array(list(map(fidelity, scenes)))
    monkeypatch.setattr(cutting, "_LEAST_BUDGET_TO_SURVEY", np.inf)
    assert (seeing > np.array(list(map(fidelity, scenes))) + 10).all()


def test_what_shows_of_a_cluster_changes_with_no_jump_as_an_edge_passes_it(monkeypatch):
    shares = []
    choose_cut = cutting.choose_cut
    speck = np.array([0, 0, 0, 0.01, 0.01, 0.01], np.float32)

    @kernel
    def share(node, lod_view, occlusion):
        return share_unhidden(node, lod_view, occlusion)

    share._cache = NullCache()  # the real one's key knows only the backend's source

    def watched(trees, views, *options):
        if len(views.occlusion.sums):
            shares.append(share(speck, views.table[1], views.occlusion))
        return choose_cut(trees, views, *options)

    monkeypatch.setattr(cutting, "choose_cut", watched)
    wide = Camera.look_at((0, 0, -6), (0, 0, 0), 64, 64)  # so that no cluster leaves the view

    def steps_over(shifts):
        shares.clear()
        for shift in shifts:
            draw([Instance(FRONT, affine(move=(shift, 0, 0))), ROOMS[0]], wide)
        return abs(np.diff(shares))

    steps = steps_over(shifts := np.linspace(0, 1.7, 171))
    assert shares[0] < 0.01 < 0.9 < shares[-1]
    # A jump would be as large in steps that are twenty times finer.
    worst = steps.argmax()
    assert steps_over(np.linspace(*shifts[worst : worst + 2], 21)).max() < steps.max() / 4
