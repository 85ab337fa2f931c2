"""The settings of Paint: scene.tilesplat.paint. A .blend stores enums by number."""

from typing import TYPE_CHECKING

import bpy
from bpy.props import EnumProperty, FloatProperty, FloatVectorProperty
from bpy.types import UILayout

if TYPE_CHECKING:
    from ...backend.editing.painting import Paint

_EFFECTS = (
    ("TINT", "Tint", "Multiply the splats' colors by a color, as a filter would", 0),
    ("RECOLOUR", "Recolor", "Give the splats another hue, and keep their shading", 1),
    ("EXPOSE", "Expose", "Brighten or darken the splats", 2),
    ("DESATURATE", "Desaturate", "Take the splats towards gray", 3),
    ("FADE", "Fade", "Make the splats fainter", 4),
)
# The settings that make a Paint, in the order of its fields.
PAINT = "effect", "colour", "exposure", "strength"


class PaintSettings:
    """Those that the operator has too."""

    effect: EnumProperty(name="Effect", description="What the paint does", items=_EFFECTS)
    colour: FloatVectorProperty(
        name="Color",
        description="The color to tint or recolor with",
        subtype="COLOR",
        default=(0.8, 0.15, 0.1),
        min=0,
        max=1,
    )
    exposure: FloatProperty(
        name="Exposure",
        description="In stops. A negative number darkens",
        default=1,
        min=-16,
        max=16,
        soft_min=-4,
        soft_max=4,
    )
    strength: FloatProperty(
        name="Strength",
        description="How much of the effect one stroke, or one press of the button, gives",
        subtype="FACTOR",
        default=1,
        min=0,
        max=1,
    )

    def as_paint(self) -> "Paint":
        from ...backend.editing.painting import Paint  # late, so that Blender starts fast

        red, green, blue = self.colour
        return Paint(self.effect, (red, green, blue), self.exposure, self.strength)

    def draw_paint(self, layout: UILayout) -> None:
        layout.prop(self, "effect")
        if self.effect in {"TINT", "RECOLOUR"}:
            layout.prop(self, "colour")
        if self.effect == "EXPOSE":
            layout.prop(self, "exposure")
        layout.prop(self, "strength")


class TilesplatPaint(PaintSettings, bpy.types.PropertyGroup):
    softness: FloatProperty(
        name="Softness",
        description="How far inwards the brush fades, as a share of its radius",
        subtype="FACTOR",
        default=0.7,
        min=0,
        max=1,
    )
