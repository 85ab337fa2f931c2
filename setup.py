"""What pyproject.toml cannot say: the version is the manifest's, and the root is a package."""

import tomllib
from pathlib import Path

from setuptools import find_packages, setup

MANIFEST = Path(__file__).with_name("blender_manifest.toml")
FOUND = find_packages(include=["addon*", "backend*", "cli*"])

setup(
    version=tomllib.loads(MANIFEST.read_text("utf-8"))["version"],
    package_dir={"tilesplat": "."},
    packages=["tilesplat", *(f"tilesplat.{name}" for name in FOUND)],
    package_data={"": ["*.cu", "generated/*"], "tilesplat": [MANIFEST.name]},
)
