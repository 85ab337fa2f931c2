"""Which back end draws: the trial of a card, Auto, and what happens when a card fails."""

import os
import signal
import time
from dataclasses import replace
from functools import partial
from importlib import metadata

import psutil
import pytest
import torch

from support import reference
from support.scenes import affine, outside_camera, random_splats
from tilesplat.backend import Instance, Renderer, Settings, SplatError
from tilesplat.backend.host.errors import DeviceError, NoDevice
from tilesplat.backend.raster.device.backend import DeviceBackend
from tilesplat.backend.raster.device.device import AdapterInfo
from tilesplat.backend.raster.device.kernels import Kernel
from tilesplat.backend.raster.gpu import device as gpu_device
from tilesplat.backend.raster.gpu import process
from tilesplat.backend.raster.gpu.device import WgpuDevice
from tilesplat.backend.renderer import Runtime, backends, verdicts
from tilesplat.backend.renderer.retry import Retry

pytestmark = [
    pytest.mark.slow,
    pytest.mark.gpu,
    pytest.mark.usefixtures("empty_cache", "gpu_backend"),
]
SPLATS, CAMERA = random_splats(), outside_camera()
SCENE = [Instance(SPLATS)]


class Machine:
    """Has no CUDA, and a card that is whatever the test says, on the real gpu back end."""

    def __init__(self, monkeypatch):
        self.is_software, self.driver, self.time_ratio, self.open_cuda = False, "1.0", 0.5, None
        self.trials, self._monkeypatch, self.runtime = 0, monkeypatch, Runtime()
        self.cards, self.crashing = ["Card", "llvmpipe"], set()
        create, worst_case = backends._create, verdicts.worst_case

        def create_ours(key):
            if key.name == "cuda" and not self.open_cuda:
                raise NoDevice("There is no CUDA")
            open_card = partial(self._open_card, key.adapter)
            opener = {"gpu": open_card, "cuda": self.open_cuda}.get(key.name)
            return DeviceBackend(key.name, opener, key.adapter) if opener else create(key)

        def counted(*arguments):
            self.trials += 1
            return worst_case(*arguments)

        monkeypatch.setattr(backends, "_create", create_ours)
        monkeypatch.setattr(verdicts, "worst_case", counted)
        monkeypatch.setattr(verdicts, "time_ratio", lambda *_: self.time_ratio)
        monkeypatch.setattr(gpu_device, "list_adapters", self.adapters)
        self.restart()

    def _open_card(self, adapter):
        if self.cards[adapter] in self.crashing:
            raise DeviceError("Its driver crashed")
        self.device = device = WgpuDevice()
        device.name, device.is_software = self.adapters()[adapter]
        device.identity, device.adapters = self.driver, self.adapters()
        return device

    def adapters(self):
        return [AdapterInfo(name, self.is_software or name == "llvmpipe") for name in self.cards]

    def restart(self):
        self.runtime.close()
        self.runtime = Runtime()

    @property
    def backends(self):
        return self.runtime.backends

    def renderer(self, name=None):
        return Renderer(name, runtime=self.runtime)

    def skip_trial(self):
        self._monkeypatch.setattr(verdicts, "worst_case", lambda *_: ("", 99))


@pytest.fixture
def machine(monkeypatch):
    machine = Machine(monkeypatch)
    yield machine
    machine.runtime.close()


def backend_of_a_right_frame(renderer, scene=SCENE, camera=CAMERA):
    frame = renderer.render(camera, instances=scene).to_numpy()
    assert reference.psnr(frame.rgba, reference.draw(scene, camera)) > 70
    return frame.stats.backend


def assert_one_message(renderer, caplog, cause):
    assert caplog.messages == [f"Tilesplat: {renderer.notice}"]
    assert cause in renderer.notice
    assert "\n" not in renderer.notice


def miscompile(monkeypatch, name, old, new):
    wgsl = Kernel.wgsl
    assert old in wgsl(Kernel(name))
    monkeypatch.setattr(
        Kernel,
        "wgsl",
        lambda kernel: wgsl(kernel).replace(old, new if kernel.name == name else old),
    )


def test_auto_takes_a_card_after_one_trial_for_each_driver(machine, empty_cache):
    assert backend_of_a_right_frame(machine.renderer()) == "gpu"
    machine.restart()
    assert (machine.renderer().backend, machine.trials) == ("gpu", 1)
    machine.driver = "2.0"
    machine.restart()
    assert (machine.renderer().backend, machine.trials) == ("gpu", 2)
    machine.skip_trial()
    for damage in "", "null", "[]", '["a", "b"]':
        for file in empty_cache.glob("cards/*"):
            file.write_text(damage)
        machine.restart()
        assert machine.renderer().backend == "gpu"


@pytest.mark.parametrize(
    ("is_software", "time_ratio", "chosen"),
    [(True, 0.1, "cpu"), (False, 3, "cpu"), (False, 1.2, "gpu")],
)
def test_auto_passes_over_software_and_a_clearly_slower_card(
    is_software, time_ratio, chosen, machine
):
    machine.is_software, machine.time_ratio = is_software, time_ratio
    machine.skip_trial()
    assert (machine.renderer().backend, machine.renderer().notice) == (chosen, "")
    assert ("3.0 times as fast as Card" in machine.backends.remark) == (time_ratio == 3)
    assert backend_of_a_right_frame(machine.renderer("gpu")) == "gpu"


