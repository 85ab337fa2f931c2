"""What a killed process left is swept, and what a living one is writing is not."""

import os
import subprocess
import sys

import pytest

from support.scenes import random_splats
from tilesplat.backend import write_splats
from tilesplat.backend.host.unfinished import scratch_folder_in, sweep

WRITER = """
import sys
from pathlib import Path
from tilesplat.backend.host.replacing import replacing
from tilesplat.backend.host.unfinished import scratch_folder_in
folder = Path(sys.argv[1])
with scratch_folder_in(folder) as scratch, replacing(folder / "theirs.ply"):
    (scratch / "passes.exr").touch()
    print(flush=True)
    input()
"""


def export(folder):
    write_splats(folder / "ours.ply", random_splats(3))


def read_passes(folder):
    with scratch_folder_in(folder):
        pass


@pytest.mark.parametrize("use", [export, read_passes])
def test_the_next_use_of_a_folder_sweeps_after_a_killed_process(use, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], **pipes) as writer:
        writer.stdout.readline()
        use(tmp_path)
        assert len(list(tmp_path.glob("*.part"))) == 2
        writer.kill()
    use(tmp_path)
    assert not list(tmp_path.glob("*.part"))


def test_another_machines_file_goes_only_when_it_is_old_and_the_users_never(tmp_path):
    old = ".tilesplat-00000000-999999999-0123abcd.part", ".tilesplat-0123abcd.part"
    users = "download.part", ".tilesplat-notes.part"
    recent = ".tilesplat-00000000-999999999-ffffffff.part"
    for name in *old, *users:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / recent).touch()
    sweep(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {*users, recent}
