"""Run the cpu back end's picture tests on an ARM processor that qemu imitates.

Apple's processors run these NEON kernels. The first call fills the folder, and needs Debian's apt,
micromamba and uv. It installs nothing outside that folder.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from wheel_pins import PYTHON, ROOT, bundled_requirements

# qemu's default has SVE, which Apple's processors lack.
_PROCESSOR = "neoverse-n1"
_DEBIAN_PACKAGES = "qemu-user-static", "libc6-arm64-cross"
_PICTURE_TESTS = (
    *("tests/kernels/test_lanes.py", "tests/raster/test_picture.py"),
    *("tests/raster/test_adjustments.py", "tests/raster/test_cpu_sort.py"),
    *("tests/raster/test_display.py", "tests/raster/test_real_scans.py"),
    *("-m", "", "-k", "(cpu or lanes) and not cuda"),
)


def set_up(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as downloads:
        subprocess.run(["apt-get", "download", "-qq", *_DEBIAN_PACKAGES], cwd=downloads, check=True)
        for package in Path(downloads).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
    conda = ["--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
    conda += ["--platform=linux-aarch64", f"--prefix={folder / 'python'}"]
    subprocess.run(["micromamba", "create", *conda, f"python={PYTHON}", "libstdcxx"], check=True)
    install = ["uv", "pip", "install", "--quiet", "--only-binary=:all:"]
    install += ["--python-platform=aarch64-manylinux_2_28", f"--python-version={PYTHON}"]
    wanted = [*bundled_requirements(), "zstandard", "hypothesis", "pytest"]
    subprocess.run([*install, f"--target={folder / 'packages'}", *wanted], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for qemu, Python and compiled kernels: 1 GB")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="pytest's, for other tests")
    options = parser.parse_args()
    folder = options.folder.absolute()
    if not (folder / "packages").exists():
        folder.mkdir(parents=True, exist_ok=True)
        set_up(folder)
    checkout = folder / "packages" / "tilesplat"
    checkout.unlink(missing_ok=True)
    checkout.symlink_to(ROOT)
    variables = {
        "PYTHONPATH": str(folder / "packages"),
        "XDG_CACHE_HOME": str(folder / "cache"),
        # LLVM would read the real processor's features from /proc/cpuinfo.
        "NUMBA_CPU_NAME": _PROCESSOR,
        "NUMBA_CPU_FEATURES": "",
    }
    qemu = [folder / "usr/bin/qemu-aarch64-static", "-cpu", _PROCESSOR]
    qemu += ["-L", folder / "usr/aarch64-linux-gnu", folder / f"python/bin/python{PYTHON}"]
    pytest = ["-m", "pytest", *(options.arguments or _PICTURE_TESTS)]
    return subprocess.call([*qemu, *pytest], cwd=ROOT, env=os.environ | variables)


if __name__ == "__main__":
    sys.exit(main())
