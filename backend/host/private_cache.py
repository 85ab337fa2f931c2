"""Cached files that hold code, and so must come from this user alone.

They are never in TILESPLAT_CACHE, which other people may write to.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from .cache import checked_content, users_cache_folder, write_cached


def private_folder(kind: str) -> Path:
    return users_cache_folder() / kind


def read_private(file: Path) -> bytes | None:
    """What write_private wrote, or None if the file is missing, damaged or someone else's."""
    try:
        with file.open("rb") as stream:
            # The open file is asked, and not its name, which could be given to another meanwhile.
            return checked_content(stream.read()) if _is_private(stream.fileno()) else None
    except OSError:
        return None


def write_private(file: Path, content: bytes) -> None:
    """Does nothing if the disk is full or the folder is read-only."""
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_cached(file, content, mode=0o600)


def _is_private(descriptor: int) -> bool:
    """Even the user's cache folder can be pointed at a shared one, with XDG_CACHE_HOME."""
    if sys.platform == "win32":  # there it is in the user's profile, which Windows guards
        return True
    facts = os.fstat(descriptor)
    is_writable_by_others = facts.st_mode & 0o022
    return facts.st_uid == os.geteuid() and not is_writable_by_others
