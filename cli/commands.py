"""Parse the command line, and run one of the commands."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from ..backend import SplatError
from ..backend.host.version import version
from . import bench, convert, demo, info, render, self_test
from .scan_file import with_up_joined


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, a pipe has the system's code page, which lacks most of the world's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _Parser(prog="tilesplat", description="Gaussian splat scans, in and out of Blender.")
    parser.add_argument("--version", action="version", version=version())
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in {
        "demo": demo,
        "info": info,
        "convert": convert,
        "render": render,
        "bench": bench,
        "test": self_test,
    }.items():
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    options = parser.parse_args(with_up_joined(sys.argv[1:] if arguments is None else arguments))
    try:
        options.run(options)
    except (SplatError, OSError, MemoryError) as error:
        print(f"tilesplat: {str(error) or 'out of memory'}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("tilesplat: interrupted", file=sys.stderr)
        return 130  # what a shell gives for Ctrl+C
    return 0
