"""The groups that read and set a splat's color, opacity, size and rotation, and a dissolve."""

from collections.abc import Callable

from bpy.types import Node, NodeSocket, NodeTree

from ..scan.identify import KEPT_OPACITY
from .builder import GroupBuilder, ensure_group

_BASE = "radiance:base"
# The constant spherical harmonic: a splat's sRGB colour is 0.5 + _C0 * its first coefficient.
_C0 = 0.28209479177387814
# The coefficients after the first, at the highest degree.
_HIGHER_COEFFICIENTS = 15
DISSOLVE = "Dissolve Splats"


def splat_group(name: str) -> NodeTree:
    """name: one of GROUPS."""
    return ensure_group(name, GROUPS[name])


def _info(nodes: GroupBuilder) -> None:
    """Read each splat's color, opacity, size and rotation."""
    nodes.group.color_tag = "INPUT"
    shown = nodes.vector_math(
        "MULTIPLY_ADD", nodes.attribute(_BASE, "FLOAT_VECTOR"), (_C0,) * 3, (0.5,) * 3
    )
    colour = _through_curve(nodes, shown, _decoded)
    nodes.output("Color", "Color", colour, "Its color without its gloss")
    opacity = nodes.math("MAXIMUM", _kept_opacity(nodes).outputs["X"], 0)
    nodes.output("Opacity", "Float", opacity, "At its middle")
    size = nodes.attribute("scale", "FLOAT_VECTOR")
    nodes.output("Size", "Vector", size, "Its standard deviation along each of its own axes")
    nodes.output("Rotation", "Rotation", nodes.attribute("rotation", "QUATERNION"))


def _set_colour(nodes: GroupBuilder) -> None:
    """Give the selected splats a color. They keep their opacity."""
    splats, selection = _setter_inputs(nodes)
    colour = nodes.input("Color", "Color", default_value=(0.8, 0.8, 0.8, 1))
    gloss = _factor(nodes, "Gloss", "How much they keep of how their color changes with the view")
    shown = _through_curve(nodes, colour, _encoded)
    coefficient = nodes.vector_math("MULTIPLY_ADD", shown, (1 / _C0,) * 3, (-0.5 / _C0,) * 3)
    splats = nodes.store(splats, _BASE, "FLOAT_VECTOR", coefficient, selection)
    nodes.output("Splats", "Geometry", _with_gloss(nodes, splats, selection, gloss))


def _set_opacity(nodes: GroupBuilder) -> None:
    """Give the selected splats an opacity."""
    splats, selection = _setter_inputs(nodes)
    opacity = nodes.math("MAXIMUM", _factor(nodes, "Opacity", "At a splat's middle"), 0)
    # Nodes cannot write the opacity beside the colour. A colour of three numbers makes way.
    splats = nodes.store(splats, _BASE, "FLOAT_VECTOR", nodes.attribute(_BASE, "FLOAT_VECTOR"))
    kept = _kept_opacity(nodes)
    pair = nodes.result("ShaderNodeCombineXYZ", {"X": opacity, "Y": kept.outputs["Y"]})
    # The points that mark a flat scan's axes are known by a negative opacity.
    is_splat = nodes.math("GREATER_THAN", kept.outputs["X"], -0.5)
    selection = nodes.math("MINIMUM", selection, is_splat)
    nodes.output("Splats", "Geometry", nodes.store(splats, KEPT_OPACITY, "FLOAT2", pair, selection))


def _set_size(nodes: GroupBuilder) -> None:
    """Give the selected splats a size. Bending the scan then leaves it as it is."""
    splats, selection = _setter_inputs(nodes)
    description = "A splat's standard deviation along each of its own axes"
    size = nodes.input("Size", "Vector", description, default_value=(0.01,) * 3, min_value=0)
    nodes.output(
        "Splats", "Geometry", nodes.store(splats, "scale", "FLOAT_VECTOR", size, selection)
    )


def _set_rotation(nodes: GroupBuilder) -> None:
    """Give the selected splats a rotation. Bending the scan then leaves it as it is."""
    splats, selection = _setter_inputs(nodes)
    rotation = nodes.input("Rotation", "Rotation")
    splats = nodes.store(splats, "rotation", "QUATERNION", rotation, selection)
    nodes.output("Splats", "Geometry", splats)


def _dissolve(nodes: GroupBuilder) -> None:
    """Make a scan vanish in patches, whose edges glow, shrink and drift away."""
    nodes.group.is_modifier = True
    splats = nodes.input("Splats", "Geometry")
    progress = _factor(nodes, "Progress", "0 is the whole scan, and 1 is nothing", 0.4)
    scale = nodes.input("Scale", "Float", "Higher gives smaller patches", default_value=4)
    edge = _factor(nodes, "Edge", "The share of the dissolve that one splat takes to go", 0.15)
    glow = nodes.input("Edge Color", "Color", default_value=(1, 0.35, 0.05, 1))
    drift = nodes.input("Drift", "Vector", "How far a splat moves as it goes, in the scan's axes")

    # Noise seldom leaves the middle of its range.
    noise = nodes.result("ShaderNodeTexNoise", {"Scale": scale})
    turn = nodes.result("ShaderNodeMapRange", {0: noise, 1: 0.25, 2: 0.75})
    edge = nodes.math("MAXIMUM", edge, 0.001)
    front = nodes.math("MULTIPLY_ADD", progress, edge, progress)
    gone = nodes.result("ShaderNodeMapRange", {0: nodes.math("SUBTRACT", front, turn), 2: edge})
    left = nodes.math("SUBTRACT", 1, gone)

    info = nodes.node("GeometryNodeGroup", node_tree=splat_group("Splat Info")).outputs
    heat = nodes.math("SQRT", gone)
    colour = nodes.result("ShaderNodeMix", {0: heat, 6: info["Color"], 7: glow}, data_type="RGBA")
    for name, value in (
        ("Color", colour),
        ("Opacity", nodes.math("MULTIPLY", info["Opacity"], left)),
        ("Size", nodes.vector_math("MULTIPLY", info["Size"], nodes.math("SQRT", left))),
    ):
        inputs = {"Splats": splats, "Selection": gone, name: value}
        splats = nodes.result(
            "GeometryNodeGroup", inputs, node_tree=splat_group(f"Set Splat {name}")
        )
    inputs = {"Geometry": splats, "Offset": nodes.vector_math("MULTIPLY", drift, gone)}
    nodes.output("Splats", "Geometry", nodes.result("GeometryNodeSetPosition", inputs))


