"""Files that are still being written, and the sweeping of those that a killed process left."""

import os
import platform
import re
import secrets
import shutil
import stat
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import psutil

# Only its age tells whether another machine still writes a file in a shared folder. In seconds.
_ABANDONED_AFTER = 24 * 3600
_MACHINE = f"{zlib.crc32(platform.node().encode()):08x}"
_NAME = re.compile(r"\.tilesplat-(?:(?P<machine>\w{8})-(?P<process>\d{1,9})-)?[0-9a-f]{8}\.part")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` only if the block ends without an error."""
    with _unfinished_in(path.parent) as unfinished:
        with unfinished.open("xb+") as file:
            if path.exists():  # a private file stays private
                shutil.copymode(path, unfinished)
            yield file
        unfinished.replace(path)


@contextmanager
def replacing_with_files(path: Path) -> Iterator[Path]:
    """Where to write a file of that name, and any others beside it or in folders below it.

    They take their places only if the block ends without an error, and `path` does so last.
    """
    with _unfinished_in(path.parent) as folder:
        # Not made private at once: on Windows, files would stay so wherever they were moved.
        folder.mkdir()
        folder.chmod(stat.S_IMODE(folder.stat().st_mode) & ~0o077)
        main = folder / path.name
        yield main
        others = [file for file in folder.rglob("*") if file.is_file() and file != main]
        targets = {file: path.parent / file.relative_to(folder) for file in (*others, main)}
        for file, target in targets.items():
            with file.open("rb+") as stream:
                os.fsync(stream.fileno())
            target.parent.mkdir(exist_ok=True)
            if target.exists():  # a private file stays private
                shutil.copymode(target, file)
        for file, target in targets.items():
            file.replace(target)


@contextmanager
def scratch_folder_in(parent: Path) -> Iterator[Path]:
    """A private folder, which is deleted when the block ends."""
    with _unfinished_in(parent) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def sweep(folder: Path) -> None:
    """Delete the unfinished files and folders in it whose process has gone."""
    for path in folder.glob(".tilesplat-*.part"):
        with suppress(OSError):  # another process swept it first, or it is another user's
            if _is_abandoned(path):
                _delete(path)


@contextmanager
def _unfinished_in(folder: Path) -> Iterator[Path]:
    sweep(folder)
    path = folder / f".tilesplat-{_MACHINE}-{os.getpid()}-{secrets.token_hex(4)}.part"
    try:
        yield path
    finally:
        with suppress(OSError):  # it was renamed, or never made
            _delete(path)


def _is_abandoned(path: Path) -> bool:
    name = _NAME.fullmatch(path.name)
    if name is None:
        return False
    if name["machine"] == _MACHINE and not psutil.pid_exists(int(name["process"])):
        return True
    return path.lstat().st_mtime < time.time() - _ABANDONED_AFTER


def _delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
