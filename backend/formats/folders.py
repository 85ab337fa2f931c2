"""Open the files that a scan names, and no file outside its own folder."""

import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from ..host.errors import SplatError

# Opens a file by a name that a scan gave.
type Opener = Callable[[str], IO[bytes]]


def folder_opener(folder: Path) -> Opener:
    def open_file(name: str) -> IO[bytes]:
        path = folder / _inside(name)
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SplatError(f"its file {name} is a link to outside its own folder")
        if not path.is_file():
            raise SplatError(f"its file {name} is missing")
        return path.open("rb")

    return open_file


def zip_opener(archive: ZipFile) -> Opener:
    def open_file(name: str) -> IO[bytes]:
        try:
            return archive.open(_inside(name))
        except KeyError as error:
            raise SplatError(f"its file {name} is missing") from error

    return open_file


def beside(open_file: Opener, name: str) -> Opener:
    """An opener for the folder of the named file."""
    folder = posixpath.dirname(_inside(name))
    return lambda other: open_file(posixpath.join(folder, _inside(other)))


def _inside(name: str) -> str:
    clean = posixpath.normpath(name.replace("\\", "/"))
    if clean.startswith("/") or ".." in clean.split("/") or ":" in clean or "\0" in clean:
        raise SplatError(f"it names the file {name!r}, which is outside its own folder")
    return clean
