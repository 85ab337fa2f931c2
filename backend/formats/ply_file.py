"""The PLY container: its header by plyfile, and each element's rows on demand.

PlyData.read would read every element before any could be checked, and takes minutes for a large
mesh or for text.
"""

import codecs
import io
import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse, islice
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote

import numpy as np
from plyfile import PlyData, PlyHeaderParseError, PlyListProperty

from ..host.errors import SplatError
from ..model.traits import Traits
from .comments import ply_comments
from .limits import MAX_HEADER_BYTES, check_count

# PLY's words for numpy's number types.
_TYPE_NAMES = {
    "i1": "char",
    "u1": "uchar",
    "i2": "short",
    "u2": "ushort",
    "i4": "int",
    "u4": "uint",
    "f4": "float",
    "f8": "double",
}
_UNESCAPED = bytes(range(128)).replace(b"%", b"")
_COMMENT = re.compile(rb"(?:comment|obj_info)(?:\s(.*))?")

# Its name, its number of rows, and the name and type of each property.
type Element = tuple[str, int, Sequence[tuple[str, np.dtype]]]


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
        lines = [line.strip() for line in start[: end.end()].splitlines()]
        comments = filter(None, map(_COMMENT.fullmatch, lines))
        self.comments = [(found[1] or b"").decode(errors="surrogateescape") for found in comments]
        self.header, self.counts = _parse_header(filterfalse(_COMMENT.fullmatch, lines))
        self._body = len(raw) - len(start) + end.end()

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
                raise SplatError(f"a row of '{name}' is damaged or cut short") from error
        if len(rows) < count:
            raise SplatError(f"the file is cut short: it has {len(rows):,} of {count:,} rows")
        return rows


def _parse_header(lines: Iterable[bytes]) -> tuple[PlyData, dict[str, int]]:
    """The elements with no rows, and how many rows the file has of each.

    plyfile reads only whole files, so it is given the header with every count set to zero.
    It reads only ASCII, so other names are escaped.
    """
    texts = []
    counts = {}
    try:
        for line in lines:
            text = quote_from_bytes(line, _UNESCAPED)
            if text.split()[:1] == ["element"]:
                _, name, count = text.split()
                counts[name] = int(count)
                text = f"element {name} 0"
            texts.append(f"{text}\n")
        return PlyData.read(io.BytesIO("".join(texts).encode())), counts
    except (PlyHeaderParseError, ValueError) as error:
        number = getattr(error, "line", None)
        where = f" at {texts[number - 1].strip()[:60]!r}" if number and number <= len(texts) else ""
        raise SplatError(f"the PLY header is damaged or cut short{where}") from error


def unescaped(name: str) -> str:
    """A property's name as the file has it."""
    return unquote(name, errors="replace")


def header_of(elements: Sequence[Element], traits: Traits) -> bytes:
    lines = ["ply", "format binary_little_endian 1.0"]
    lines += [f"comment {comment}" for comment in ply_comments(traits)]
    for name, count, properties in elements:
        lines.append(f"element {name} {count}")
        for column, kind in properties:
            if kind.str[1:] not in _TYPE_NAMES:
                raise SplatError(f"a PLY has no type for the values of {column}")
            lines.append(f"property {_TYPE_NAMES[kind.str[1:]]} {column}")
    # Bytes that were no UTF-8 go back as they came. Other lone surrogates stand for nothing.
    text = re.sub("[\ud800-\udc7f\udd00-\udfff\0]", "?", "\n".join([*lines, "end_header\n"]))
    header = text.encode(errors="surrogateescape")
    if len(header) > MAX_HEADER_BYTES:
        raise SplatError(f"its comments are over the {MAX_HEADER_BYTES >> 20} MB of a PLY's header")
    return header
