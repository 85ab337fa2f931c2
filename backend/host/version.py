"""Tilesplat's version. It stands in the manifest alone, which every kind of install holds."""

import tomllib
from pathlib import Path


def version() -> str:
    manifest = Path(__file__).parents[2] / "blender_manifest.toml"
    return tomllib.loads(manifest.read_text("utf-8"))["version"]
