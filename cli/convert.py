"""Write a scan in another format, which the name's ending chooses."""

import sys
from argparse import ArgumentParser, Namespace

from ..backend import read_splats, write_splats
from ..backend.formats import WRITERS, read_or_link, reading_notes, require_writer
from ..backend.host.progress import progress_bar


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN")
    parser.add_argument("output", metavar="OUT", help=f"ends in one of {', '.join(WRITERS)}")
    parser.add_argument("--splats", type=int, metavar="N", help="merge it down to this many")


def run(options: Namespace) -> None:
    require_writer(options.output)  # a wrong name is refused before a long read
    if options.splats is None:
        splats = read_splats(options.input)
    else:
        from ..backend.lod.simplify import simplified

        with progress_bar() as watcher:
            splats = simplified(read_or_link(options.input), options.splats, watcher)
    for note in [*reading_notes(splats), *write_splats(options.output, splats)]:
        print(f"tilesplat: {note}", file=sys.stderr)
    print(f"Wrote {len(splats):,} splats to {options.output}")
