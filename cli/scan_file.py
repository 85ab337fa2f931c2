"""The option and the notes that go with a scan's file, in every command that reads one."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence

from ..backend import Splats
from ..backend.formats import reading_notes, up_note
from ..backend.model.axes import NAMED_UPS


def add_up_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--up",
        type=_axis,
        choices=NAMED_UPS,
        help="which of the file's axes is up; default: what the file says, or its format's usual",
    )


def with_up_joined(arguments: Sequence[str]) -> list[str]:
    """argparse would take the -Y of `--up -Y` for an option of its own."""
    joined: list[str] = []
    for argument in arguments:
        if joined[-1:] == ["--up"]:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def notes_on(splats: Splats) -> list[str]:
    assumption = up_note(splats)
    return [*reading_notes(splats), *([f"{assumption} (see --up)"] if assumption else [])]


def print_notes(notes: Iterable[str | None]) -> None:
    for note in filter(None, notes):
        print(f"tilesplat: {note}", file=sys.stderr)


def _axis(text: str) -> str:
    return text.upper().rjust(2, "+")
