"""The stored settings: scene.tilesplat. A .blend stores enums by number, so none changes."""

import bpy
from bpy.props import (
    BoolProperty,
    EnumProperty,
    FloatProperty,
    IntProperty,
    PointerProperty,
    StringProperty,
)

from ..common.redraw import redraw_all
from .paint_settings import TilesplatPaint

_OFF = "OFF", "Off", "Draw every splat: the exact picture, however long it takes", 0
_BUDGET = "BUDGET", "Budget", "Merge distant splats to keep within a number: faster, and softer", 1
_AUTO = "AUTO", "Auto", "Merge splats while the view moves, as far as Target FPS needs", 2
_LOD = "Level of detail: trade fine detail for speed"
BRIGHTER = (
    "Under AgX or Filmic, this makes bright scans brighter in linear light, which Glare picks up"
)
_COLOURS = (
    ("TRAINED", "As Trained", f"Scans look as their trainer drew them. {BRIGHTER}", 0),
    ("TEXTURE", "Like a Texture", "The view transform acts on scans as it does on meshes", 1),
)
_FILTERS = (
    ("SMOOTH", "Smooth", "A scan looks the same at any distance and at any resolution", 0),
    (
        "TRAINED",
        "As Trained",
        "Draw as trainers and most viewers do. Faster, but a scan that is small in the frame "
        "swells, brightens and shimmers",
        1,
    ),
)
_DEPTHS = (
    ("SURFACE", "Surface", "Reach only the splats that can be seen", 0),
    ("THROUGH", "Through", "Reach the hidden splats behind them too", 1),
)
_TILE_SIZES = (
    ("AUTO", "Auto", "Measured once on this machine, and remembered", 0),
    *(
        (str(size), f"{size} px", f"Tiles of {size} by {size} pixels", size)
        for size in (8, 16, 32, 64)
    ),
)
_BACKENDS = (
    ("AUTO", "Auto", "The fastest that works here: CUDA, the graphics card or the CPU", 0),
    ("GPU", "GPU", "Any graphics card, through Vulkan or Metal. Needs no download", 4),
    ("CUDA", "CUDA", "An NVIDIA graphics card. Needs Install CUDA", 1),
    ("CPU", "CPU", "All of the processor's cores. Works on every machine", 2),
    ("TORCH", "PyTorch", "Any graphics card that PyTorch supports. Slow without one", 3),
)
_QUALITIES = (
    ("EXACT", "Exact", "A view that has stopped looks as a render does", 0),
    ("FAST", "Fast", "Skip what lies behind nearly opaque splats: a little faster and darker", 1),
)
_DEBUG_VIEWS = (
    ("NONE", "None", "Show the scans' colors", 0),
    ("DEPTH", "Depth", "White is near, and dark gray is far", 1),
    ("TILES", "Splats per Tile", "Bright tiles are those that take the longest to draw", 2),
    ("TRANSMITTANCE", "Transmittance", "White is where the background shows through", 3),
    ("LEVELS", "Levels of Detail", "White splats are the scan's own, and colored ones merged", 4),
)


class _LastRender:
    def __init__(self) -> None:
        self.error = ""  # why it has no scans
        self.warnings: list[str] = []  # what may be wrong in its picture


last_render = _LastRender()


def _redraw_viewports(_settings: bpy.types.PropertyGroup, _context: bpy.types.Context) -> None:
    redraw_all()


class _Quality:
    sh_degree: IntProperty(
        name="SH Degree",
        description="How finely color changes with the viewing angle. 3 shows all the gloss and "
        "reflections that the scan holds; 0 is flat color, and a little faster",
        default=3,
        min=0,
        max=3,
        update=_redraw_viewports,
    )
    budget: IntProperty(
        name="Splats",
        description="The most splats to draw, for all scans together. Fewer is faster, and softer "
        "in the distance",
        default=1_000_000,
        min=0,
        soft_min=1000,
        soft_max=20_000_000,
        step=10_000,
        update=_redraw_viewports,
    )
    detail: FloatProperty(
        name="Detail",
        description="Merge splats that are closer together on screen than this many pixels, even "
        "if the budget has room. Higher is faster and softer. 0 spends the whole budget",
        subtype="PIXEL",
        min=0,
        soft_max=8,
        max=1000,
        update=_redraw_viewports,
    )


class TilesplatRender(_Quality, bpy.types.PropertyGroup):
    lod: EnumProperty(name="LOD", description=_LOD, items=(_OFF, _BUDGET))
    blur_samples: IntProperty(
        name="Blur Samples",
        description="Times that scans are drawn for depth of field and motion blur. More is "
        "slower, and smoother where the blur is wide",
        default=64,
        min=2,
        max=4096,
        soft_max=256,
    )
    see_through: BoolProperty(
        name="See-Through Meshes",
        description="Show scans rightly behind smoke, fog, hair and see-through materials, and in "
        "EEVEE's mirrors and glass. Scenes that have those are rendered two or three times",
        default=True,
    )


class TilesplatViewport(_Quality, bpy.types.PropertyGroup):
    lod: EnumProperty(
        name="LOD",
        description=_LOD,
        items=(_OFF, _AUTO, _BUDGET),
        default="AUTO",
        update=_redraw_viewports,
    )
    quality: EnumProperty(
        name="Still View",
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
        description="Show what the rasterizer does, in place of the scans' colors",
        items=_DEBUG_VIEWS,
        update=_redraw_viewports,
    )


class TilesplatSettings(bpy.types.PropertyGroup):
    viewport: PointerProperty(type=TilesplatViewport)
    render: PointerProperty(type=TilesplatRender)
    paint: PointerProperty(type=TilesplatPaint)
    colour: EnumProperty(
        name="Color Mode",
        description="Whether scans keep their own colors, or go through the view transform",
        items=_COLOURS,
        update=_redraw_viewports,
    )
    filter: EnumProperty(
        name="Filter",
        description="How splats that are smaller than a pixel are drawn, in views and in renders",
        items=_FILTERS,
        update=_redraw_viewports,
    )
    render_error: StringProperty(
        name="Render Error",
        description="Why the last render has no scans. Empty if nothing went wrong",
        get=lambda _: last_render.error,
    )
    render_warning: StringProperty(
        name="Render Warning",
        description="What may be wrong in the last render's picture, with a line for each cause",
        get=lambda _: "\n".join(last_render.warnings),
    )
    select_depth: EnumProperty(
        name="Depth", description="Which splats a gesture selects or paints", items=_DEPTHS
    )
    brush_radius: IntProperty(
        name="Brush Radius",
        description="The size of the brush that selects or paints",
        subtype="PIXEL",
        default=30,
        min=1,
        max=1000,
    )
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
