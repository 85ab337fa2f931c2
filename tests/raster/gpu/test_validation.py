"""Vulkan's validation layers watch every kernel, and every way that data moves."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from support.scenes import outside_camera, random_splats
from tilesplat.backend import Instance, Renderer, Settings, Watcher
from tilesplat.backend.raster.device.backend import DeviceBackend
from tilesplat.backend.raster.gpu.device import WgpuDevice
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME
from tilesplat.backend.renderer.trial import LEAST_DECIBELS, worst_case

pytestmark = [pytest.mark.gpu, pytest.mark.slow]
# wgpu gives a layout to every array and struct, wherever it is stored (its issue 7696). The first
# cause is memory that a group shares, and the second any struct that a function holds.
REMAINING = {
    "the Workgroup storage class has a explicit layout from the ArrayStride decoration",
    "the Function storage class has a explicit layout from the Offset decoration",
}


@pytest.fixture
def validated(monkeypatch, tmp_path):
    """conda-forge's layers, which lie beside its lavapipe."""
    share = Path(os.environ.get("VK_DRIVER_FILES", "/a/b")).parents[1]
    manifest = share / "explicit_layer.d/VkLayer_khronos_validation.json"
    if not manifest.exists():
        pytest.skip("conda-forge's vulkan-validation-layers are not beside the Vulkan driver")
    layer = json.loads(manifest.read_text())
    layer["layer"]["library_path"] = str(share.parents[1] / "lib" / layer["layer"]["library_path"])
    (tmp_path / "layer.json").write_text(json.dumps(layer))
    monkeypatch.setenv("VK_LAYER_PATH", str(tmp_path))
    monkeypatch.setenv("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
    monkeypatch.setenv("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true")
    monkeypatch.setenv("VK_KHRONOS_VALIDATION_ENABLE_MESSAGE_LIMIT", "false")
    backend = DeviceBackend("gpu", WgpuDevice)
    yield backend
    backend.close()


def test_the_layers_find_only_the_layouts_that_wgpu_adds(validated):
    assert (
        worst_case(validated, DEFAULT_RUNTIME.backends.open("cpu"), Watcher())[1] > LEAST_DECIBELS
    )
    renderer, scene = Renderer(validated), [Instance(random_splats())]
    camera, limits = outside_camera(640, 480), np.full((4, 480, 640), 3.0)
    for count in 1, 4:
        renderer.render(camera, instances=scene, depth_limits=limits[:count])
        moved = replace(camera, cx=count)
        renderer.render_packed(moved, Settings(), instances=scene, depth_limits=limits[0])
    log = validated._connection.device.process._log
    log.seek(0)
    messages = re.split(r"Validation (?:Error|Warning)", log.read().decode())[1:]
    assert messages, "the layers did not run, or wgpu is mended and REMAINING can go"
    assert [text for text in messages if not any(cause in text for cause in REMAINING)] == []
