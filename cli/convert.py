"""Write a scan in another format, which the name's ending chooses."""

import signal
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from ..backend import (
    Cancelled,
    Instance,
    Renderer,
    SplatError,
    Splats,
    read_cameras,
    read_splats,
    write_splats,
)
from ..backend.exporting import WRITERS, require_writer
from ..backend.formats import read_or_link
from ..backend.host.progress import progress_bar
from ..backend.maths.sh import MAX_DEGREE
from ..backend.model.axes import turned_up
from ..backend.model.camera import eyes_of
from ..backend.model.siting import translation
from ..backend.model.traits import USUAL_UP
from .scan_file import add_up_option, notes_on, print_notes

_REFINING_OPTIONS = "fastest", "sh_degree", "effort", "views", "cameras"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN")
    parser.add_argument("output", metavar="OUT", help=f"ends in one of {', '.join(WRITERS)}")
    parser.add_argument("--splats", type=int, metavar="N", help="merge it down to this many")
    add_up_option(parser)
    group = parser.add_argument_group("refining")
    group.add_argument(
        "--refine",
        action="store_true",
        help="train it against the whole scan. Ctrl+C stops early, and keeps the result",
    )
    group.add_argument(
        "--fastest",
        action="store_true",
        default=None,
        help="a little less close, and faster to draw",
    )
    group.add_argument("--sh-degree", type=int, help="fit SH of this degree; default: the scan's")
    group.add_argument("--effort", type=float, help="multiplies the training's time; default: 1")
    views = group.add_mutually_exclusive_group()
    views.add_argument(
        "--views", type=str.upper, choices=("AROUND", "INSIDE"), help="default: found from the scan"
    )
    views.add_argument("--cameras", metavar="FILE", help="train from near these training cameras")


def run(options: Namespace) -> None:
    require_writer(options.output)  # a wrong name is refused before a long read
    given = [name for name in _REFINING_OPTIONS if getattr(options, name) is not None]
    if given and not options.refine:
        raise SplatError(f"--{given[0].replace('_', '-')} needs --refine")
    if options.refine:
        splats = _refined(options)
    elif options.splats is None:
        splats = read_splats(options.input, options.up)
    else:
        from ..backend.lod.simplify import simplified

        with progress_bar() as watcher:
            splats = simplified(read_or_link(options.input, options.up), options.splats, watcher)
    if options.up and not splats.traits.place.is_known:  # few tools read a PLY's comment on that
        splats = turned_up(splats, USUAL_UP)
    print_notes([*notes_on(splats), *write_splats(options.output, splats)])
    print(f"Wrote {len(splats):,} splats to {options.output}")


def _refined(options: Namespace) -> Splats:
    from ..backend.refine.refining import Refinement, refined  # late, because it imports Numba

    if options.splats is None:
        raise SplatError("--refine needs --splats")
    folder = Path(options.output).absolute().parent
    if not (folder.parent if require_writer(options.output).fills_a_folder else folder).is_dir():
        raise SplatError(f"{folder}: there is no such folder")  # or minutes of work would be lost
    wanted = Refinement(
        options.splats,
        is_fastest=bool(options.fastest),
        sh_degree=MAX_DEGREE if options.sh_degree is None else options.sh_degree,
        effort=1 if options.effort is None else options.effort,
        viewpoints=options.views or "AUTO",
    )
    cameras = read_cameras(options.cameras) if options.cameras else None
    scan = read_or_link(options.input, options.up)
    if cameras:
        to_world = translation(scan.traits.place.origin_among(eyes_of(cameras)))
        wanted = replace(wanted, viewpoints=[camera.seeing(to_world) for camera in cameras])
    with progress_bar() as watcher:

        def stop_early(*_: object) -> None:
            signal.signal(signal.SIGINT, usual)  # a second one ends the command
            watcher.cancel()

        usual = signal.signal(signal.SIGINT, stop_early)
        try:
            result = refined(Instance(scan), wanted, Renderer("cpu"), watcher)
        except Cancelled:  # before there was anything to keep
            raise KeyboardInterrupt from None
        finally:
            signal.signal(signal.SIGINT, usual)
    print(result.summary)
    return result.splats
