"""The renderer's contract: what is shared, what is owned, and what is refused."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from support.scenes import affine, axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Camera, Instance, Renderer, Settings, SplatError, Splats
from tilesplat.backend.host.watcher import Watcher
from tilesplat.backend.raster.cpu.backend import CpuBackend


def test_a_scan_is_uploaded_once_for_all_duplicates_renderers_and_frames(backend, monkeypatch):
    uploads, upload = [], backend.upload
    monkeypatch.setattr(backend, "upload", lambda *given: uploads.append(1) or upload(*given))
    splats = random_splats()
    for step in range(3):
        renderer = Renderer(backend)
        renderer.add(splats)
        renderer.add(splats, affine(move=(step, 0, 0)))
        renderer.render(outside_camera())
    assert len(uploads) == 1


def test_an_upload_is_freed_with_its_splats(backend):
    splats = random_splats()
    Renderer(backend).render(outside_camera(), instances=[Instance(splats)])
    stored = backend.uploaded(splats, Watcher())
    watched = weakref.ref(getattr(stored, "words", stored))
    del splats, stored
    gc.collect()
    assert watched() is None


def test_frames_drawn_at_once_have_the_bits_of_frames_drawn_alone(backend):
    renderer = Renderer(backend)
    renderer.add(random_splats(3000))
    cameras = [Camera.look_at((step, -1, -3), (0, 0, 0), 48, 32) for step in range(4)]
    alone = [renderer.render(camera).to_numpy().rgba.copy() for camera in cameras]
    with ThreadPoolExecutor(4) as pool:
        frames = list(pool.map(renderer.render, cameras * 3))
    for frame, camera, expected in zip(frames, cameras * 3, alone * 3, strict=True):
        assert frame.camera is camera
        assert np.array_equal(frame.to_numpy().rgba, expected)


def test_the_cpus_bits_depend_on_neither_threads_nor_tile_size():
    scene = [Instance(random_splats(40_000))]
    first, *others = (
        Renderer(CpuBackend(threads)).render(outside_camera(), Settings(3, size), instances=scene)
        for threads, size in [(1, 32), (3, 8), (2, 16), (5, 64)]
    )
    assert all(np.array_equal(first.rgba, other.rgba) for other in others)


def test_splats_never_change():
    positions = np.zeros((1, 3), np.float32)
    splats = plain_splats(positions)
    positions += 1
    assert not splats.positions.any()
    with pytest.raises(ValueError, match="read-only"):
        splats.positions[0] = 1


def test_numpy_numbers_are_as_good_as_pythons(backend):
    camera = axis_camera(np.int64(9), focal=np.float32(10), orthographic=np.False_)
    settings = Settings(np.int64(1), np.int64(8), np.int64(1))
    scene = [Instance(plain_splats([(0, 0, 5), (0, 0, 6)]))]
    assert Renderer(backend).render(camera, settings, instances=scene).splats_drawn == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Renderer("metal"), "one of cuda, gpu, cpu, torch"),
        (lambda: Settings(sh_degree=4), "0 to 3"),
        (lambda: Settings(tile_size=12), "tile size"),
        (lambda: Settings(budget=-1), "budget"),
        (lambda: axis_camera(0), "pixels on each side"),
        (lambda: axis_camera(near=0), "near plane"),
        (lambda: axis_camera(focal=np.nan), "focal"),
        (lambda: Camera.look_at((0, 0, 0), (0, 1, 0), 9, 9), "along its up"),
        (lambda: Renderer("cpu").add(random_splats(), np.eye(3)), "4 x 4"),
        (lambda: Renderer("cpu").render(axis_camera(), depth_limits=np.ones((9, 8))), "9 columns"),
        (lambda: Splats([[0] * 3], [[1] * 3], [[1] * 4], [1], np.ones((1, 2, 3))), "shape"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(call, cause):
    with pytest.raises(SplatError, match=cause):
        call()


@pytest.mark.parametrize("orthographic", [False, True])
def test_a_camera_from_opengl_matrices_sees_the_same_frustum(orthographic):
    left, right, bottom, top, near, far = -1, 3, -2, 1, 2, 10
    w, h, d = right - left, top - bottom, far - near
    x, y, z = (right + left) / w, (top + bottom) / h, (far + near) / d
    projection = (
        [[2 / w, 0, 0, -x], [0, 2 / h, 0, -y], [0, 0, -2 / d, -z], [0, 0, 0, 1]]
        if orthographic
        else [[4 / w, 0, x, 0], [0, 4 / h, y, 0], [0, 0, -z, -4 * far / d], [0, 0, -1, 0]]
    )
    camera = Camera.from_opengl(np.eye(4), projection, 400, 300)
    focal = 100 if orthographic else 200
    found = camera.fx, camera.fy, camera.cx, camera.cy, camera.near, camera.far
    assert found == pytest.approx((focal, focal, 100, 100, near, far))
    assert camera.orthographic == orthographic
    assert (camera.world_to_camera @ (1, 2, -3, 1)).tolist() == [1, -2, 3, 1]
