"""Find the files that differ from a given one by a number alone."""

import math
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..formats.files import scan_path
from ..formats.sog_containers import META_NAMES

_DIGITS = re.compile(r"[0-9]+")
# The number may be in a folder's name, as in a trainer's frame_7/point_cloud/iteration_30000/x.ply.
_DEEPEST_PART = 4
# Longer runs of digits are time stamps, which Blender's whole numbers cannot hold.
_MAX_NUMBER = 2**31 - 1
# Two files with a gap between them may just as well have lost the ones in the gap.
_LEAST_TO_SHOW_A_STEP = 3


class Numbering(NamedTuple):
    """Where a path has its number. It counts from the end, so it holds when the files move.

    part: 1 for the file's own name, 2 for its folder's, and so on.
    run: which of that name's runs of digits, from 0.
    digits: a shorter number has zeros before it.
    """

    part: int
    run: int
    digits: int

    def path_of(self, example: Path, number: int) -> Path:
        """The file with that number, in the sequence that the example is of."""
        parts = list(example.parts)
        before, _, after = self.split(example)
        parts[-self.part] = f"{before}{number:0{self.digits}}{after}"
        return Path(*parts)

    def number_in(self, path: Path) -> int:
        return int(self.split(path)[1])

    def fits(self, path: Path) -> bool:
        return len(path.parts) >= self.part and self.run < len(_runs_in(path.parts[-self.part]))

    def split(self, path: Path) -> tuple[str, str, str]:
        name = path.parts[-self.part]
        found = _runs_in(name)[self.run]
        return name[: found.start()], found.group(), name[found.end() :]

    def spellings_beside(self, example: Path) -> list[str]:
        """The digits of each file that differs from the example in those alone, and its own."""
        before, _, after = self.split(example)
        pattern = re.compile(f"{re.escape(before)}([0-9]+){re.escape(after)}")
        folder = example.parents[self.part - 1]
        below = example.parts[len(folder.parts) + 1 :]
        with suppress(OSError):
            matches = filter(None, map(pattern.fullmatch, os.listdir(folder)))  # noqa: PTH208
            return [each[1] for each in matches if folder.joinpath(each[0], *below).exists()]
        return []


class NumberedFiles(NamedTuple):
    first: Path
    numbering: Numbering
    numbers: tuple[int, ...]  # of the files that there are, in order. Two or more

    @property
    def step(self) -> int:
        """How far apart the numbers are, as where every fifth frame of a capture was kept."""
        if len(self.numbers) < _LEAST_TO_SHOW_A_STEP:
            return 1
        return math.gcd(*(number - self.numbers[0] for number in self.numbers))

    @property
    def length(self) -> int:
        """In frames, with any that are missing."""
        return (self.numbers[-1] - self.numbers[0]) // self.step + 1

    @property
    def notes(self) -> list[str]:
        """What a user who imports them should be told."""
        notes = []
        if self.step > 1:
            notes.append(f"the files' numbers go up by {self.step}, and each frame shows the next")
        expected = (self.numbers[0] + index * self.step for index in range(len(self.numbers)))
        gaps = (want for want, have in zip(expected, self.numbers, strict=True) if want != have)
        if missing := self.length - len(self.numbers):
            first = self.numbering.path_of(self.first, next(gaps))
            others = f", and {missing - 1:,} more" if missing > 1 else ""
            notes.append(f"{first} is missing{others}. A frame without its file cannot be rendered")
        return notes

    @property
    def name(self) -> str:
        """What the files' names have in common."""
        before, _, after = self.numbering.split(self.first)
        if self.numbering.part == 1:
            after = after.removesuffix(self.first.suffix).removesuffix(".compressed")
        common = (before.rstrip("_-. ") + after).strip("_-. ")
        return common or self.first.parents[self.numbering.part - 1].name or "Sequence"

    @property
    def is_plainly_numbered(self) -> bool:
        """By the scan's own name. The levels of one SOG are not."""
        if self.first.name.lower() not in META_NAMES:
            return self.numbering.part == 1
        return self.numbering.part == 2 and not (self.first.parents[1] / "lod-meta.json").exists()

    def holds(self, path: Path) -> bool:
        if not self.numbering.fits(path):
            return False
        return self.numbering.path_of(self.first, self.numbering.number_in(path)) == path


def numbered_files(example: Path, among: Sequence[Path] = ()) -> NumberedFiles | None:
    """The sequence that a file is of. None if no other file differs from it by a number alone.

    among: the files that a user chose. If they are several, the sequence has no others.
    A number in the file's own name goes before one in a folder's, and then the most files win.
    """
    example = _plain(example)
    chosen = set(map(_plain, among))
    found = [
        files
        for part in range(1, min(_DEEPEST_PART + 1, len(example.parts)))
        for run in reversed(range(len(_runs_in(example.parts[-part]))))
        if (files := _files_by(example, Numbering(part, run, 1), chosen))
    ]
    return max(
        found, key=lambda files: (files.numbering.part == 1, len(files.numbers)), default=None
    )


def sequences_among(paths: Sequence[Path]) -> tuple[list[NumberedFiles], list[Path]]:
    """The sequences that the chosen files make, and the files that are of none."""
    sequences: list[NumberedFiles] = []
    stills = []
    for path in paths:
        if any(files.holds(_plain(path)) for files in sequences):
            continue
        if files := numbered_files(path, paths):
            sequences.append(files)
        else:
            stills.append(path)
    return sequences, stills


def _files_by(example: Path, numbering: Numbering, chosen: set[Path]) -> NumberedFiles | None:
    own = numbering.split(example)[1]
    spellings = numbering.spellings_beside(example)
    # The example may be 10 of 01 to 10, or of 1 to 10.
    padded = [len(each) for each in (own, *spellings) if each[0] == "0" and len(each) <= len(own)]
    numbering = numbering._replace(digits=padded[0] if padded else min(map(len, [own, *spellings])))
    numbers = sorted(int(each) for each in spellings if each == f"{int(each):0{numbering.digits}}")
    if len(chosen) > 1:
        numbers = [number for number in numbers if numbering.path_of(example, number) in chosen]
    if len(numbers) < 2 or numbers[-1] > _MAX_NUMBER:
        return None
    return NumberedFiles(numbering.path_of(example, numbers[0]), numbering, tuple(numbers))


def _plain(path: Path) -> Path:
    """Absolute, with no "..", and of a file even for a loose SOG."""
    return Path(os.path.normpath(scan_path(path).absolute()))


def _runs_in(name: str) -> list[re.Match[str]]:
    return list(_DIGITS.finditer(name))
