"""From the panel's settings to the backend's."""

from typing import Any

from ...backend import Settings

# Of a view that has stopped. Nearly every single capture has fewer, and so shows exactly.
_AUTO_BUDGET = 8_000_000


def settings_from(panel: Any, quality: Any) -> Settings:
    """panel: scene.tilesplat. quality: its `viewport` or its `render`, which is never fast."""
    return Settings(
        sh_degree=quality.sh_degree,
        tile_size=None if panel.tile_size == "AUTO" else int(panel.tile_size),
        budget={"BUDGET": quality.budget, "AUTO": _AUTO_BUDGET}.get(quality.lod),
        detail=0 if quality.lod == "OFF" else quality.detail,
        fast=getattr(quality, "quality", "EXACT") == "FAST",
    )


def backend_from(panel: Any) -> str | None:
    return None if panel.backend == "AUTO" else panel.backend.lower()
