"""Build the zips that Blender installs, with the wheels for the cpu back end and the readers."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
CONTENTS = "__init__.py", "LICENSE", "addon", "backend"
# Blender's name for each platform, and the tags of the wheels that run on it.
PLATFORMS = {
    "windows-x64": ["win_amd64"],
    "linux-x64": ["manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64"],
    "macos-arm64": ["macosx_12_0_arm64"],
}
# Blender has the first four itself, and the GPU's packages are gigabytes.
NOT_BUNDLED = "bpy", "numpy", "usd-core", "zstandard", "torch", "cuda-bindings"


def bundled_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return [name for name in project["dependencies"] if not name.startswith(NOT_BUNDLED)]


def download_wheels(platform: str, folder: Path) -> list[Path]:
    wanted = bundled_requirements()
    options = ["--quiet", "--only-binary=:all:", "--python-version=3.13", f"--dest={folder}"]
    options += [f"--platform={tag}" for tag in PLATFORMS[platform]]
    subprocess.run([sys.executable, "-m", "pip", "download", *options, *wanted], check=True)
    for wheel in folder.glob("numpy-*.whl"):  # came as a dependency
        wheel.unlink()
    return sorted(folder.iterdir())


def build(platform: str, output: Path) -> str:
    manifest = (ROOT / "blender_manifest.toml").read_text()
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder)
        for source in [ROOT / name for name in CONTENTS]:
            if source.is_dir():
                shutil.copytree(
                    source, stage / source.name, ignore=shutil.ignore_patterns("__pycache__")
                )
            else:
                shutil.copy(source, stage)
        wheels = [f"./wheels/{wheel.name}" for wheel in download_wheels(platform, stage / "wheels")]
        added = f"platforms = {json.dumps([platform])}\nwheels = {json.dumps(wheels)}\n"
        (stage / "blender_manifest.toml").write_text(added + manifest)
        name = f"tilesplat-{tomllib.loads(manifest)['version']}-{platform}"
        return shutil.make_archive(str(output / name), "zip", stage)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platforms", nargs="*", choices=PLATFORMS, help="default: all")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", metavar="DIR")
    options = parser.parse_args()
    for system in options.platforms or PLATFORMS:
        print(build(system, options.output))
