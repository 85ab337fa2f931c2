"""The gauges, on a frame whose counts can be worked out by hand."""

import json
import os
import subprocess
import sys

import pytest

from support.scenes import ROOT, plain_splats
from support.writers import write_ply


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's torch brings NVRTC")
def test_faint_splats_that_fill_the_picture_keep_every_lane_busy_and_nothing_spills(tmp_path):
    from support import cuda_on_cpu

    if not cuda_on_cpu.load_driver():
        pytest.skip("running CUDA kernels on the CPU needs Linux, g++ and no NVIDIA driver")
    scan = write_ply(tmp_path / "scan.ply", plain_splats([(0, 5, 0)] * 8, 99, opacities=0.1))
    view = "--view", "0", "0", "0", "0", "1", "0"
    command = [sys.executable, ROOT / "benchmarks/gauges.py", "--json", "--frames", "--scan", scan]
    figures = json.loads(subprocess.check_output([*command, *view]))
    frame = figures["frames"]["your scan"]
    # 1080p has 60 x 34 tiles. A warp's 8 rows divide its height, so none hangs over the edge.
    assert (frame["pairs"], frame["useful_percent"]) == (8 * 60 * 34, 100)
    assert (frame["slabs"], frame["longest_group_steps"]) == (1, 8)
    assert list(figures["registers"]) == ["0", "1", "2", "3", "4"]
    assert figures["registers"]["0"] < figures["registers"]["4"] <= 128
    assert "gfx1100" in figures["compilers"] or not os.environ.get("CI")
    for kernels in figures["compilers"].values():
        assert {name for name, kernel in kernels.items() if kernel["spills"]} == set()
        assert kernels["blend_spans, limits: 0"]["hot_loop"] > 0
