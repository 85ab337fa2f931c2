"""Levels of detail: the tree, the cut, the cache, linked scans and simplifying."""

import gc
import shutil
import threading
import weakref
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from support import reference
from support.scenes import (
    BLUE,
    C0,
    RED,
    affine,
    axis_camera,
    capture,
    capture_path,
    needs_scans,
    outside_camera,
    plain_splats,
    random_splats,
    standard_view,
)
from tilesplat.backend import (
    Camera,
    Cancelled,
    Instance,
    Renderer,
    Settings,
    SplatError,
    Watcher,
    link_splats,
    read_splats,
    write_splats,
)
from tilesplat.backend.formats import pieces, read_or_link, read_pieces
from tilesplat.backend.lod import obtain, store
from tilesplat.backend.lod.simplify import simplified
from tilesplat.backend.model.splats import join
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME
from tilesplat.cli import main

pytestmark = pytest.mark.usefixtures("empty_cache")


def carpet(side=64, seed=0, degree=0):
    """A square from -1 to 1 that faces -Z, of small splats whose colour changes slowly."""
    random = np.random.default_rng(seed)
    places = random.uniform(-1, 1, (side * side, 3)) * (1, 1, 0.002)
    colours = 0.5 + 0.4 * np.sin(places[:, :2] @ random.normal(0, 3, (2, 3)))
    splats = plain_splats(places, np.array([1.5, 1.5, 0.1]) / side, colours, 0.6)
    gloss = np.broadcast_to(
        random.normal(0, 0.1, ((degree + 1) ** 2 - 1, 3)), (len(splats), (degree + 1) ** 2 - 1, 3)
    )
    return splats.replace(sh=np.concatenate([splats.sh, gloss], axis=1))


def facing(distance=2.5, size=64):
    return Camera.look_at((0, 0, -distance), (0, 0, 0), size, size)


def draw(scans, camera, backend="cpu", **settings):
    instances = [s if isinstance(s, Instance) else Instance(s) for s in scans]
    return Renderer(backend).render(camera, Settings(**settings), instances=instances).to_numpy()


def cached_trees():
    return sorted(store.tree_folder().glob("*.tree"))


CARPET = carpet(degree=1)


def test_a_merged_splat_has_the_mean_the_covariance_the_coverage_and_the_sh_of_its_pair():
    pair = plain_splats([(-0.1, 0, 0), (0.1, 0, 0)], 0.2, [RED, BLUE], [0.003, 0.001])
    gloss = np.array([np.full((3, 3), 0.4), np.full((3, 3), -0.4)])
    one = simplified(pair.replace(sh=np.concatenate([pair.sh, gloss], axis=1)), 1)
    # The weights are 3/4 and 1/4, so the distance of 0.2 adds 3/16 of its square.
    long = 0.04 + 3 / 16 * 0.04
    assert one.positions[0] == pytest.approx([-0.05, 0, 0], abs=1e-6)
    assert reference.covariances(one)[0] == pytest.approx(np.diag([long, 0.04, 0.04]), abs=1e-6)
    assert 0.5 + C0 * one.sh[0, 0] == pytest.approx([0.75, 0, 0.25], abs=1e-5)
    assert one.sh[0, 1:] == pytest.approx(0.2, abs=1e-3)
    growth = np.sqrt((2 * long * 0.04 + 0.04**2) / (3 * 0.04**2))  # of the mean area
    assert one.opacities[0] == pytest.approx(0.004 / growth, rel=0.01)


def test_splats_of_like_colour_merge_before_nearer_ones_that_differ():
    row = plain_splats([(x, 0, 0) for x in (0, 0.01, 0.04, 0.05)], 0.1, [RED, BLUE, RED, BLUE])
    colours = sorted((0.5 + C0 * simplified(row, 2).sh[:, 0]).round(3).tolist())
    assert colours == [list(BLUE), list(RED)]


def test_every_back_end_draws_the_same_cut_close_to_the_whole_scan(backend):
    scans = [Instance(CARPET), Instance(CARPET, affine((0.5, 0.5, 0.5), (0.5, 0, -0.3)))]
    frame = draw(scans, facing(), backend, budget=2000)
    assert 1500 < frame.splats_drawn <= 2000
    assert reference.psnr(frame.rgba, draw(scans, facing(), budget=2000).rgba) > 70
    assert reference.psnr(frame.rgba, reference.draw(scans, facing())) > 30
    # A view that comes back finds some clusters still on the device, and others replaced.
    for x in 0.9, -0.9:
        draw(scans, Camera.look_at((x, 0, -0.7), (x, 0, 0), 24, 24), backend, budget=2000)
    assert np.array_equal(draw(scans, facing(), backend, budget=2000).rgba, frame.rgba)


