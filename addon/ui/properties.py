"""scene.tilesplat and object.tilesplat. A .blend stores an enum's number, so none changes."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, FloatVectorProperty, IntProperty, PointerProperty

_LOD_MODES = (
    ("OFF", "Off", "Draw every splat: the exact picture", 0),
    ("BUDGET", "Budget", "Draw only the splats that matter most to the view: faster, with gaps", 1),
)
_TILE_SIZES = (
    ("AUTO", "Auto", "Measured once on this machine, and remembered", 0),
    *(
        (str(size), f"{size} px", f"Tiles of {size} by {size} pixels", size)
        for size in (8, 16, 32, 64)
    ),
)
_BACKENDS = (
    ("AUTO", "Auto", "CUDA where it works, and otherwise the CPU", 0),
    ("CUDA", "CUDA", "An NVIDIA graphics card. Needs PyTorch", 1),
    ("CPU", "CPU", "All of the processor's cores. Works on every machine", 2),
    ("TORCH", "PyTorch", "Any graphics card that PyTorch supports. Slow without one", 3),
)
_QUALITIES = (
    ("EXACT", "Exact", "A view that has stopped shows the trained picture", 0),
    ("FAST", "Fast", "Skip what lies behind nearly opaque splats: a little faster and darker", 1),
)
_DEBUG_VIEWS = (
    ("NONE", "None", "Show the scans' colours", 0),
    ("DEPTH", "Depth", "White is near, and dark grey is far", 1),
    ("TILES", "Splats per Tile", "Bright tiles are those that take the longest to draw", 2),
    ("TRANSMITTANCE", "Transmittance", "White is where the background shows through", 3),
)


def _redraw_viewports(_settings: Any, context: Any) -> None:
    for window in context.window_manager.windows:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                area.tag_redraw()


class _Quality:
    sh_degree: IntProperty(
        name="SH Degree",
        description="How finely colour changes with the viewing angle. 3 shows all the gloss and "
        "reflections that the scan holds; 0 is flat colour, and a little faster",
        default=3,
        min=0,
        max=3,
        update=_redraw_viewports,
    )
    lod: EnumProperty(
        name="LOD",
        description="Level of detail: trade fine detail for speed",
        items=_LOD_MODES,
        update=_redraw_viewports,
    )
    budget: IntProperty(
        name="Splats",
        description="The most splats to draw, for all scans together. Those that are largest on "
        "screen and most opaque are kept",
        default=200_000,
        min=0,
        soft_min=1000,
        soft_max=20_000_000,
        step=10_000,
        update=_redraw_viewports,
    )


class TilesplatRender(_Quality, bpy.types.PropertyGroup):
    pass


class TilesplatViewport(_Quality, bpy.types.PropertyGroup):
    quality: EnumProperty(
        name="Quality",
        description="How a view is drawn once it has stopped moving",
        items=_QUALITIES,
        update=_redraw_viewports,
    )
    target_fps: IntProperty(
        name="Target FPS",
        description="While the view moves, its resolution is lowered to keep up this many frames "
        "a second. Higher is smoother and blurrier. A still view is always sharp",
        default=30,
        min=5,
        max=240,
        update=_redraw_viewports,
    )
    debug_view: EnumProperty(
        name="Debug View",
        description="Show what the rasterizer does, in place of the scans' colours",
        items=_DEBUG_VIEWS,
        update=_redraw_viewports,
    )


class TilesplatSettings(bpy.types.PropertyGroup):
    viewport: PointerProperty(type=TilesplatViewport)
    render: PointerProperty(type=TilesplatRender)
    tile_size: EnumProperty(
        name="Tile Size",
        description="The squares that a frame is drawn in. Changes the speed, never the picture",
        items=_TILE_SIZES,
        update=_redraw_viewports,
    )
    backend: EnumProperty(
        name="Back End",
        description="What draws the splats. Changes the speed, never the picture",
        items=_BACKENDS,
        update=_redraw_viewports,
    )


class TilesplatScan(bpy.types.PropertyGroup):
    antialiased: BoolProperty(
        name="Anti-Aliased",
        description="The scan was trained with anti-aliasing, which dims its smallest splats. Most "
        "files say so themselves. Turn it on if thin things look too thick and bright from afar",
        options=set(),  # not to be animated
        update=_redraw_viewports,
    )
    # Which way was up in the scan's file, so that an export can go back to those axes.
    file_up: FloatVectorProperty(default=(0, -1, 0), options={"HIDDEN"})