# By name, in the order of the menu.
GROUPS: dict[str, Callable[[GroupBuilder], None]] = {
    "Splat Info": _info,
    "Set Splat Color": _set_colour,
    "Set Splat Opacity": _set_opacity,
    "Set Splat Size": _set_size,
    "Set Splat Rotation": _set_rotation,
    DISSOLVE: _dissolve,
}


def _setter_inputs(nodes: GroupBuilder) -> tuple[NodeSocket, NodeSocket]:
    nodes.group.color_tag = "GEOMETRY"
    splats = nodes.input("Splats", "Geometry")
    return splats, nodes.input("Selection", "Bool", default_value=True, hide_value=True)


def _factor(nodes: GroupBuilder, name: str, description: str, default: float = 1) -> NodeSocket:
    limits = {"min_value": 0, "max_value": 1}
    return nodes.input(
        name, "Float", description, subtype="FACTOR", default_value=default, **limits
    )


def _kept_opacity(nodes: GroupBuilder) -> Node:
    """A node whose output X is the opacity."""
    return nodes.node("ShaderNodeSeparateXYZ", {0: nodes.attribute(KEPT_OPACITY, "FLOAT_VECTOR")})


def _with_gloss(
    nodes: GroupBuilder, splats: NodeSocket, selection: NodeSocket, gloss: NodeSocket
) -> NodeSocket:
    """Each further SH coefficient that the scan has is multiplied by the gloss."""
    end = nodes.node("GeometryNodeRepeatOutput")
    start = nodes.node("GeometryNodeRepeatInput", {"Iterations": _HIGHER_COEFFICIENTS})
    start.pair_with_output(end)
    nodes.connect(splats, start.inputs["Geometry"])
    splats = start.outputs["Geometry"]
    text = nodes.node("FunctionNodeFormatString", {"Format": "radiance:sh_{index}"})
    text.format_items.new("INT", "index")
    nodes.connect(start.outputs["Iteration"], text.inputs["index"])
    name = text.outputs[0]
    old = nodes.node("GeometryNodeInputNamedAttribute", {"Name": name}, data_type="FLOAT_VECTOR")
    scaled = nodes.vector_math("MULTIPLY", old.outputs["Attribute"], gloss)
    changed = nodes.store(splats, name, "FLOAT_VECTOR", scaled, selection)
    inputs = {"Geometry": splats, "Value": old.outputs["Exists"]}
    exists = nodes.result("GeometryNodeSampleIndex", inputs, data_type="BOOLEAN")
    inputs = {"Switch": exists, "False": splats, "True": changed}
    splats = nodes.result("GeometryNodeSwitch", inputs, input_type="GEOMETRY")
    nodes.connect(splats, end.inputs["Geometry"])
    return end.outputs["Geometry"]


def _through_curve(
    nodes: GroupBuilder, colour: NodeSocket, curve: Callable[[GroupBuilder, NodeSocket], NodeSocket]
) -> NodeSocket:
    channels = nodes.node("ShaderNodeSeparateXYZ", {0: colour}).outputs
    curved = {axis: curve(nodes, channel) for axis, channel in enumerate(channels)}
    return nodes.result("ShaderNodeCombineXYZ", curved)


def _decoded(nodes: GroupBuilder, shown: NodeSocket) -> NodeSocket:
    """From sRGB to linear light. Negative values stay, so that reading and setting lose nothing."""
    curved = nodes.math("POWER", nodes.math("MULTIPLY_ADD", shown, 1 / 1.055, 0.055 / 1.055), 2.4)
    return _beyond(nodes, shown, 0.04045, nodes.math("DIVIDE", shown, 12.92), curved)


def _encoded(nodes: GroupBuilder, light: NodeSocket) -> NodeSocket:
    curved = nodes.math("MULTIPLY_ADD", nodes.math("POWER", light, 1 / 2.4), 1.055, -0.055)
    return _beyond(nodes, light, 0.0031308, nodes.math("MULTIPLY", light, 12.92), curved)


def _beyond(
    nodes: GroupBuilder, value: NodeSocket, knee: float, below: NodeSocket, above: NodeSocket
) -> NodeSocket:
    inputs = {"Switch": nodes.math("GREATER_THAN", value, knee), "False": below, "True": above}
    return nodes.result("GeometryNodeSwitch", inputs, input_type="FLOAT")
