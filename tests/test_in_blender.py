"""Run each file of tests/blender in a process of its own: the bpy module can crash or hang."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

SLOW = (
    "editing",
    "farm",
    "layers",
    "lenses",
    "lighting",
    "passes",
    "released_files",
    "render",
    "rigs",
    "sequences",
    "twins",
)
FILES = [
    pytest.param(file, marks=[pytest.mark.slow] if file.stem.removeprefix("test_") in SLOW else [])
    for file in sorted(Path(__file__).with_name("blender").glob("test_*.py"))
]
# Against a hang. EEVEE is slow on a software driver, and CI runs two suites at once.
TIME_LIMIT = 1200


@pytest.mark.skipif(find_spec("bpy") is None, reason="the bpy module needs Python 3.13")
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_in_blender(file, capsys):
    command = [sys.executable, "-m", "pytest", "-q", file]
    run = subprocess.run(command, capture_output=True, text=True, timeout=TIME_LIMIT)
    assert run.returncode == 0, run.stdout + run.stderr
    with capsys.disabled():
        print(f"\n  {file.name}: {run.stdout.splitlines()[-1]}", end=" ")
