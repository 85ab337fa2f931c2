"""A scan's file, parsed once both for telling its format and for reading it."""

import codecs
from functools import cached_property
from pathlib import Path
from typing import Any

from .json_file import load_json
from .ply_file import PlyFile

# Enough for a .ksplat's header, which is the longest that tells a format.
START_BYTES = 4096


class ScanFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            self.start = file.read(START_BYTES)
        # The start as a text editor shows it.
        self.text_start = self.start.removeprefix(codecs.BOM_UTF8).lstrip()

    @property
    def is_ply(self) -> bool:
        return self.text_start[:3] == b"ply" and self.text_start.splitlines()[0].strip() == b"ply"

    @property
    def is_json(self) -> bool:
        # A .splat has no header, and may start with a brace by chance.
        return self.path.suffix.lower() != ".splat" and self.text_start.startswith((b"{", b"["))

    @cached_property
    def ply(self) -> PlyFile:
        return PlyFile(self.path)

    @cached_property
    def json(self) -> Any:
        with self.path.open("rb") as file:
            return load_json(file)
