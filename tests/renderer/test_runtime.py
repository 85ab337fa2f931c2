"""The one owner of back ends, trees and threads."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
import pytest

from support import reference
from support.scenes import ROOT, outside_camera, random_splats
from tilesplat.backend import Instance, Renderer, Settings, SplatError, Watcher
from tilesplat.backend.host.errors import DeviceError
from tilesplat.backend.lod import obtain
from tilesplat.backend.renderer import Runtime

SCENE, CAMERA = [Instance(random_splats(3000))], outside_camera()


@pytest.fixture
def runtime():
    threads = set(threading.enumerate())
    yield (runtime := Runtime())
    runtime.close()
    assert set(threading.enumerate()) <= threads


def draw(runtime, settings=None, **options):
    return Renderer("cpu", runtime=runtime).render(CAMERA, settings, instances=SCENE, **options)


def test_renderers_of_one_runtime_share_an_upload_until_it_is_closed(runtime, monkeypatch):
    backend, uploads = runtime.backends.open("cpu"), []
    upload = backend.upload
    monkeypatch.setattr(backend, "upload", lambda *given: uploads.append(1) or upload(*given))
    first = draw(runtime).rgba
    draw(runtime)
    assert len(uploads) == 1
    runtime.close()
    assert np.array_equal(draw(runtime).rgba, first)
    assert len(uploads) == 2


@pytest.mark.parametrize("change", [Runtime.close, Runtime.choose_backends_again])
def test_a_frame_in_flight_lands_whatever_happens_to_its_runtime(change, runtime):
    in_flight, go_on = threading.Event(), threading.Event()
    draw(runtime)

    def pause():
        in_flight.set()
        return not go_on.wait(60)

    with ThreadPoolExecutor() as threads:
        frame = threads.submit(draw, runtime, watcher=Watcher(pause))
        assert in_flight.wait(60)
        changing = threads.submit(change, runtime)
        has_waited = not wait([changing], 0.3).done
        go_on.set()
    changing.result()
    assert has_waited == (change is Runtime.close)
    assert reference.psnr(frame.result().rgba, reference.draw(SCENE, CAMERA)) > 70


def test_closing_again_and_again_under_several_drawing_threads(runtime):
    settings = Settings(budget=1000)
    wanted = draw(runtime, settings).rgba
    with ThreadPoolExecutor(3) as threads:
        frames = [threads.submit(draw, runtime, settings) for _ in range(60)]
        while wait(frames, 0.002).not_done:
            runtime.close()
    assert all(np.array_equal(frame.result().rgba, wanted) for frame in frames)


@pytest.mark.falls_back
def test_a_bug_in_building_a_tree_is_told_once_and_costs_no_redraw(runtime, monkeypatch, caplog):
    settings = Settings(budget=1000)
    with monkeypatch.context() as patch:
        patch.setattr(obtain, "build_tree", lambda *_, **__: 1 / 0)
        with pytest.raises(SplatError, match="ZeroDivisionError"):
            draw(runtime, settings)
        for _ in range(3):
            assert draw(runtime, settings, waits_for_trees=False).splats_drawn == 1000
    assert "ZeroDivisionError" in runtime.trees.state_of(SCENE[0].splats)
    assert len(caplog.records) == 1
    assert runtime.trees.wait_for(SCENE[0].splats, Watcher()).count == 3000


@pytest.mark.falls_back
def test_shared_renderers_fall_back_together_and_a_scripts_own_starts_afresh(
    runtime, monkeypatch, caplog
):
    def fail(_job):
        raise DeviceError("It is full")

    monkeypatch.setattr(runtime.backends.open("torch"), "draw", fail)
    for _ in range(3):
        Renderer("torch", is_shared=True, runtime=runtime).render(CAMERA, instances=SCENE)
    assert caplog.messages == ["Tilesplat: It is full. Using the CPU instead"]
    assert Renderer("torch", is_shared=True, runtime=runtime).backend == "cpu"
    assert Renderer("torch", runtime=runtime).backend == "torch"


@pytest.mark.slow
def test_after_warming_up_no_frame_has_a_kernel_left_to_load():
    script = """
import gc, threading
import numba, numpy as np
from support.scenes import outside_camera, random_splats
from tilesplat.backend import Instance, Renderer, Settings
from tilesplat.backend.renderer import Runtime

def loaded():
    kernels = [each for each in gc.get_objects() if type(each) is numba.core.registry.CPUDispatcher]
    return sum(len(kernel.overloads) for kernel in kernels)

runtime = Runtime()
runtime.warm_up("cpu")
next(each for each in threading.enumerate() if each.name == "tilesplat-warm-up").join()
before, renderer = loaded(), Renderer("cpu", runtime=runtime)
scene, camera = [Instance(random_splats(30_000))] * 30, outside_camera()
renderer.render(camera, instances=scene, depth_limits=np.ones((2, 53, 75)), with_depth=True)
renderer.render(camera, Settings(budget=200_000), instances=scene)
renderer.render_packed(camera, Settings(), instances=scene)
assert loaded() == before > 0
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT / "tests")


def test_numpys_generators_are_loaded_before_any_thread_of_ours_can_import_numba():
    script = """if True:
        import sys
        from tilesplat.backend.renderer import Runtime
        assert "numpy.random.bit_generator" in sys.modules and "numba" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True)