@pytest.mark.parametrize("budget", [0, 1, 63, 64, 65, 200, 1000, 4095, 8191])
def test_a_budget_is_never_passed(budget):
    frame = draw([CARPET, carpet(seed=1), random_splats(40)], facing(), budget=budget)
    assert budget // 2 <= frame.splats_drawn <= budget
    assert frame.rgba.any() == (budget > 0)


def test_a_budget_that_holds_what_is_in_view_gives_the_exact_picture():
    behind = Instance(CARPET, affine(move=(0, 0, -9)))
    for scans in [CARPET], [CARPET, behind]:
        assert np.array_equal(draw(scans, facing(), budget=5000).rgba, draw(scans, facing()).rgba)


def test_near_splats_are_whole_and_far_ones_merged():
    near, far = (Instance(CARPET, affine(move=move)) for move in [(-1.1, 0, 3), (21, 0, 60)])
    camera = axis_camera(96, 64, focal=60)
    cut, whole = (draw([near, far], camera, budget=budget).rgba for budget in (5000, None))
    assert np.array_equal(cut[:, :56], whole[:, :56])
    assert cut[:, 56:].sum() == pytest.approx(whole[:, 56:].sum(), rel=0.15)
    levels = draw([near, far], camera, budget=5000, shows_levels=True).rgba
    assert np.ptp(levels[32, 26, :3]) < 1e-4 < 0.1 < np.ptp(levels[32, 69, :3])


def test_detail_follows_the_screen():
    counts = [draw([CARPET], facing(distance), detail=1).splats_drawn for distance in (4, 8, 16)]
    # Twice as far, a quarter of the pixels; the levels go in halves.
    assert all(2 <= a / b <= 8 for a, b in zip(counts, counts[1:], strict=False))  # noqa: RUF007


@pytest.mark.parametrize("setting", [{"budget": 1500}, {"detail": 3}])
def test_a_slow_dolly_has_no_jump(setting):
    """Against how much the levels differ, which is what a switch between them would show."""
    splats = carpet(80).replace(sh=np.random.default_rng(0).normal(0, 1, (6400, 1, 3)))
    errors = []
    for step in range(500):
        camera = Camera.look_at((0, -1.6 + step / 2000, -1.3), (0, step / 2000, 0), 96, 96, 75)
        errors.append(draw([splats], camera, **setting).rgba - draw([splats], camera).rgba)
    steps = abs(np.diff(errors, axis=0)).max(axis=(1, 2, 3))
    assert steps.max() < 0.4 * abs(np.array(errors)).max()


def test_duplicates_share_one_tree_which_goes_with_the_scan(monkeypatch):
    built, build = [], obtain.build_tree
    monkeypatch.setattr(obtain, "build_tree", lambda *a, **k: built.append(1) or build(*a, **k))
    splats = carpet()
    draw([Instance(splats, affine(move=(x, 0, 0))) for x in (0, 1, 2)], facing(), budget=500)
    tree = weakref.ref(DEFAULT_RUNTIME.trees.wait_for(splats, Watcher()))
    del splats
    gc.collect()
    assert (len(built), tree()) == (1, None)


