"""A fault of the kernels' cache costs a recompile, and nothing else."""

import errno
import os
import shutil

import pytest

from support.scenes import ROOT
from tilesplat.backend.kernels.disk_cache import source_digest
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
    for name in "old", "recent":
        (empty_cache / "kernels" / name).mkdir(parents=True)
    os.utime(empty_cache / "kernels" / "old", (0, 0))
    compiles_again()
    assert [(empty_cache / "kernels" / name).exists() for name in ("old", "recent")] == [
        False,
        True,
    ]


def test_the_key_changes_with_any_file_of_the_backend(tmp_path):
    backend = shutil.copytree(ROOT / "backend", tmp_path / "backend")
    sources, keys = list(backend.rglob("*.py")), {source_digest(backend)}
    for source in sources:
        source.write_bytes(source.read_bytes() + b"#")
        keys.add(source_digest(backend))
    assert len(keys) == len(sources) + 1
