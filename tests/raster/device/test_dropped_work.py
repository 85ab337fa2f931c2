"""Whatever part of a frame a driver drops or never ends, no earlier picture passes for it."""

import ctypes
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from support import reference
from support.scenes import axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Instance, Renderer, Settings, Watcher
from tilesplat.backend.host.errors import DeviceError
from tilesplat.backend.raster.cuda import device as cuda_device
from tilesplat.backend.raster.device.backend import DeviceBackend
from tilesplat.backend.raster.device.device import Launch
from tilesplat.backend.raster.device.kernels import SIGNATURES
from tilesplat.backend.renderer.jobs import make_job

pytestmark = pytest.mark.slow
CUDA_ERROR_NOT_READY, CUDA_ERROR_ILLEGAL_ADDRESS = 600, 700


def job_for_every_kernel():
    """Of a new scan in one crowded tile, under a budget and with depth limits."""
    places = np.random.default_rng(0).uniform(1, 9, (9000, 3))
    return make_job(
        [Instance(plain_splats(places, 0.01, opacities=0.02))],
        axis_camera(32, focal=1, orthographic=True),
        Settings(),
        default_tile_size=32,
        find_tree=lambda _: None,
        depth_limits=np.full((32, 32), 8),
        with_depth=True,
        watcher=Watcher(),
    )


# Not on CUDA, which drops nothing, and would let the later kernels write out of bounds.
@pytest.mark.gpu
@pytest.mark.parametrize("kernel", SIGNATURES)
def test_one_group_of_any_kernel_that_did_not_run_is_noticed(gpu_backend, kernel, monkeypatch):
    budget = 8000 if kernel == "select_budget" else None
    for _ in range(2):  # the first finds the room that it needs
        gpu_backend.draw_packed(replace(job_for_every_kernel(), budget=budget), None)
    device = gpu_backend._connection.device
    run = device.run

    def run_all_but_one(steps):
        ours = [type(step) is Launch and step.kernel.name == kernel for step in steps]
        cut = [
            s._replace(groups=s.groups - 1) if own else s
            for s, own in zip(steps, ours, strict=True)
        ]
        run(tuple(step for step in cut if getattr(step, "groups", 1)))

    monkeypatch.setattr(device, "run", run_all_but_one)
    with pytest.raises(DeviceError, match="dropped part of a frame"):
        gpu_backend.draw_packed(replace(job_for_every_kernel(), budget=budget), None)


@pytest.mark.gpu
@pytest.mark.usefixtures("gpu_backend")
def test_a_copy_from_the_card_that_was_dropped_is_noticed():
    script = """if True:
        from tilesplat.backend.raster.gpu import adapters, mapping, readback
        device = adapters.ranked_adapters()[0].request_device_sync()
        mapping.stop_polling_thread(device)
        source = device.create_buffer_with_data(data=b"1234", usage="COPY_SRC")
        reader, target = readback.Readback(device), bytearray(4)
        for _ in range(2):
            reader.read([readback.Read(source, 0, memoryview(target))])
            print(target.decode())
            device.queue.submit = lambda _, submit=device.queue.submit: submit([])
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, "dropped part of a frame" in done.stderr) == ("1234\n", True)


@pytest.mark.gpu
@pytest.mark.usefixtures("gpu_backend")
def test_launches_on_metal_are_bounded_at_a_quarter_of_the_area():
    from tilesplat.backend.raster.gpu.device import WgpuDevice

    def open_metal():
        device = WgpuDevice()
        device.needs_short_launches = True
        return device

    backend = DeviceBackend("gpu", open_metal)
    backend.close()
    assert (backend.max_area, backend.max_pairs) == (2**30, 2**24)


@pytest.mark.falls_back
@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (CUDA_ERROR_NOT_READY, "has stopped answering. Using"),
        (CUDA_ERROR_ILLEGAL_ADDRESS, "ILLEGAL_ADDRESS. Restart Blender before Cycles"),
    ],
)
def test_a_cuda_kernel_that_hangs_or_faults_costs_one_message(status, cause, monkeypatch, caplog):
    from support import cuda_on_cpu

    if not cuda_on_cpu.load_driver():
        pytest.skip("running CUDA kernels on the CPU needs Linux, g++ and no NVIDIA driver")
    renderer, scene = (
        Renderer(DeviceBackend("cuda", cuda_on_cpu.EmulatedDevice)),
        [Instance(random_splats())],
    )
    renderer.render(axis_camera(75, 53), instances=scene)
    monkeypatch.setattr(cuda_device, "_PATIENCE", 0.05)
    stream_status = ctypes.c_int.in_dll(ctypes.CDLL("libcuda.so.1"), "stream_status")
    stream_status.value = status
    try:
        frame = renderer.render(outside_camera(), instances=scene)
    finally:
        stream_status.value = 0
    assert reference.psnr(frame.rgba, reference.draw(scene, outside_camera())) > 70
    assert caplog.messages == [f"Tilesplat: {renderer.notice}"]
    assert cause in renderer.notice