@pytest.mark.parametrize(
    "splats",
    [
        plain_splats(np.zeros((500, 3)), 0.1, RED, 0.1),
        join([CARPET, plain_splats((0, 0, 1e4), 0.01)]),
        join([CARPET, plain_splats((1e30, 0, 0), 1e30, opacities=0)]),
        plain_splats(CARPET.positions, 0, RED, 0.1),
    ],
    ids=["at one point", "one 10 km away", "one damaged", "of no size"],
)
def test_odd_scans_keep_their_picture(splats):
    cut = draw([splats], facing(), budget=len(splats) // 2).rgba
    assert reference.psnr(cut, reference.draw([Instance(splats)], facing())) > 25


class TestCache:
    LARGE = carpet(200)

    def picture(self):
        return draw([self.LARGE.replace()], facing(), budget=3000).rgba

    def test_a_tree_is_found_by_content(self, monkeypatch):
        first = self.picture()
        monkeypatch.setattr(obtain, "build_tree", None)
        assert np.array_equal(self.picture(), first)

    @pytest.mark.parametrize("damage", ["flipped", "cut", "emptied", "deleted"])
    def test_a_damaged_one_is_built_again(self, damage):
        first = self.picture()
        (path,) = cached_trees()
        data = path.read_bytes()
        path.unlink()
        damaged = {"flipped": data[:999] + b"?" + data[1000:], "cut": data[:-70], "emptied": b""}
        if damage in damaged:
            path.write_bytes(damaged[damage])
        assert np.array_equal(self.picture(), first)
        assert path.read_bytes() == data

    def test_the_least_recently_used_one_goes(self, monkeypatch):
        self.picture()
        (kept,) = cached_trees()
        monkeypatch.setattr(store, "MAX_BYTES", 2.5 * kept.stat().st_size)
        for seed in 1, 2, 3:
            draw([carpet(200, seed)], facing(), budget=100)
            self.picture()
        assert len(cached_trees()) == 2
        assert kept.exists()

    @pytest.mark.parametrize("fault", ["full", "unwritable"])
    def test_a_cache_with_no_room_gives_the_same_picture(self, fault, monkeypatch, tmp_path):
        write_splats(tmp_path / "a.ply", self.LARGE)

        def pictures():
            return self.picture(), draw([link_splats(tmp_path / "a.ply")], facing()).rgba

        with monkeypatch.context() as patch:
            if fault == "full":
                patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
            else:
                patch.setenv("TILESPLAT_CACHE", str(tmp_path / "a.ply" / "cache"))
            without_cache = pictures()
            patch.setattr(obtain, "fits_in_memory", lambda _: False)
            with pytest.raises(SplatError, match=r"a\.ply needs .* GB in .* Free some space"):
                pictures()
        assert not cached_trees()
        assert np.array_equal(pictures(), without_cache)

    def test_a_tree_is_mapped_read_only_or_else_read_and_never_built_again(self, monkeypatch):
        first, modes = self.picture(), []

        def refuse(file, dtype, mode, shape):
            modes.append(mode)
            raise OSError("The paging file is too small for this operation to complete")

        monkeypatch.setattr(np, "memmap", refuse)
        monkeypatch.setattr(obtain, "build_tree", None)
        assert np.array_equal(self.picture(), first)
        assert modes == ["r"]


def test_a_scan_is_drawn_while_its_tree_is_built_and_a_build_can_be_cancelled(monkeypatch):
    started, build = threading.Event(), obtain.build_tree

    def stuck(*_, watcher):
        while True:
            watcher.report("Building", 0.5)
            started.set()

    monkeypatch.setattr(obtain, "build_tree", stuck)
    scans, settings = [Instance(splats := carpet())], Settings(budget=900)
    frame = Renderer("cpu").render(facing(), settings, instances=scans, waits_for_trees=False)
    assert started.wait(60)
    assert (frame.splats_drawn, DEFAULT_RUNTIME.trees.activity) == (900, "Building: 50%")
    watcher = Watcher(lambda: watcher.task == "Building")
    with pytest.raises(Cancelled):
        Renderer("cpu").render(facing(), settings, instances=scans, watcher=watcher)
    DEFAULT_RUNTIME.trees.close()
    monkeypatch.setattr(obtain, "build_tree", build)
    assert DEFAULT_RUNTIME.trees.wait_for(splats, Watcher()).count == len(splats)


class TestLinked:
    @pytest.fixture(autouse=True)
    def small_pieces(self, monkeypatch):
        monkeypatch.setattr(pieces, "PIECE", 1 << 13)
        monkeypatch.setattr(pieces, "STAND_IN", 500)

    @pytest.mark.parametrize("ending", [".ply", ".compressed.ply", ".splat", ".spz", ".sog"])
    def test_it_draws_as_the_file_does(self, ending, tmp_path):
        write_splats(path := tmp_path / f"scan{ending}", carpet(200, degree=ending != ".sog"))
        linked, whole = link_splats(path), read_splats(path)
        assert len(linked) < 600
        assert len(list(read_pieces(path).parts)) == (1 if ending in {".spz", ".sog"} else 5)
        for budget in None, 5000:
            frames = [draw([scan], facing(), budget=budget) for scan in (linked, whole)]
            assert np.array_equal(*(frame.rgba for frame in frames))
            assert frames[0].stats.splats["all"] == 40_000

    @pytest.mark.parametrize("has_coarse_files", [True, False])
    def test_a_file_s_own_coarse_level_shows_until_the_tree_is_built(
        self, tmp_path, monkeypatch, has_coarse_files
    ):
        write_splats(path := tmp_path / "lod-meta.json", carpet(70))
        whole, coarse = read_splats(path), read_splats(tmp_path / "2_0")
        if not has_coarse_files:
            shutil.rmtree(tmp_path / "2_0")
        linked, may_build = link_splats(path), threading.Event()
        build = obtain.obtain_tree
        monkeypatch.setattr(obtain, "obtain_tree", lambda *each: may_build.wait() and build(*each))

        def at_once():
            options = {"instances": [Instance(linked)], "waits_for_trees": False}
            return Renderer("cpu").render(facing(), **options).rgba

        try:
            with suppress(SplatError):
                DEFAULT_RUNTIME.coarse_levels.wait_for(linked, Watcher())
            if has_coarse_files:
                assert np.array_equal(at_once(), draw([coarse], facing()).rgba)
            else:
                assert at_once()[32, 32, 3] > 0  # its stand-in
        finally:
            may_build.set()
        DEFAULT_RUNTIME.trees.wait_for(linked, Watcher())
        assert reference.psnr(at_once(), draw([whole], facing()).rgba) > 80
        assert DEFAULT_RUNTIME.coarse_levels.state_of(linked) is None

    def test_a_device_holds_only_what_the_view_needs(self, tmp_path):
        write_splats(tmp_path / "a.ply", carpet(300))
        frame = draw([link_splats(tmp_path / "a.ply")], facing(), "torch", budget=3000)
        assert frame.stats.scan_bytes < 56 * 90_000 / 10

    def test_a_changed_file_is_read_again_and_a_missing_one_is_named(self, tmp_path):
        for seed in 0, 1:
            write_splats(path := tmp_path / "street.ply", splats := carpet(seed=seed))
            picture = draw([link_splats(path)], facing()).rgba
            assert reference.psnr(picture, draw([splats], facing()).rgba) > 80
        linked = link_splats(path)
        path.unlink()
        shutil.rmtree(store.tree_folder())
        with pytest.raises(SplatError, match=r"street\.ply"):
            draw([linked], facing())

    def test_its_stand_in_is_never_written_in_its_place(self, tmp_path):
        write_splats(tmp_path / "a.ply", CARPET)
        with pytest.raises(SplatError, match="Simplify"):
            write_splats(tmp_path / "b.ply", link_splats(tmp_path / "a.ply"))
        assert len(simplified(link_splats(tmp_path / "a.ply"), 10**6)) == len(CARPET)


@pytest.mark.slow
def test_what_memory_cannot_hold_is_refused_with_its_size_or_linked(monkeypatch, tmp_path):
    write_splats(path := tmp_path / "a.splat", carpet(1100))
    linked = link_splats(path)
    DEFAULT_RUNTIME.trees.wait_for(linked, Watcher())
    memory = SimpleNamespace(total=1.2e8, available=1.2e8, wired=0)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    with pytest.raises(SplatError, match=r"1,210,000 splats would need 0\.1 GB"):
        read_splats(path)
    assert len(read_or_link(path)) < 60_000
    with pytest.raises(SplatError, match=r"would need 0\.[23] GB.*Set LOD to Budget"):
        draw([linked] * 3, facing())
    assert draw([linked] * 3, facing(), budget=9000).splats_drawn > 8000


@pytest.mark.parametrize("count", [1, 2, 63, 64, 65, 1000, 4095])
def test_simplify_gives_exactly_that_many_and_no_opacity_above_one(count):
    fewer = simplified(CARPET.take(slice(4096 - count % 7 * (count < 4000))), count)
    assert (len(fewer), fewer.sh_degree) == (count, 1)
    assert fewer.opacities.max() <= 1


@needs_scans
@pytest.mark.parametrize(("name", "least"), [("plant", (43, 36.8)), ("playbot", (32.5, 28.7))])
def test_a_capture_at_a_quarter_and_a_tenth(name, least):
    splats, camera = capture(name), standard_view(name, 1280, 720)
    whole = draw([splats], camera).rgba[..., :3]
    for share, decibels in zip((4, 10), least, strict=True):
        picture = draw([splats], camera, budget=len(splats) // share).rgba[..., :3]
        assert reference.psnr(picture, whole) > decibels
        assert picture.mean() == pytest.approx(whole.mean(), rel=0.02)


@needs_scans
def test_convert_writes_a_merged_scan_that_beats_splat_transforms(tmp_path, capsys):
    output = tmp_path / "small.spz"
    assert main(["convert", str(capture_path("plant")), str(output), "--splats", "11364"]) == 0
    camera, small = standard_view("plant", 1280, 720), read_splats(output)
    pictures = [draw([each], camera).rgba[..., :3] for each in (small, capture("plant"))]
    assert len(small) == 11364
    assert reference.psnr(*pictures) > 35.8
    assert main(["convert", str(output), str(output), "--splats", "0"]) == 1
    assert "0 splats" in capsys.readouterr().err


def test_an_orthographic_view_has_levels_too():
    camera = replace(outside_camera(), orthographic=True, fx=20, fy=20, near=-9)
    cut = draw([CARPET], camera, budget=1000).rgba
    assert reference.psnr(cut, reference.draw([Instance(CARPET)], camera)) > 30
