"""Build the Debian root in which tests/window runs a real Blender. Needs root, mmdebstrap and uv.

Only Debian's unstable branch has a Blender that is new enough.
"""

import argparse
import subprocess
from pathlib import Path

from debian_root import build_debian_root
from wheel_pins import bundled_requirements

_BLENDER = "blender", "python3-cattr", "python3-requests"
# What Blender's own download has built in.
_ITS_LIBRARIES = (
    "python3-numpy",
    "python3-zstandard",
    "python3-openimageio",
    "python3-pyopencolorio",
)
_SOFTWARE_OPENGL = "libgl1", "libegl1", "libgl1-mesa-dri", "libglx-mesa0", "libegl-mesa0"
_SOFTWARE_VULKAN = "libvulkan1", "mesa-vulkan-drivers"


def build(root: Path) -> None:
    build_debian_root(root, [*_BLENDER, *_ITS_LIBRARIES, *_SOFTWARE_OPENGL, *_SOFTWARE_VULKAN])

    version = (root / "usr/bin/python3").readlink().name.removeprefix("python")
    target = root / f"usr/local/lib/python{version}/dist-packages"
    install = ["uv", "pip", "install", "--quiet", f"--python-version={version}"]
    subprocess.run([*install, "--target", target, *bundled_requirements()], check=True)
    # As in the extension's zip, Blender keeps its own numpy.
    subprocess.run(["uv", "pip", "uninstall", "--quiet", "--target", target, "numpy"], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="a new folder, for TILESPLAT_WINDOW_ROOT")
    build(parser.parse_args().root)
