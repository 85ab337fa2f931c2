"""Register the panels, in the order in which they show."""

from . import light_panel
from . import motion_panels as motion
from . import quality_panels as quality
from . import scan_panels as scan

CLASSES = (
    quality.VIEW3D_OT_tilesplat_building,
    scan.VIEW3D_PT_tilesplat_scan,
    motion.VIEW3D_PT_tilesplat_sequence,
    quality.VIEW3D_PT_tilesplat_quality,
    quality.VIEW3D_PT_tilesplat_render,
    scan.VIEW3D_PT_tilesplat_place,
    scan.VIEW3D_PT_tilesplat_crop,
    light_panel.VIEW3D_PT_tilesplat_light,
    scan.VIEW3D_PT_tilesplat_look,
    scan.VIEW3D_PT_tilesplat_select,
    scan.VIEW3D_PT_tilesplat_paint,
    motion.VIEW3D_PT_tilesplat_animate,
    scan.VIEW3D_PT_tilesplat_clean,
    scan.VIEW3D_PT_tilesplat_join,
    quality.VIEW3D_PT_tilesplat_performance,
    quality.VIEW3D_PT_tilesplat_statistics,
)
HANDLERS = ()
MENU_ENTRIES = ()


def register() -> None:
    """The panels need nothing but their classes."""


def unregister() -> None:
    """The panels need nothing but their classes."""