@pytest.mark.falls_back
@pytest.mark.parametrize("fault", ["slow", "wrong"])
@pytest.mark.parametrize("reason", ["a day passes", "the system is updated", "the user asks"])
def test_a_verdict_against_a_card_does_not_last(fault, reason, machine, monkeypatch):
    monkeypatch.setattr(verdicts, "worst_case", lambda *_: ("", 9 if fault == "wrong" else 99))
    machine.time_ratio = 3 if fault == "slow" else 0.5
    assert machine.renderer().backend == "cpu"
    machine.skip_trial()
    machine.time_ratio = 0.5
    machine.restart()
    assert machine.renderer().backend == "cpu"
    if reason == "the user asks":
        machine.runtime.test_cards_again()
    elif reason == "a day passes":
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + 25 * 3600)
        machine.restart()
    else:
        monkeypatch.setattr(verdicts.platform, "platform", lambda: "macOS-99")
        machine.restart()
    assert (machine.renderer().backend, machine.backends.remark) == ("gpu", "")


def test_a_cards_identity_has_wgpus_version(gpu_backend):
    assert f"wgpu {metadata.version('wgpu')}" in gpu_backend.identity


@pytest.mark.falls_back
@pytest.mark.parametrize("wanted", [None, "gpu"])
@pytest.mark.parametrize("when", ["it opens", "it is tested", "it draws"])
def test_the_next_card_takes_over_from_one_that_fails(when, wanted, machine, monkeypatch, caplog):
    machine.cards = ["Card", "Built-in", "llvmpipe"]
    machine.crashing = {"Card"} if when == "it opens" else set()
    wrong = "Card" if when == "it is tested" else ""
    monkeypatch.setattr(
        verdicts, "worst_case", lambda card, *_: ("", 9 if card.device_name == wrong else 99)
    )
    renderer = machine.renderer(wanted)
    if when == "it draws":
        kill(machine, monkeypatch)
    assert (backend_of_a_right_frame(renderer), renderer.device) == ("gpu", "Built-in")
    assert_one_message(renderer, caplog, "Using Built-in instead")
    kill(machine, monkeypatch)
    assert backend_of_a_right_frame(renderer) == "cpu"


def test_the_users_card_is_taken_first_if_it_is_there(machine):
    machine.skip_trial()
    machine.cards = ["Card", "Built-in"]
    pids = []
    for preferred, taken in ("Built-in", "Built-in"), ("Sold", "Card"), ("", "Card"):
        machine.backends.preferred_adapter = preferred
        machine.runtime.change_cards()
        assert not any(map(psutil.pid_exists, pids))
        renderer = machine.renderer()
        assert (backend_of_a_right_frame(renderer), renderer.device) == ("gpu", taken)
        pids.append(machine.device.process.pid)


@pytest.mark.falls_back
def test_with_no_adapter_auto_says_nothing_and_gpu_says_why(machine, monkeypatch, caplog):
    monkeypatch.setenv("VK_DRIVER_FILES", os.devnull)
    assert (machine.renderer().backend, caplog.messages) == ("cpu", [])
    named = machine.renderer("gpu")
    assert backend_of_a_right_frame(named) == "cpu"
    assert_one_message(named, caplog, "No graphics card")
    with pytest.raises(SplatError, match="no CUDA"):
        machine.renderer("cuda")


# Each is a fault that only one part of the test scene shows.
FAULTS = {
    "meshes' depth": ("blend_spans", "= -3.00000000549775576e+38f", "= 1.0f"),
    "faint splats": ("blend_spans", ">= -7.99", ">= -7.0"),
    "a viewport's picture": ("pack_pixels", "* 1023.0f", "* 900.0f"),
    "crowded tiles": ("compose_spans", "behind_0 + u32(1)", "behind_0 + u32(9)"),
}


@pytest.mark.falls_back
@pytest.mark.parametrize("case", FAULTS)
def test_a_card_that_draws_wrongly_is_never_used(case, machine, monkeypatch, caplog):
    miscompile(monkeypatch, *FAULTS[case])
    auto = machine.renderer()
    assert backend_of_a_right_frame(auto) == "cpu"
    assert backend_of_a_right_frame(auto, [Instance(SPLATS, affine((2, 2, 2)))]) == "cpu"
    assert_one_message(auto, caplog, f"draws {case} wrongly")
    machine.restart()
    assert (machine.renderer("gpu").backend, machine.trials) == ("cpu", 1)


def kill(machine, monkeypatch):
    os.kill(machine.device.process.pid, signal.SIGTERM)


def lose_device(machine, monkeypatch):
    """wgpu aborts."""
    monkeypatch.setattr(
        machine.device, "run", lambda _: os.kill(machine.device.process.pid, signal.SIGABRT)
    )


