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
    is_hollow: float  # 1 if the camera then sees a hole in place of its inside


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

    gain = math("EXPONENT", math("MULTIPLY", shading, math("MULTIPLY", finish["evening"], -1)))

    def ray(kind: str) -> NodeSocket:
        return shader.node("LightPath", output=f"Is {kind} Ray")

    def scaled(colour: NodeSocket, factor: NodeSocket) -> NodeSocket:
        return shader.vector("MULTIPLY", colour, factor)

    def matte(colour: NodeSocket, glow: NodeSocket, strength: NodeSocket | float) -> NodeSocket:
        parts = shader.node("BsdfDiffuse", colour), shader.node("Emission", glow, strength)
        return shader.node("AddShader", *parts)

    def paint(share: NodeSocket) -> NodeSocket:
        return shader.vector("MINIMUM", scaled(albedo, math("MULTIPLY", gain, share)), (1, 1, 1))

    # Cycles skips all that only an unused side of a Mix Shader reads.
    seen = matte(paint(finish["seen_albedo"]), captured, finish["seen_glow"])
    bounce = matte(paint(finish["bounce_albedo"]), albedo, finish["bounce_glow"])
    gauge = matte(math("MULTIPLY", gain, GAUGE), finish["gauge_glow"], 1)
    # A crop opens the skin, which is dark inside. A hole there takes the light from around it.
    is_inside = math(
        "MULTIPLY", shader.node("NewGeometry", output="Backfacing"), finish["is_hollow"]
    )
    gauge = shader.node("MixShader", is_inside, gauge, shader.node("Holdout"))
    is_bounce = math("MAXIMUM", ray("Diffuse"), ray("Volume Scatter"))
    surface = shader.node("MixShader", is_bounce, seen, bounce)
    if is_faded:
        surface = shader.node("MixShader", finish["alpha"], shader.node("BsdfTransparent"), surface)
    is_gauged = math("MULTIPLY", ray("Camera"), finish["is_gauge"])
    shader.node("OutputMaterial", shader.node("MixShader", is_gauged, surface, gauge))
    return shader.material
