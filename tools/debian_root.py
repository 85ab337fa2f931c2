"""Build a root of Debian's unstable branch, for programs that the stable one has too old."""

import subprocess
from collections.abc import Sequence
from pathlib import Path


def build_debian_root(root: Path, packages: Sequence[str]) -> None:
    # A mirror of the unstable branch is often out of date.
    options = ["--quiet", "--variant=apt", '--aptopt=Acquire::Check-Valid-Until "false"']
    options.append(f"--include={','.join(packages)}")
    subprocess.run(["mmdebstrap", *options, "sid", root], check=True)
