"""The material of the scans' skins. Each object says how it acts, by its custom properties."""

from typing import NamedTuple

from bpy.types import Material, NodeSocket

from .journal import Journal
from .shader import Shader

# The meshes' attributes.
ALBEDO, CAPTURED, SHADING = "albedo", "captured", "shading"
# The albedo of the grey on which light is measured. Near a scan's own, the engine's clamps and
# its denoiser act as they would on that.
GAUGE = 0.4


class Finish(NamedTuple):
    """Shares of its albedo and of its captured light, for rays that show it and for bounces."""

    seen_albedo: float
    seen_glow: float
    bounce_albedo: float
    bounce_glow: float
    evening: float  # see Lighting
    alpha: float
    is_gauge: float  # 1 if the camera sees it grey
    gauge_glow: float


def skin_material(journal: Journal, is_faded: bool) -> Material:
    """is_faded: a material that may be clear makes every shadow slower, so most are not."""
    shader = Shader(journal)
    math = shader.math
    finish = {
        name: shader.node("Attribute", attribute_name=name, attribute_type="OBJECT", output="Fac")
        for name in Finish._fields
    }
    albedo, captured = (
        shader.node("Attribute", attribute_name=name, output="Vector")
        for name in (ALBEDO, CAPTURED)
    )
    shading = shader.node("Attribute", attribute_name=SHADING, output="Fac")

    def ray(kind: str) -> NodeSocket:
        return shader.node("LightPath", output=f"Is {kind} Ray")

    def scaled(colour: object, factor: object) -> NodeSocket:
        return shader.vector("MULTIPLY", colour, factor)

    def either(switch: NodeSocket, if_off: NodeSocket, if_on: NodeSocket) -> NodeSocket:
        off_part = scaled(if_off, math("SUBTRACT", 1, switch))
        return shader.vector("MULTIPLY_ADD", if_on, switch, off_part)

    is_bounce = math("MAXIMUM", ray("Diffuse"), ray("Volume Scatter"))
    is_gauged = math("MULTIPLY", ray("Camera"), finish["is_gauge"])
    gain = math("EXPONENT", math("MULTIPLY", shading, math("MULTIPLY", finish["evening"], -1)))
    share = either(is_bounce, finish["seen_albedo"], finish["bounce_albedo"])
    colour = shader.vector("MINIMUM", scaled(scaled(albedo, gain), share), (1, 1, 1))
    colour = either(is_gauged, colour, math("MULTIPLY", gain, GAUGE))
    glow = either(
        is_bounce, scaled(captured, finish["seen_glow"]), scaled(albedo, finish["bounce_glow"])
    )
    glow = either(is_gauged, glow, finish["gauge_glow"])
    surface = shader.node(
        "AddShader", shader.node("BsdfDiffuse", colour), shader.node("Emission", glow)
    )
    if is_faded:
        alpha = math("MAXIMUM", finish["alpha"], is_gauged)
        surface = shader.node("MixShader", alpha, shader.node("BsdfTransparent"), surface)
    shader.node("OutputMaterial", surface)
    return shader.material
