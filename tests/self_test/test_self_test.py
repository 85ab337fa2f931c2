"""Test This Computer tells a wrong picture, a crash and a hang from a pass."""

import json
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

from tilesplat.backend import Cancelled, Watcher
from tilesplat.backend.host.watcher import following
from tilesplat.backend.self_test import running
from tilesplat.backend.self_test.checking import MARKER, Check, judged
from tilesplat.backend.self_test.report import Result
from tilesplat.cli import main

CHECK = Check("gpu", "F12")
PICTURE = np.linspace(0.2, 0.8, 48).reshape(4, 4, 3)


@pytest.mark.parametrize(
    ("errors", "line"),
    [
        ((0.001, 0), "gpu, F12: 20 ms, 60 dB"),
        ((0, 0.01), "gpu, F12: FAILED. Its picture differs from the CPU's (40 dB)"),
        ((np.nan, 0), "gpu, F12: FAILED. Its picture differs from the CPU's (0 dB)"),
    ],
)
def test_a_check_goes_by_its_worst_picture_and_its_best_time(errors, line):
    draws = [(PICTURE + error, seconds) for error, seconds in zip(errors, (9, 0.02), strict=True)]
    assert str(judged(CHECK, draws, PICTURE)) == line


def test_two_blank_pictures_do_not_pass():
    assert "blank" in judged(CHECK, [(0 * PICTURE, 1)], 0 * PICTURE).problem


def blender_that(ending):
    """It passes one check, and begins another."""
    messages = ["result", "cpu", "F12", "", 70, 5], ["begin", "gpu", "viewport"]
    lines = "\n".join(MARKER + json.dumps(each) for each in messages)
    return [sys.executable, "-u", "-c", f"import os, time; print({lines!r}); {ending}"]


def test_a_crash_is_blamed_on_its_check_and_the_report_has_no_home_folder():
    report = running.run_self_test(blender_that("print(os.path.expanduser('~')); os._exit(7)"))
    assert report.lines == [
        "cpu, F12: 5 ms, 70 dB",
        "gpu, viewport: FAILED. Blender ended with status 7. ~",
    ]
    assert report.text.startswith("1 of 2 checks failed")
    assert str(Path.home()) not in report.text


def test_a_hang_is_blamed_on_its_check(monkeypatch):
    def follow(progress, line):
        monkeypatch.setattr(running, "_LONGEST_CHECK", 0 if "begin" in line else 600)
        return true_follow(progress, line)

    true_follow = running._Progress.follow
    monkeypatch.setattr(running._Progress, "follow", follow)
    report = running.run_self_test(blender_that("time.sleep(100)"))
    assert report.results[-1] == Result("gpu", "viewport", "It did not finish in 0 minutes")


def test_cancelling_ends_the_other_blender():
    before = psutil.Process().children()
    watcher = Watcher(lambda: "viewport" in watcher.task)
    with following(watcher), pytest.raises(Cancelled):
        running.run_self_test(blender_that("time.sleep(100)"))
    assert psutil.Process().children() == before


@pytest.mark.slow
@pytest.mark.gpu
def test_the_command_checks_each_back_end_in_each_way(capsys):
    assert main(["test"]) == 0
    checks = {line.partition(":")[0] for line in capsys.readouterr().out.splitlines()}
    for backend in "cpu", "gpu", "torch":
        assert {f"{backend}, {path}" for path in ("rasterizer", "F12", "viewport")} <= checks
