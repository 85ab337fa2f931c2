"""Files that are still being written, and the sweeping of those that a killed process left."""

import os
import platform
import re
import secrets
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

# Only its age tells whether another machine still writes a file in a shared folder. In seconds.
_ABANDONED_AFTER = 24 * 3600
_MACHINE = f"{zlib.crc32(platform.node().encode()):08x}"
_NAME = re.compile(r"\.tilesplat-(?:(?P<machine>\w{8})-(?P<process>\d{1,9})-)?[0-9a-f]{8}\.part")


@contextmanager
def scratch_folder_in(parent: Path) -> Iterator[Path]:
    """A private folder, which is deleted when the block ends."""
    with unfinished_in(parent) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def sweep(folder: Path) -> None:
    """Delete the unfinished files and folders in it whose process has gone."""
    for path in folder.glob(".tilesplat-*.part"):
        with suppress(OSError):  # another process swept it first, or it is another user's
            if _is_abandoned(path):
                delete(path)


@contextmanager
def unfinished_in(folder: Path) -> Iterator[Path]:
    """A name for a file or a folder, which is deleted when the block ends."""
    sweep(folder)
    path = folder / f".tilesplat-{_MACHINE}-{os.getpid()}-{secrets.token_hex(4)}.part"
    try:
        yield path
    finally:
        with suppress(OSError):  # it was renamed, or never made
            delete(path)


def _is_abandoned(path: Path) -> bool:
    name = _NAME.fullmatch(path.name)
    if name is None:
        return False
    if name["machine"] == _MACHINE and not psutil.pid_exists(int(name["process"])):
        return True
    return path.lstat().st_mtime < time.time() - _ABANDONED_AFTER


def delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
