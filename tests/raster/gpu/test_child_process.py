"""The process that holds the card: how it starts, and that it never outlives its parent."""

import mmap
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import psutil
import pytest

from support import reference
from support.scenes import axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Cancelled, Instance, Renderer, Settings, Watcher
from tilesplat.backend.raster.gpu.lender import Lender
from tilesplat.backend.raster.gpu.mailbox import MAILBOX_BYTES, TRANSIT_BYTES

pytestmark = pytest.mark.gpu
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it stops a process with a signal")
SCENE = [Instance(random_splats())]
# With no guard, as users write them.
SCRIPT = """
import sys
print("the script runs", flush=True)
from tilesplat.backend import Camera, Renderer
from tilesplat.backend.model.sample import sample_scan
renderer = Renderer("gpu")
renderer.add(sample_scan())
frame = renderer.render(Camera.look_at((0, -1, -4), (0, 0, 0), 32, 32))
print(frame.stats.backend, sorted({"torch", "wgpu"} & set(sys.modules)), flush=True)
input()
"""


def shared_memory():
    return set(Path("/dev/shm").glob("*"))


@pytest.mark.usefixtures("gpu_backend")
@pytest.mark.parametrize("end", ["exits", "is killed"])
@pytest.mark.slow
def test_nothing_outlives_a_script_which_runs_once_and_loads_no_torch(end, tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "cwd").mkdir()
    (tmp_path / "cwd" / "wgpu.py").write_text("raise SystemExit('a file beside a .blend was run')")
    before, pipes = shared_memory(), dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, tmp_path / "script.py"]
    with subprocess.Popen(command, text=True, cwd=tmp_path / "cwd", **pipes) as script:
        assert [script.stdout.readline() for _ in range(2)] == ["the script runs\n", "gpu []\n"]
        (child,) = psutil.Process(script.pid).children(recursive=True)
        if end == "is killed":
            script.kill()
        assert script.communicate("\n", timeout=60) == ("", "")
    psutil.wait_procs([child], timeout=10)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
    assert shared_memory() <= before


def test_closing_ends_the_process_and_its_threads_and_the_next_frame_starts_another(gpu_backend):
    first = Renderer(gpu_backend).render(outside_camera(), instances=SCENE).rgba
    pid = gpu_backend._connection.device.process.pid
    gpu_backend.close()
    assert not psutil.pid_exists(pid)
    assert "tilesplat-gpu" not in [each.name for each in threading.enumerate()]
    assert np.array_equal(
        Renderer(gpu_backend).render(outside_camera(), instances=SCENE).rgba, first
    )


@posix_only
def test_a_frame_is_cancelled_while_the_card_is_busy_and_the_next_is_right(gpu_backend):
    renderer = Renderer(gpu_backend)
    renderer.render(outside_camera(), instances=SCENE)
    pid, looks = gpu_backend._connection.device.process.pid, iter(range(10**6))
    os.kill(pid, signal.SIGSTOP)
    try:
        for _ in range(2):  # the second waits for the first one's answer
            with pytest.raises(Cancelled):
                watcher = Watcher(lambda: next(looks) % 5 == 4)
                renderer.render(axis_camera(64), instances=SCENE, watcher=watcher)
    finally:
        os.kill(pid, signal.SIGCONT)
    picture = renderer.render(outside_camera(), instances=SCENE).rgba
    assert reference.psnr(picture, reference.draw(SCENE, outside_camera())) > 70
    assert gpu_backend._connection.device.process.pid == pid


def test_a_picture_larger_than_the_shared_memory_comes_back_whole(gpu_backend):
    camera = axis_camera(1300, 900, focal=1, orthographic=True)
    scene = [Instance(plain_splats([(-600, -400, 1), (0, 0, 2), (640, 440, 3)], 30))]
    options = {"instances": scene, "with_depth": True}
    options["depth_limits"] = np.arange(1.5, 5)[:, None, None] * np.ones((900, 1300))
    frame, expected = (Renderer(each).render(camera, **options) for each in (gpu_backend, "cpu"))
    assert frame.layers.nbytes > TRANSIT_BYTES
    assert reference.psnr(frame.layers, expected.layers) > 90
    assert frame.depths[:, -9, -9] == pytest.approx([np.inf, np.inf, 3, 3], abs=1e-4)


def test_a_viewports_frame_is_one_round_trip_in_which_this_process_copies_no_picture(
    gpu_backend, monkeypatch
):
    renderer, camera = Renderer(gpu_backend), outside_camera(640, 480)

    def draw(limits, depth):
        limits[:] = depth
        return renderer.render_packed(camera, Settings(), instances=SCENE, depth_limits=limits)

    expected = [draw(np.empty((480, 640), np.float32), depth).pixels.copy() for depth in (3, 4)]
    device, sent, copied = gpu_backend._connection.device, [], []
    send, copy = device.process.send, device._copy
    monkeypatch.setattr(device.process, "send", lambda message: sent.append(send(message)))
    monkeypatch.setattr(device, "_copy", lambda a, b: (copied.append(len(a)), copy(a, b)))
    frames = [draw(renderer.empty_depth_limits((480, 640)), depth) for depth in (3, 4)]
    assert (len(sent), sum(copied) < 10_000) == (2, True)
    gpu_backend.close()  # the pictures outlive the process that drew them
    assert not np.array_equal(*expected)
    assert np.array_equal([frame.pixels for frame in frames], expected)


def test_a_lent_array_is_lent_again_only_when_no_view_of_it_is_left():
    lender = Lender(mmap.mmap(-1, MAILBOX_BYTES))
    third = (MAILBOX_BYTES - TRANSIT_BYTES) // 12
    views = [lender.floats(third).reshape(-1, 2).view(np.uint8)[5:] for _ in range(3)]
    assert lender.floats(1) is None
    place = lender.place_of(views.pop(1)) - 40
    assert lender.floats(third + 1) is None
    assert lender.place_of(lender.floats(third)) == place
    assert lender.place_of(np.empty(9)) is None


def test_a_viewport_still_gets_pictures_when_all_the_shared_memory_is_lent(gpu_backend):
    def draw():
        return Renderer(gpu_backend).render_packed(outside_camera(), Settings(), instances=SCENE)

    first = draw()
    lender = gpu_backend._connection.device._lender
    loans = [loan for bits in range(27, 3, -1) if (loan := lender.floats(1 << bits)) is not None]
    assert len(loans) > 1
    second = draw()
    assert lender.place_of(second.pixels) is None
    assert np.array_equal(second.pixels, first.pixels)


def test_a_scan_that_is_collected_on_the_thread_that_reads_replies_blocks_nothing(
    gpu_backend, monkeypatch
):
    renderer, scenes = Renderer(gpu_backend), [[Instance(random_splats(seed=5))]]
    renderer.render(outside_camera(), instances=scenes[0])
    load, is_collected = pickle.load, threading.Event()

    def collect_and_load(file):
        is_idle.wait(60)
        scenes.clear()
        is_collected.set()
        return load(file)

    is_idle = threading.Event()
    monkeypatch.setattr(pickle, "load", collect_and_load)
    renderer.render(outside_camera(), instances=scenes[0])
    is_idle.set()
    assert is_collected.wait(20)
    assert renderer.render(outside_camera(), instances=SCENE).stats.backend == "gpu"
