"""A fault of the kernels' cache costs a recompile, and nothing else."""

import ast
import errno
import os
import shutil
from pathlib import Path

import pytest

from support.scenes import ROOT
from tilesplat.backend.host.source_digests import SourceDigests
from tilesplat.backend.kernels.jit import kernel

pytestmark = pytest.mark.usefixtures("empty_cache")


def doubled(number):
    return 2 * number


def compiles_again(argument=21):
    """As a new process would start."""
    compiled = kernel(doubled)
    assert compiled(argument) == 42
    return not compiled.stats.cache_hits


def test_a_kernel_is_compiled_once_for_each_signature():
    assert [compiles_again(number) for number in (21, 21, 21.0, 21.0)] == [True, False] * 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: bytes(len(data)),
        lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:],
    ],
    ids=["emptied", "cut", "zeroed", "one bit"],
)
def test_a_damaged_file_is_replaced(damage, empty_cache):
    compiles_again()
    (file,) = empty_cache.glob("kernels/*/*")
    file.write_bytes(damage(file.read_bytes()))
    assert (compiles_again(), compiles_again()) == (True, False)


def test_a_full_disk_leaves_no_file(empty_cache, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", fail)
    assert (compiles_again(), compiles_again()) == (True, True)
    assert not list(empty_cache.glob("kernels/*/*"))


def test_a_folder_that_cannot_be_written_is_not_swapped_for_the_sources(empty_cache):
    empty_cache.touch()  # root ignores permissions, but cannot make a folder inside a file
    assert (compiles_again(), compiles_again()) == (True, True)
    assert not list((ROOT / "tests").rglob("*.nb[ic]"))


def test_only_old_kernels_of_other_versions_are_deleted(empty_cache):
    current = SourceDigests().digest_of(ROOT / "backend/raster/cpu/tiles.py")
    folders = [empty_cache / "kernels" / name for name in ("old", current, "recent")]
    for folder in folders:
        folder.mkdir(parents=True)
    for folder in folders[:2]:
        os.utime(folder, (0, 0))
    compiles_again()
    assert [folder.exists() for folder in folders] == [False, True, True]


@pytest.mark.parametrize(
    ("edited", "changes_the_key"),
    [
        ("raster/cpu/tiles.py", True),
        ("raster/cpu/blend.py", True),
        ("layout/rules.py", True),
        ("kernels/lanes.py", True),
        ("raster/gpu/runner.py", False),
        ("formats/folders.py", False),
    ],
)
def test_the_key_changes_only_with_what_a_kernel_can_reach(edited, changes_the_key, tmp_path):
    backend = shutil.copytree(ROOT / "backend", tmp_path / "backend")
    before = SourceDigests().digest_of(backend / "raster/cpu/tiles.py")
    (backend / edited).write_bytes((backend / edited).read_bytes() + b"#")
    after = SourceDigests().digest_of(backend / "raster/cpu/tiles.py")
    assert (after != before) == changes_the_key


def test_every_import_that_python_would_follow_is_in_the_key():
    sources = SourceDigests()
    for file in (ROOT / "backend").rglob("*.py"):
        dependencies = sources.dependencies_of(file)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                module = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                for path in module, *(module / alias.name for alias in node.names):
                    files = path.with_suffix(".py"), path / "__init__.py"
                    assert set(filter(Path.is_file, files)) <= dependencies, file
