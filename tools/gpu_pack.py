"""Gather what a GPU server with no network lacks: wheels, the Vulkan loader and the captures.

Run it on Debian or Ubuntu. Copy the checkout with the folder that it makes, and run gpu_check.py.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
PACK = ROOT / ".gpu-pack"
# With the checkout, this is within the 64 MB that such servers take.
MOST_BYTES = 55e6
# The server has Python 3.12, torch with cuda-bindings, Numba, SciPy, Pillow, pytest and hypothesis.
WHEELS = (
    *("platformdirs", "plyfile>=1.1.5,<1.2", "psutil", "pyyaml", "tqdm", "xxhash", "zstandard"),
    *("wgpu>=0.33,<0.34", "cffi", "pycparser", "rendercanvas"),
    *("gsplat==1.5.3", "jaxtyping", "wadler-lindig", "ninja", "rich", "markdown-it-py", "mdurl"),
)
_PLATFORMS = "manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64"
# The loader, and the libraries that NVIDIA's Vulkan driver asks for.
_LOADERS = "libvulkan1", "libegl1", "libglvnd0", "libopengl0", "libgl1", "libglx0", "libgles2"
_SCANS = "expected.json", "captures/plant.splat", "captures/leica_brush.ply", "captures/playbot/0_0"


def download_wheels(folder: Path) -> None:
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--python-version=3.12"]
    options += [f"--dest={folder}", *(f"--platform={tag}" for tag in _PLATFORMS)]
    subprocess.run([sys.executable, "-m", "pip", "download", *options, *WHEELS], check=True)


def download_loaders(folder: Path) -> None:
    """For x86-64, whatever this machine is. The system's own lists of packages stay as they are."""
    folder.mkdir()
    with tempfile.TemporaryDirectory() as lists:
        Path(lists, "partial").mkdir()
        apt = ["apt-get", "-qq", "-oAPT::Architecture=amd64", "-oAPT::Architectures=amd64"]
        apt += [f"-oDir::State::Lists={lists}", "-oDir::Cache::pkgcache=", "-oAPT::Sandbox::User="]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "download", *_LOADERS], check=True, cwd=folder)


def copy_scans(scans: Path, folder: Path) -> None:
    for name in _SCANS:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (scans / name).is_dir() else shutil.copy)(scans / name, folder / name)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    scans = os.environ.get("TILESPLAT_SCANS", ROOT.parent / "shared" / "scans")
    parser.add_argument("--scans", type=Path, default=scans, metavar="DIR", help="holds captures/")
    options = parser.parse_args()
    shutil.rmtree(PACK, ignore_errors=True)
    copy_scans(options.scans, PACK / "scans")
    download_wheels(PACK / "wheels")
    download_loaders(PACK / "loaders")
    size = sum(file.stat().st_size for file in PACK.rglob("*") if file.is_file())
    print(f"{PACK.name}: {size / 1e6:.0f} MB, of at most {MOST_BYTES / 1e6:.0f}")
    return int(size > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
