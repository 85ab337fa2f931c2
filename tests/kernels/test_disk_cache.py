"""A fault of the kernels' cache costs a recompile, and nothing else."""

import ast
import errno
import os
import pickle
import shutil
import sys
from pathlib import Path

import pytest

from support.scenes import ROOT
from tilesplat.backend.host import cache
from tilesplat.backend.host.source_digests import SourceDigests
from tilesplat.backend.kernels.jit import kernel


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    """The user's own cache folder."""
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "own")
    return tmp_path / "own"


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
def test_a_damaged_file_is_replaced(damage, own_cache):
    compiles_again()
    (file,) = own_cache.glob("kernels/*/*")
    file.write_bytes(damage(file.read_bytes()))
    assert (compiles_again(), compiles_again()) == (True, False)


class Intruder:
    """Unpickling it makes a folder."""

    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_the_shared_cache_is_given_no_code_and_none_is_loaded_from_it(own_cache, empty_cache):
    compiles_again()
    assert not empty_cache.exists()
    (file,) = own_cache.glob("kernels/*/*")
    sign = own_cache / "it ran"
    cache.write_cached(empty_cache / file.relative_to(own_cache), pickle.dumps(Intruder(sign)))
    file.unlink()
    assert (compiles_again(), sign.exists()) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards the user's whole profile")
@pytest.mark.parametrize("is_anothers", [True, False], ids=["another's", "writable by others"])
def test_code_that_someone_else_could_have_written_is_not_loaded(
    is_anothers, own_cache, monkeypatch
):
    compiles_again()
    (file,) = own_cache.glob("kernels/*/*")
    cache.write_cached(file, pickle.dumps(Intruder(sign := own_cache / "it ran")))
    if is_anothers:
        monkeypatch.setattr(os, "geteuid", lambda: file.stat().st_uid + 1)
    else:
        file.chmod(0o666)
    assert (compiles_again(), sign.exists()) == (True, False)


def test_kernels_are_cached_for_a_user_whose_files_are_usually_shared():
    usual = os.umask(0)
    try:
        assert (compiles_again(), compiles_again()) == (True, False)
    finally:
        os.umask(usual)


def test_a_full_disk_leaves_no_file(own_cache, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", fail)
    assert (compiles_again(), compiles_again()) == (True, True)
    assert not list(own_cache.glob("kernels/*/*"))


def test_a_folder_that_cannot_be_written_is_not_swapped_for_the_sources(own_cache):
    own_cache.touch()  # root ignores permissions, but cannot make a folder inside a file
    assert (compiles_again(), compiles_again()) == (True, True)
    assert not list((ROOT / "tests").rglob("*.nb[ic]"))


def test_only_old_kernels_of_other_versions_are_deleted(own_cache):
    current = SourceDigests().digest_of(ROOT / "backend/raster/cpu/tiles.py")
    folders = [own_cache / "kernels" / name for name in ("old", current, "recent")]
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
