"""Build the zips that Blender installs. The same commit always gives the same bytes."""

import argparse
import json
import re
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path

from wheel_pins import PLATFORMS, ROOT, download, pins_of

CONTENTS = "__init__.py", "LICENSE", "addon", "backend"
# Blender's extension site allows no add-on to install packages.
INSTALL_CUDA = ROOT / "addon" / "gpu_setup", ROOT / "backend" / "gpu_setup"


def build(platform: str, output: Path, is_for_the_site: bool) -> Path:
    manifest = (ROOT / "blender_manifest.toml").read_text("utf-8")
    left_out = ()
    edition = ""
    if is_for_the_site:
        manifest = re.sub(r"(?m)^network = .*\n", "", manifest)
        left_out = INSTALL_CUDA
        edition = "-site"
    output.mkdir(parents=True, exist_ok=True)
    path = output / f"tilesplat-{tomllib.loads(manifest)['version']}-{platform}{edition}.zip"
    with tempfile.TemporaryDirectory() as folder:
        wheels = download(platform, pins_of(platform), Path(folder))
        listed = json.dumps([f"./wheels/{wheel.name}" for wheel in wheels])
        manifest = f"platforms = {json.dumps([platform])}\nwheels = {listed}\n{manifest}"
        with zipfile.ZipFile(path, "w") as archive:
            _add(archive, "blender_manifest.toml", manifest.encode())
            for file in _sources():
                if not any(map(file.is_relative_to, left_out)):
                    _add(archive, file.relative_to(ROOT).as_posix(), file.read_bytes())
            for wheel in wheels:
                _add(archive, f"wheels/{wheel.name}", wheel.read_bytes())
    return path


def _sources() -> Iterator[Path]:
    for top in (ROOT / name for name in CONTENTS):
        for file in sorted([top, *top.rglob("*")], key=Path.as_posix):
            is_hidden = file.name.startswith(".")  # as the files that Finder leaves are
            if file.is_file() and not is_hidden and "__pycache__" not in file.parts:
                yield file


def _add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    """With no date, and as Unix would. A wheel is compressed already."""
    entry = zipfile.ZipInfo(name)
    entry.create_system = 3
    entry.external_attr = 0o100644 << 16
    entry.compress_type = zipfile.ZIP_STORED if name.endswith(".whl") else zipfile.ZIP_DEFLATED
    archive.writestr(entry, content)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platforms", nargs="*", choices=PLATFORMS, help="default: all")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", metavar="DIR")
    parser.add_argument(
        "--site", action="store_true", help="for Blender's extension site: without Install CUDA"
    )
    options = parser.parse_args()
    for system in options.platforms or PLATFORMS:
        print(build(system, options.output, options.site))
