"""A scan that stays in its file."""

import hashlib
import os
from pathlib import Path
from typing import Any

from ..host.errors import SplatError
from .splats import FIELDS, Splats


class StandIn(Splats):
    """Its arrays are a light sample of what stays in a file."""

    refusal: str  # for a user who tries to change it

    def __init__(self, path: str | os.PathLike[str], stand_in: Splats) -> None:
        self.path = Path(path)
        # A sample's own training pixels say nothing of the file's other splats. Their median stays.
        arrays = (getattr(stand_in, name) for name in FIELDS)
        super().__init__(*arrays, traits=stand_in.traits, dropped=stand_in.dropped, copy=False)

    def replace(self, **changes: Any) -> Splats:
        raise SplatError(self.refusal)


class LinkedScan(StandIn):
    """A renderer draws its file, through its tree.

    stamp: changes when the file does.
    """

    refusal = "A linked scan stays in its file. Simplify it to get a scan that can be changed"

    def __init__(self, path: str | os.PathLike[str], stand_in: Splats) -> None:
        self.stamp = stamp_of(path)
        super().__init__(path, stand_in)


def stamp_of(path: str | os.PathLike[str], what: str = "The linked scan") -> str:
    """what: begins the message if the file is missing."""
    try:
        facts = Path(path).stat()
    except OSError as error:
        raise SplatError(f"{what} {path} is missing ({error.strerror})") from error
    identity = os.path.realpath(path), facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
    return hashlib.sha256(ascii(identity).encode()).hexdigest()


def is_file_of(scan_path: Path, path: Path) -> bool:
    """Whether the scan is that file, by any name, or is in several files and may read that one."""
    if not (path.exists() and scan_path.exists()):
        return False
    if scan_path.is_file() and scan_path.suffix.lower() != ".json":
        return path.samefile(scan_path)
    folder = scan_path if scan_path.is_dir() else scan_path.parent
    return any(folder.samefile(parent) for parent in path.resolve().parents)


def require_editable(splats: Splats) -> None:
    if isinstance(splats, StandIn):
        raise SplatError(splats.refusal)
