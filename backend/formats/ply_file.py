"""The PLY container: its header by plyfile, and each element's rows on demand.

PlyData.read would read every element before any could be checked, and takes minutes for a large
mesh or for text.
"""

import codecs
import io
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import numpy as np
from plyfile import PlyData, PlyHeaderParseError, PlyListProperty

from ..host.errors import SplatError
from ..model.splats import USUAL_UP, Traits
from .limits import MAX_HEADER_BYTES, check_count

# Brush means -Y by "y", and Nerfstudio +Z by "z".
_NAMED_UPS: dict[str, tuple[float, ...]] = {
    "x": (1.0, 0.0, 0.0),
    "y": USUAL_UP,
    "z": (0.0, 0.0, 1.0),
}


class PlyFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            raw = file.read(MAX_HEADER_BYTES)
        start = raw.removeprefix(codecs.BOM_UTF8).lstrip()
        if not start.startswith(b"ply"):
            raise SplatError("this is not a PLY file: it does not start with 'ply'")
        if not (end := re.search(rb"[\r\n]end_header[ \t]*(\r\n|\r|\n)", start)):
            raise SplatError("the PLY header is damaged or cut short: it has no end_header")
        self.header, self.counts = _parse_header(start[: end.end()])
        self._body = len(raw) - len(start) + end.end()

    def traits(self) -> Traits:
        """What the comments say. The last of a kind wins."""
        traits = Traits()
        comments = [*self.header.comments, *(c for e in self.header.elements for c in e.comments)]
        for comment in (comment.lower().strip() for comment in comments):
            if found := re.fullmatch(
                r"(?:splatrendermode:|postshot\.anti_aliasing\s*=)\s*(\w+)", comment
            ):
                traits = traits._replace(antialiased=found[1] in {"mip", "1"})
            elif comment.startswith("vertical axis:"):
                traits = traits._replace(up=_up_from(comment.partition(":")[2].strip()))
        return traits

    def rows(self, name: str) -> np.ndarray:
        """[count] records. A binary file's are mapped, not copied."""
        names = list(self.counts)
        names_before = names[: names.index(name)]
        file_size = self._path.stat().st_size
        offset = self._body
        for earlier in names_before:
            offset += self._checked_size(earlier, file_size - offset)
        self._checked_size(name, file_size - offset)
        element = self.header[name]
        dtype = element.dtype(self.header.byte_order)
        if self.counts[name] == 0 or not element.properties:
            return np.empty(self.counts[name], dtype)
        if self.header.text:
            return self._text_rows(name, sum(self.counts[earlier] for earlier in names_before))
        return np.asarray(np.memmap(self._path, dtype, "r", offset, self.counts[name]))

    def _checked_size(self, name: str, room: int) -> int:
        """The bytes that an element takes, or for text the least that it can."""
        element = self.header[name]
        count = self.counts[name]
        if count and any(isinstance(column, PlyListProperty) for column in element.properties):
            raise SplatError(f"its '{name}' element holds lists, which splats never do")
        # In text, a value is at least a digit and a space.
        row = 2 * len(element.properties) if self.header.text else element.dtype().itemsize
        if count * row > room + self.header.text:
            raise SplatError(
                f"the file is cut short: its header promises {count:,} rows of "
                f"'{name}', and it has room for {max(room, 0) // max(row, 1):,}"
            )
        check_count(count)
        return count * row

    def _text_rows(self, name: str, skipped: int) -> np.ndarray:
        count = self.counts[name]
        with self._path.open("rb") as file:
            file.seek(self._body)
            lines = filter(str.strip, io.TextIOWrapper(file, "ascii", "replace"))
            wanted_lines = islice(lines, skipped, skipped + count)
            try:
                rows = np.loadtxt(wanted_lines, self.header[name].dtype(), ndmin=1)
            except (ValueError, OverflowError) as error:
                raise SplatError(f"the file is damaged or cut short ({error})") from error
        if len(rows) < count:
            raise SplatError(f"the file is cut short: it has {len(rows):,} of {count:,} rows")
        return rows


def _parse_header(header: bytes) -> tuple[PlyData, dict[str, int]]:
    """The elements with no rows, and how many rows the file has of each.

    plyfile reads only whole files, so it is given the header with every count set to zero.
    """
    # plyfile refuses spaces at the ends of lines, and a comment in any script but ASCII.
    header = b"".join(line.strip() + b"\n" for line in header.splitlines())
    text = header.decode("ascii", "replace").replace("\ufffd", "?")
    lines = []
    counts = {}
    try:
        for line in text.split("\n"):
            if line.split()[:1] == ["element"]:
                _, name, count = line.split()
                counts[name] = int(count)
                line = f"element {name} 0"
            lines.append(line)
        return PlyData.read(io.BytesIO("\n".join(lines).encode())), counts
    except (PlyHeaderParseError, ValueError) as error:
        raise SplatError(f"the PLY header is damaged or cut short ({error})") from error


def _up_from(words: str) -> tuple[float, ...]:
    try:
        x, y, z = map(float, words.replace(",", " ").split())
    except ValueError:
        return _NAMED_UPS.get(words, USUAL_UP)
    return (x, y, z) if 1e-6 < np.abs([x, y, z]).max() < 1e6 else USUAL_UP


def write_header(
    file: BinaryIO, elements: Sequence[tuple[str, int, str, Sequence[str]]], traits: Traits
) -> None:
    """elements: for each its name, its count, the type of its properties, and their names."""
    comments = ["SplatRenderMode: mip"] if traits.antialiased else []
    if traits.up != USUAL_UP:
        names = {up: name for name, up in _NAMED_UPS.items()}
        comments.append(f"Vertical axis: {names.get(traits.up) or ' '.join(map(str, traits.up))}")
    lines = [
        "ply",
        "format binary_little_endian 1.0",
        *(f"comment {comment}" for comment in comments),
    ]
    for name, count, kind, properties in elements:
        lines += f"element {name} {count}", *(f"property {kind} {column}" for column in properties)
    file.write("\n".join([*lines, "end_header\n"]).encode())
