"""Write a scan in another format, which the name's ending chooses."""

import sys
from argparse import ArgumentParser, Namespace

from ..backend import read_splats, write_splats
from ..backend.formats import reading_notes, written_ending


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN")
    parser.add_argument(
        "output", metavar="OUT", help=".ply, .compressed.ply, .splat, .spz, .sog or .glb"
    )


def run(options: Namespace) -> None:
    written_ending(options.output)  # a wrong name is refused before a long read
    splats = read_splats(options.input)
    for note in [*reading_notes(splats), *write_splats(options.output, splats)]:
        print(f"tilesplat: {note}", file=sys.stderr)
    print(f"Wrote {len(splats):,} splats to {options.output}")