def hang(machine, monkeypatch):
    """With wgpu's wait spinning, on a real card."""
    monkeypatch.setattr(process, "FOR_A_CARD", process.Patience(in_all=0.2, idle=99))
    monkeypatch.setattr(machine.device.process, "send", lambda _: None)


def fall_silent(machine, monkeypatch):
    """While it is sent more than its pipe holds."""
    monkeypatch.setattr(process, "FOR_THE_START", process.Patience(in_all=9999, idle=0.7))
    machine.backends.open("gpu")._connection._loaded.clear()
    monkeypatch.setattr(Kernel, "wgsl", lambda _: " " * 10**6)
    os.kill(machine.device.process.pid, signal.SIGSTOP)


def drop_the_launches(machine, monkeypatch):
    monkeypatch.setattr(machine.device, "run", lambda _: None)


def break_a_shader(machine, monkeypatch):
    machine.backends.close()
    miscompile(monkeypatch, "sort_runs", "fn sort_runs", "fn sort runs")


def fill_the_card(machine, monkeypatch):
    machine.device.max_buffer_bytes = 1 << 14


FAILURES = {
    kill: "process ended",
    lose_device: "process ended",
    hang: "stopped answering",
    fall_silent: "stopped answering",
    drop_the_launches: "dropped part of a frame",
    break_a_shader: "graphics card failed",
    fill_the_card: "in one piece",
}


@pytest.mark.falls_back
@pytest.mark.parametrize("fail", FAILURES, ids=lambda fail: fail.__name__)
def test_a_failure_costs_one_message_and_the_card_comes_back_with_the_next_scene(
    fail, machine, monkeypatch, caplog
):
    machine.skip_trial()
    auto = machine.renderer()
    assert backend_of_a_right_frame(auto, camera=outside_camera(9, 9)) == "gpu"
    with monkeypatch.context() as patch:
        fail(machine, patch)
        assert backend_of_a_right_frame(auto) == "cpu"
    assert backend_of_a_right_frame(auto, camera=replace(CAMERA, cx=30.0)) == "cpu"
    assert_one_message(auto, caplog, FAILURES[fail])
    assert backend_of_a_right_frame(auto, [Instance(SPLATS, affine(move=(0.1, 0, 0)))]) == "gpu"
    assert (auto.notice, len(caplog.messages)) == ("", 1)


@pytest.mark.falls_back
def test_gpu_takes_over_from_a_full_cuda_card(machine, monkeypatch, caplog):
    from support import cuda_on_cpu

    if not cuda_on_cpu.load_driver():
        pytest.skip("running CUDA kernels on the CPU needs Linux, g++ and no NVIDIA driver")

    def refuse(*_):
        raise torch.OutOfMemoryError("Tried to allocate 9 GiB")

    machine.open_cuda = cuda_on_cpu.EmulatedDevice
    auto = machine.renderer()
    assert backend_of_a_right_frame(auto) == "cuda"
    assert isinstance(auto.render(CAMERA, instances=SCENE).rgba, torch.Tensor)
    monkeypatch.setattr(cuda_on_cpu.EmulatedDevice, "_allocate", refuse)
    assert backend_of_a_right_frame(auto) == "gpu"
    assert_one_message(auto, caplog, "ran out of memory. Using the gpu back end")


@pytest.mark.falls_back
def test_a_card_that_holds_only_the_drafts_is_not_restarted_at_every_stop(machine, monkeypatch):
    machine.skip_trial()
    auto, now, failures = machine.renderer(), 0, []
    auto._fallback._retry = Retry(lambda: now)

    def draw(_, job):
        if job.budget is None:
            failures.append(now)
            raise DeviceError("It is full")
        return machine.backends.open("cpu").draw(job)

    monkeypatch.setattr(DeviceBackend, "draw", draw)
    for now in range(60):
        auto.render(CAMERA, Settings(budget=999 if now % 2 else None), instances=SCENE)
    assert failures == [0, 2, 14, 36]


@pytest.mark.falls_back
def test_the_drawings_of_one_smooth_frame_are_one_scene(machine, monkeypatch):
    machine.skip_trial()
    auto, tries = machine.renderer(), []

    def fail(*_):
        tries.append(1)
        raise DeviceError("It is full")

    monkeypatch.setattr(DeviceBackend, "draw", fail)
    scene = [Instance(SPLATS, antialiased=True)]
    assert auto.render(CAMERA, Settings(filter="smooth"), instances=scene).rgba.any()
    assert len(tries) == 1


@pytest.mark.falls_back
def test_a_card_that_keeps_failing_is_tried_less_and_less_often(machine, monkeypatch, caplog):
    machine.skip_trial()
    auto, now, tries = machine.renderer(), 0, []
    auto._fallback._retry = Retry(lambda: now)

    def fail(*_):
        tries.append(now)
        raise DeviceError("It is full")

    monkeypatch.setattr(DeviceBackend, "draw", fail)
    for now in range(100):
        auto.render(CAMERA, instances=[Instance(SPLATS, affine(move=(now, 0, 0)))])
    assert tries == [0, 1, 11, 31, 71]
    assert_one_message(auto, caplog, "It is full")
