"""A scan's stored options: object.tilesplat. A .blend stores enums by number, so none changes."""

from collections.abc import Callable
from typing import Any

import bpy
from bpy.props import (
    BoolProperty,
    CollectionProperty,
    EnumProperty,
    FloatProperty,
    FloatVectorProperty,
    IntProperty,
    PointerProperty,
    StringProperty,
)

from ..common.types import untyped
from .identify import holds_scan

_CROP_SHAPES = (
    ("BOX", "Box", "The object's box", 0),
    ("SPHERE", "Sphere", "The largest sphere in the object's box", 1),
)
_CROP_SIDES = (
    ("INSIDE", "Inside", "Show only what is in this crop, or in another like it", 0),
    ("OUTSIDE", "Outside", "Hide what is in this crop", 1),
)
_LIGHT_MODES = (
    ("CAPTURED", "Captured", "Show the scan just as it was captured", 0),
    ("ADD", "Add Lamps", "Lamps add their light to the captured light. The world adds none", 1),
    ("SCENE", "Scene", "Light the scan as a mesh of its colors, by the lamps and the world", 2),
)
_SEQUENCE_MODES = (
    ("CLIP", "Clip", "Show nothing before the start and after the end", 0),
    ("EXTEND", "Extend", "Hold the first file before the start, and the last after the end", 1),
    ("REPEAT", "Repeat", "Start again after the last file", 2),
    ("PING_PONG", "Ping-Pong", "Play forwards and backwards in turn", 3),
)
# The options that make a Playback, in the order of its fields.
PLAYBACK = "frame_start", "frame_duration", "frame_offset", "frame_step", "sequence_mode"
# The options that make a Lighting, in the order of its fields.
LIGHTING = (
    "lighting",
    "light_amount",
    "remove_light",
    "casts_shadows",
    "catches_shadows",
    "is_reflected",
)
# The options that make a Grade, in the order of its fields.
LOOK = "exposure", "tint", "saturation", "opacity"
_OVERRIDABLE: Any = {"LIBRARY_OVERRIDABLE"}

# Each is called with a scan's object when its look or one of its crops is changed.
adjustment_listeners: list[Callable[[bpy.types.Object], None]] = []


def _evaluate_again(options: "TilesplatScan | TilesplatCrop", _context: bpy.types.Context) -> None:
    """Scans are drawn from evaluated objects, which a script's change would not reach."""
    scan = options.id_data
    assert isinstance(scan, bpy.types.Object)
    for listener in adjustment_listeners:
        listener(scan)
    scan.update_tag(refresh={"OBJECT"})


def _detach(crop: "TilesplatCrop", context: bpy.types.Context) -> None:
    crop.is_attached = False
    _evaluate_again(crop, context)


def _show_shape(crop: "TilesplatCrop", context: bpy.types.Context) -> None:
    _evaluate_again(crop, context)
    if crop.object and crop.object.type == "EMPTY":
        crop.object.empty_display_type = "SPHERE" if crop.shape == "SPHERE" else "CUBE"


