"""Where things that can be made again are kept. A fault of the cache costs only that work."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from .replacing import replacing
from .unfinished import sweep

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    """A farm's workers may share it, so it holds only plain data. See private_cache.py for code."""
    return Path(os.environ.get("TILESPLAT_CACHE") or users_cache_folder())


def users_cache_folder() -> Path:
    return user_cache_path("tilesplat", appauthor=False)


def cache_file(kind: str, *key: object) -> Path:
    """kind: a folder in the cache. key: see file_name_for."""
    return cache_folder() / kind / file_name_for(*key)


def file_name_for(*key: object) -> str:
    """key: all that the file's content depends on, known by its repr."""
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:24]


def read_cached(file: Path) -> bytes | None:
    """What write_cached wrote, or None if the file is missing, unreadable or damaged."""
    try:
        return checked_content(file.read_bytes())
    except OSError:
        return None


def checked_content(stored: bytes) -> bytes | None:
    checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return content if checksum == hashlib.sha256(content).digest() else None


def write_cached(file: Path, content: bytes, mode: int | None = None) -> None:
    """Does nothing if the disk is full or the folder is read-only. mode: as for chmod."""
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as stream:
            if mode is not None:
                Path(stream.name).chmod(mode)
            stream.write(hashlib.sha256(content).digest() + content)


def make_room(folder: Path, needed: int, most: int) -> None:
    """Delete a folder's oldest files, until `needed` more bytes leave it within `most`.

    OSError if the disk would still have too few free.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # its files show the user's scans
    sweep(folder)
    files = []
    for path in folder.glob("[!.]*"):  # the hidden ones are still being written
        with suppress(OSError):  # another process may have deleted it
            facts = path.stat()
            files.append((facts.st_mtime, facts.st_size, path))
    used = sum(size for _, size, _ in files)
    free = shutil.disk_usage(folder).free
    if free + used < needed:
        raise OSError(f"the disk has {free / 1e9:.1f} GB free")
    for _, size, path in sorted(files):
        if used + needed > most or free < needed:
            with suppress(OSError):  # Windows keeps a file that is in use
                path.unlink()
                used -= size
                free += size
