"""An export replaces all of its files or none, where an open or read-only file cannot be moved."""

import errno
import os
import stat
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from support.scenes import random_splats
from tilesplat.backend import SplatError, read_splats, write_splats
from tilesplat.backend.host import replacing

OLD, NEW = random_splats(4500), random_splats(2500)


@pytest.fixture
def held_open(monkeypatch):
    """Holds a file as another program would. Elsewhere than on Windows, it lends Windows' rule."""
    held = set()

    def refusing(function):
        def call(*paths, **options):
            if held.intersection(map(Path, paths)):
                raise PermissionError(errno.EACCES, "Access is denied", str(paths[0]))
            return function(*paths, **options)

        return call

    if sys.platform != "win32":
        for name in "replace", "rename", "unlink":
            monkeypatch.setattr(os, name, refusing(getattr(os, name)))

    @contextmanager
    def hold(file):
        held.add(file)
        with file.open("rb"):
            yield
        held.remove(file)

    return hold


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(replacing, "_WAIT_FOR_A_LOCK", 0)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("name", "held"),
    [
        ("a.ply", "a.ply"),
        ("a.usdc", "a.usdc"),
        *(("lod-meta.json", held) for held in ("lod-meta.json", "0_0/meta.json", "1_0/sh0.webp")),
        ("lod-meta.json", "2_0/quats.webp"),  # of a level that the new scan does not have
    ],
)
def test_a_file_that_is_held_leaves_all_as_it_was_and_is_named(name, held, held_open, tmp_path):
    (folder := tmp_path / "Zoë 山田").mkdir()
    write_splats(folder / name, OLD)
    before = contents(folder)
    with held_open(folder / held), pytest.raises(SplatError, match="Close any program") as caught:
        write_splats(folder / name, NEW)
    assert str(caught.value).startswith(f"{folder / held} cannot")
    assert contents(folder) == before

    write_splats(folder / name, NEW)
    write_splats(tmp_path / "fresh" / name if "lod" in name else tmp_path / name, NEW)
    assert len(read_splats(folder / name)) == len(NEW)
    if "lod" in name:
        assert len(contents(folder)) == len(contents(tmp_path / "fresh"))


def test_whichever_move_fails_the_old_files_are_put_back(monkeypatch, tmp_path):
    def export(text, names):
        replacement = replacing.Replacement()
        main = replacement.staged(tmp_path / "main", obsolete=[tmp_path / "b/2"])
        for file in main, *(main.parent / name for name in names):
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, "utf-8")
        try:
            replacement.commit()
        finally:
            replacement.close()

    def replace(source, target):
        assert not (tmp_path / "main").exists() or not moves, "a reader could find a mixture"
        moves.append(source)
        if len(moves) == failing:
            raise OSError(errno.EIO, "Input/output error")
        true_replace(source, target)

    export("old", ["a/1", "b/2"])
    before, true_replace = contents(tmp_path), os.replace
    monkeypatch.setattr(os, "replace", replace)
    for failing in range(1, 7):  # three files leave, and three arrive  # noqa: B007
        moves = []
        with pytest.raises(OSError, match="Input/output"):
            export("new", ["a/1", "c/3"])
        assert contents(tmp_path) == before


def test_a_scanner_that_holds_a_file_for_a_moment_is_waited_for(held_open, tmp_path):
    write_splats(path := tmp_path / "a.ply", OLD)
    scanner = ExitStack()
    scanner.enter_context(held_open(path))
    (timer := threading.Timer(0.3, scanner.close)).start()
    write_splats(path, NEW)
    timer.join()
    assert len(read_splats(path)) == len(NEW)


def test_a_read_only_file_is_left_on_windows_and_no_copy_stays_anywhere(tmp_path):
    write_splats(path := tmp_path / "a.ply", OLD)
    path.chmod(stat.S_IREAD)
    if sys.platform == "win32":
        with pytest.raises(SplatError, match=r"a\.ply is read-only"):
            write_splats(path, NEW)
    else:
        write_splats(path, NEW)
    assert len(read_splats(path)) == len(OLD if sys.platform == "win32" else NEW)
    assert (list(tmp_path.iterdir()), path.stat().st_mode & stat.S_IWRITE) == ([path], 0)


def test_a_folder_in_the_place_of_a_file_is_never_moved_away(tmp_path, impatient):
    (tmp_path / "0_0" / "sh0.webp").mkdir(parents=True)
    (tmp_path / "0_0" / "sh0.webp" / "mine").write_bytes(b"the user's")
    before = contents(tmp_path)
    with pytest.raises(SplatError):
        write_splats(tmp_path / "lod-meta.json", NEW)
    assert contents(tmp_path) == before