class TilesplatCrop(bpy.types.PropertyGroup):
    object: PointerProperty(
        name="Object",
        description="The object that gives the crop its position, rotation and size",
        type=bpy.types.Object,
        update=_detach,
        override=_OVERRIDABLE,
    )
    # Add Crop made its object. A duplicate scan then has the crop in its own place, although
    # the object is still the child of the first scan.
    is_attached: BoolProperty(options={"HIDDEN"}, override=_OVERRIDABLE)
    shape: EnumProperty(
        name="Shape",
        description="The crop's shape",
        items=_CROP_SHAPES,
        update=_show_shape,
        override=_OVERRIDABLE,
    )
    keep: EnumProperty(
        name="Keep",
        description="Which side of the crop stays visible",
        items=_CROP_SIDES,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    softness: FloatProperty(
        name="Soft Edge",
        description="How far inwards the edge fades, as a share of the way to the middle",
        subtype="FACTOR",
        min=0,
        max=1,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    enabled: BoolProperty(
        name="Enabled",
        description="Whether this crop acts",
        default=True,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )


class TilesplatScan(bpy.types.PropertyGroup):
    exposure: FloatProperty(
        name="Exposure",
        description="Brighten or darken this scan, in stops",
        min=-32,
        max=32,
        soft_min=-4,
        soft_max=4,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    tint: FloatVectorProperty(
        name="Tint",
        description="Multiplies this scan's colors",
        subtype="COLOR",
        default=(1, 1, 1),
        min=0,
        soft_max=1,
        max=100,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    saturation: FloatProperty(
        name="Saturation",
        description="0 is gray, and 1 is as captured",
        default=1,
        min=0,
        soft_max=2,
        max=100,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    opacity: FloatProperty(
        name="Opacity",
        description="Fades each splat. A dense scan stays solid until near 0",
        subtype="FACTOR",
        default=1,
        min=0,
        max=1,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    crops: CollectionProperty(type=TilesplatCrop, override={"LIBRARY_OVERRIDABLE", "USE_INSERTION"})
    proxy: PointerProperty(
        name="Proxy",
        description="A mesh on which the shadows that this scan catches fall, in place of its own "
        "surface. Leave it empty unless you need that",
        type=bpy.types.Object,
        poll=lambda _, obj: getattr(obj, "type", "") == "MESH",
        override=_OVERRIDABLE,
    )
    whole: PointerProperty(
        name="Whole Scan",
        description="The scan that this one was trimmed from. Shadows, light and reflections come "
        "from that one. Clear it to have them come from the splats that are left",
        type=bpy.types.PointCloud,
        poll=lambda _, cloud: holds_scan(untyped(cloud)),
        override=_OVERRIDABLE,
    )
    lighting: EnumProperty(
        name="Light",
        description="What lights this scan",
        items=_LIGHT_MODES,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    light_amount: FloatProperty(
        name="Amount",
        description="Fades from the captured look, at 0, to the scene's light",
        subtype="FACTOR",
        default=1,
        min=0,
        max=1,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    remove_light: FloatProperty(
        name="Remove Captured Light",
        description="Evens out the broad shading in the scan's colors before they are lit. Sharp "
        "shadows stay",
        subtype="FACTOR",
        min=0,
        max=1,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    casts_shadows: BoolProperty(
        name="Cast Shadows",
        description="This scan shades meshes, fog and scans, and itself if it is relit. A scanned "
        "room then shuts the light out",
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    catches_shadows: BoolProperty(
        name="Catch Shadows",
        description="The shadows of meshes and of other scans darken this scan's captured light",
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    is_reflected: BoolProperty(
        name="Lights Meshes",
        description="This scan's captured light falls on whatever is near it. It needs Cycles",
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    antialiased: BoolProperty(
        name="Anti-Aliased",
        description="The scan was trained with anti-aliasing, which dims its smallest splats. Most "
        "files say so themselves. It matters mostly under the filter As Trained",
        options=set(),  # not to be animated
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    training_scale: FloatProperty(
        name="Training Pixel",
        description="Multiplies the size that a pixel of the scan's photographs is taken to have. "
        "Lower it if thin things swell from afar, and raise it if they fade",
        default=1,
        min=0.01,
        soft_min=0.25,
        soft_max=4,
        max=100,
        options=set(),
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    frame_start: IntProperty(
        name="Start",
        description="The scene's frame at which the sequence shows its first file",
        default=1,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    frame_duration: IntProperty(
        name="Frames",
        description="How many files the sequence plays",
        default=1,
        min=0,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    frame_offset: IntProperty(
        name="Offset",
        description="The first file that is played has this number plus one",
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    frame_step: IntProperty(
        name="Step",
        description="How much the file's number goes up with each frame",
        default=1,
        min=1,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    sequence_mode: EnumProperty(
        name="Mode",
        description="What the sequence shows before its start and after its end",
        items=_SEQUENCE_MODES,
        update=_evaluate_again,
        override=_OVERRIDABLE,
    )
    # Which way was up in the scan's file, so that an export can go back to those axes.
    file_up: FloatVectorProperty(default=(0, -1, 0), options={"HIDDEN"})
    # The rest of what an export puts back: see record.py.
    file_record: StringProperty(options={"HIDDEN"})
    # On a crop's or a proxy's object: it was appended with its scan, and put into no scene.
    came_with_scan: BoolProperty(options={"HIDDEN"})
