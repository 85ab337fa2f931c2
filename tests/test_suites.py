"""Which suites CI runs for a change."""

import os
import subprocess
from runpy import run_path

import pytest

from support.scenes import ROOT

RUNNER = run_path(ROOT / "tools/run_suites.py")
ALWAYS = {"quick", "slow", "types", "style", "kernels' text"}


def due(*paths):
    return {suite.name for suite in RUNNER["all_suites"]() if RUNNER["is_due"](suite, paths)}


def test_a_change_to_the_manual_runs_no_heavy_suite_and_one_to_the_dependencies_runs_all():
    assert due("docs/gpu.md") == ALWAYS
    assert due("pyproject.toml") == {suite.name for suite in RUNNER["all_suites"]()}


@pytest.mark.parametrize(
    ("path", "suites"),
    [
        ("addon/render/rig.py", {"twins", "twins on 5.2", "farm", "window"}),
        ("backend/raster/device/shaders/blend.slang", {"gpu at 4 lanes", "gpu on SwiftShader"}),
        ("tests/blender/test_lenses.py", {"lenses", "lenses on 5.2"}),
        ("tools/build_extension.py", {"packaging"}),
    ],
)
def test_a_change_runs_the_suites_that_cover_it(path, suites):
    assert suites <= due(path)


def test_every_path_that_a_suite_covers_is_still_there():
    for suite in RUNNER["all_suites"]():
        for start in suite.covers:
            assert next(ROOT.glob(f"{start}*"), None), (suite.name, start)


def test_changes_are_those_of_the_last_commits_day_and_those_not_committed(tmp_path):
    def git(*words, date="2020-01-01T12:00Z"):
        variables = os.environ | {"GIT_COMMITTER_DATE": date}
        identity = "-c", "user.name=Test", "-c", "user.email=test@example.com"
        subprocess.run(["git", *identity, *words], cwd=tmp_path, env=variables, check=True)

    git("init", "-q")
    for name, day in ("edited", "01T12"), ("old", "02T11"), ("recent", "02T13"), ("last", "03T12"):
        (tmp_path / name).touch()
        git("add", name)
        git("commit", "-qm", name, date=f"2020-01-{day}:00Z")
    for name in "edited", "new":
        (tmp_path / name).write_text("text")
    assert RUNNER["changed_paths"](tmp_path) == {"recent", "last", "edited", "new"}
