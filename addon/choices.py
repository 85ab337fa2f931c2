"""From the panel's settings to the backend's."""

from typing import Any

from ..backend import Settings


def settings_from(panel: Any, quality: Any) -> Settings:
    """panel: scene.tilesplat. quality: its `viewport` or its `render`, which is never fast."""
    return Settings(
        sh_degree=quality.sh_degree,
        tile_size=None if panel.tile_size == "AUTO" else int(panel.tile_size),
        budget=quality.budget if quality.lod == "BUDGET" else None,
        fast=getattr(quality, "quality", "EXACT") == "FAST",
    )


def backend_from(panel: Any) -> str | None:
    return None if panel.backend == "AUTO" else panel.backend.lower()
