"""Devices that fail, and frames that are stopped."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.resources import files

import numpy as np
import pytest
import torch
import yaml
from torch.utils._python_dispatch import TorchDispatchMode

from support import reference
from support.scenes import axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Cancelled, Instance, Renderer, Settings, Watcher
from tilesplat.backend.host.gpu_packages import sole_use_of
from tilesplat.backend.raster.pytorch import backend as torch_backend
from tilesplat.backend.raster.pytorch.backend import TorchBackend

SCENE = [Instance(random_splats())]


@pytest.mark.falls_back
@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (torch.OutOfMemoryError("Tried to allocate 9 GiB"), "ran out of memory"),
        (NotImplementedError("aten::sort is not on this device\nand more"), "aten::sort"),
    ],
)
def test_the_cpu_takes_over_from_torch_with_one_message(error, cause, monkeypatch, caplog):
    def fail(*_):
        raise error

    monkeypatch.setattr(torch_backend, "blend", fail)
    renderer, camera = Renderer("torch"), outside_camera()
    frames = [renderer.render(camera, instances=SCENE) for _ in range(2)]
    assert reference.psnr(frames[0].rgba, reference.draw(SCENE, camera)) > 70
    assert (renderer.backend, frames[0].stats.backend) == ("cpu", "cpu")
    assert cause in renderer.notice
    assert caplog.messages == [f"Tilesplat: {renderer.notice}"]
    assert "\n" not in renderer.notice


def test_frames_on_apples_gpu_never_overlap(monkeypatch):
    """The CPU stands in for it, and is given its lock."""
    inside, most_inside, blend = [], [], torch_backend.blend

    def watched_blend(*arguments):
        inside.append(1)
        time.sleep(0.05)
        most_inside.append(len(inside))
        blend(*arguments)
        inside.pop()

    monkeypatch.setattr(torch_backend, "blend", watched_blend)
    monkeypatch.setattr(torch_backend, "sole_use_of", lambda _: sole_use_of("mps"))
    draw = partial(Renderer(TorchBackend("cpu")).render, instances=SCENE)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(draw, [outside_camera()] * 4))
    assert most_inside == [1] * 4


def test_a_frame_of_giants_can_be_stopped_part_way_and_the_next_is_right(backend, monkeypatch):
    monkeypatch.setattr(backend, "max_pairs", 500)
    giants = [Instance(plain_splats([(0, 0, 5)] * 2000, scales=99, opacities=0.004))]
    renderer, looks = Renderer(backend), iter(range(10**6))
    renderer.render(axis_camera(8), instances=giants)
    with pytest.raises(Cancelled):
        watcher = Watcher(lambda: next(looks) > 8)
        renderer.render(axis_camera(256), Settings(tile_size=8), instances=giants, watcher=watcher)
    picture = renderer.render(outside_camera(), instances=SCENE).to_numpy().rgba
    assert reference.psnr(picture, reference.draw(SCENE, outside_camera())) > 70


def test_an_upload_reports_its_progress(backend):
    Renderer(backend).render(axis_camera(), instances=SCENE)  # a card compiles first
    heard = []
    watcher = Watcher(lambda: heard.append(watcher.activity))
    Renderer(backend).render(
        axis_camera(far=0.02), instances=[Instance(random_splats(32768, 0))], watcher=watcher
    )
    assert heard[:2] == ["Preparing the scan: 0%", "Preparing the scan: 50%"]
    assert watcher.activity == ""


@pytest.mark.slow
def test_the_torch_back_end_uses_only_what_apples_gpus_have():
    """By torch's own table of operators. ROCm has all of CUDA's."""
    used = set()

    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
            used.add(operator.name().removeprefix("aten::"))
            result = operator(*args, **(kwargs or {}))
            assert getattr(result, "dtype", None) != torch.float64
            return result

    with Recorder():
        limits = np.full((53, 75), 3.0)
        renderer = Renderer(TorchBackend("cpu"))
        renderer.render(
            outside_camera(),
            Settings(budget=99),
            instances=SCENE,
            depth_limits=limits,
            with_depth=True,
        )
    table = files("torchgen") / "packaged/ATen/native/native_functions.yaml"
    entries = yaml.load(table.read_text(encoding="utf-8"), yaml.CSafeLoader)
    operators = {entry["func"].partition("(")[0]: entry for entry in entries}

    def has_mps(name):
        entry = operators[operators[name].get("structured_delegate", name)]
        return any(
            "MPS" in key or "Composite" in key for key in entry.get("dispatch", ["Composite"])
        )

    assert len(used) > 40
    assert [name for name in used if not has_mps(name)] == []
