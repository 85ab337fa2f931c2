"""Write a scan in another format, which the name's ending chooses."""

from argparse import ArgumentParser, Namespace

from ..backend import read_splats, write_splats
from ..backend.exporting import WRITERS, require_writer
from ..backend.formats import read_or_link
from ..backend.host.progress import progress_bar
from ..backend.model.axes import turned_up
from ..backend.model.traits import USUAL_UP
from .scan_file import add_up_option, notes_on, print_notes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN")
    parser.add_argument("output", metavar="OUT", help=f"ends in one of {', '.join(WRITERS)}")
    parser.add_argument("--splats", type=int, metavar="N", help="merge it down to this many")
    add_up_option(parser)


def run(options: Namespace) -> None:
    require_writer(options.output)  # a wrong name is refused before a long read
    if options.splats is None:
        splats = read_splats(options.input, options.up)
    else:
        from ..backend.lod.simplify import simplified

        with progress_bar() as watcher:
            splats = simplified(read_or_link(options.input, options.up), options.splats, watcher)
    if options.up and not splats.traits.place.is_known:  # few tools read a PLY's comment on that
        splats = turned_up(splats, USUAL_UP)
    print_notes([*notes_on(splats), *write_splats(options.output, splats)])
    print(f"Wrote {len(splats):,} splats to {options.output}")
