"""A cautious look at what a scene holds. It decides which extra renders are made, and no more.

Whatever is linked, keyed or driven may have any value.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto

import bpy
from bpy.types import (
    ID,
    FCurve,
    LayerCollection,
    Material,
    Node,
    NodeTree,
    Object,
    Scene,
    ViewLayer,
    World,
)

from ..common.types import untyped

# Reflections that are rougher than this need not show scans. The rest allows for float32.
_ROUGHEST = 0.3 + 1e-6


class Trait(Enum):
    SEE_THROUGH = auto()
    VOLUME = auto()
    HAIR = auto()  # finer than a depth pass can follow
    STROKES = auto()  # Grease Pencil, which is drawn over the engine's picture
    HOLDOUT = auto()
    MIRROR = auto()
    GLASS = auto()  # it reflects too, but too faintly to count as a mirror
    PORTAL = auto()
    LIGHT_PROBE = auto()  # EEVEE's, which sees what the camera does not


# For each trait that is found, the name of something that has it.
type Survey = dict[Trait, str]

_OF_SHADERS = {
    "BSDF_TRANSPARENT": {Trait.SEE_THROUGH},
    "BSDF_GLASS": {Trait.GLASS},
    "BSDF_REFRACTION": {Trait.GLASS},
    "BSDF_TRANSLUCENT": {Trait.GLASS},
    "BSDF_TOON": {Trait.MIRROR},
    "BSDF_RAY_PORTAL": {Trait.PORTAL},
    "HOLDOUT": {Trait.HOLDOUT},
    "SCRIPT": {Trait.SEE_THROUGH, Trait.GLASS, Trait.HOLDOUT},
}
# In the names of the geometry nodes that make such things.
_OF_GEOMETRY_NODES = {
    "Volume": Trait.VOLUME,
    "VDB": Trait.VOLUME,
    "NamedGrid": Trait.VOLUME,
    "GreasePencil": Trait.STROKES,
}
_OF_OBJECTS = {"VOLUME": Trait.VOLUME, "CURVES": Trait.HAIR, "GREASEPENCIL": Trait.STROKES}


def blocks_of(scene: Scene) -> list[ID]:
    """What the scene may render, be it through a set, instances or Geometry Nodes."""
    users_of = bpy.data.user_map()
    used_by: dict[ID, list[ID]] = {block: [] for block in users_of}
    for block, users in users_of.items():
        for user in users:
            is_listed = user.id_type in {"COLLECTION", "SCENE"}
            if not (is_listed and isinstance(block, Object) and is_hidden(block)):
                used_by[user].append(block)
    blocks: list[ID] = [scene]
    seen = set(blocks)
    for user in blocks:  # grows as more are found
        blocks += [block for block in used_by[user] if block not in seen]
        seen.update(used_by[user])
    return blocks


def is_hidden(obj: Object) -> bool:
    """In every frame."""
    return obj.hide_render and "hide_render" not in keyed_paths(obj)


def survey(blocks: Iterable[ID]) -> Survey:
    found: Survey = {}
    for block in blocks:
        for trait in _traits_of(block):
            found.setdefault(trait, block.name)
    return found


def keyed_paths(block: ID) -> set[str]:
    """Of the properties that have keys or drivers."""
    animation = untyped(block).animation_data
    if animation is None:
        return set()
    strips = [strip for track in animation.nla_tracks for strip in track.strips]
    for strip in strips:  # grows as meta strips are opened
        strips += strip.strips
    curves: list[FCurve] = list(animation.drivers)
    for action in filter(None, [animation.action, *(strip.action for strip in strips)]):
        for strip in (strip for layer in action.layers for strip in layer.strips):
            curves += [curve for bag in strip.channelbags for curve in bag.fcurves]
    return {curve.data_path for curve in curves}


def collections_of(layer: ViewLayer) -> list[LayerCollection]:
    collections = [untyped(layer.layer_collection)]
    for collection in collections:  # grows as children are found
        collections += collection.children
    return collections


def is_only_a_volume(material: Material | None) -> bool:
    linked = _linked_outputs(material.node_tree) if material and material.node_tree else set()
    return "Volume" in linked and "Surface" not in linked


def _traits_of(block: ID) -> Iterator[Trait]:
    if isinstance(block, Object):
        yield from _object_traits(block)
    elif isinstance(block, Scene):
        if any(part.holdout for layer in block.view_layers for part in collections_of(layer)):
            yield Trait.HOLDOUT
    elif isinstance(block, Material | World) and block.node_tree:
        if "Volume" in _linked_outputs(block.node_tree):
            yield Trait.VOLUME
        if isinstance(block, Material):
            if block.surface_render_method == "BLENDED":  # EEVEE gives it no depth
                yield Trait.SEE_THROUGH
            traits = set(_shader_traits(block.node_tree))
            yield from traits - {Trait.MIRROR} if Trait.GLASS in traits else traits
    elif isinstance(block, bpy.types.GeometryNodeTree):
        for word, trait in _OF_GEOMETRY_NODES.items():
            if any(word in node.bl_idname for node in block.nodes):
                yield trait


def _object_traits(obj: Object) -> Iterator[Trait]:
    keyed = keyed_paths(obj)
    if obj.type in _OF_OBJECTS:
        yield _OF_OBJECTS[obj.type]
    if obj.type != "POINTCLOUD" and (obj.is_holdout or "is_holdout" in keyed):
        yield Trait.HOLDOUT
    if obj.type == "LIGHT" and (obj.visible_camera or "visible_camera" in keyed):
        yield Trait.SEE_THROUGH  # it adds its light to what is behind it
    if obj.type == "LIGHT_PROBE" and untyped(obj.data).type != "VOLUME":
        yield Trait.LIGHT_PROBE
    if any(untyped(system.settings).render_type == "PATH" for system in obj.particle_systems):
        yield Trait.HAIR


def _linked_outputs(tree: NodeTree) -> set[str]:
    """The names of the output nodes' inputs that are in use."""
    names = set()
    for node in tree.nodes:
        if node.type in {"OUTPUT_MATERIAL", "OUTPUT_WORLD"}:
            names |= {socket.name for socket in node.inputs if socket.is_linked}
        elif group := getattr(node, "node_tree", None):
            names |= _linked_outputs(group)
    return names


def _shader_traits(tree: NodeTree) -> Iterator[Trait]:
    keyed = keyed_paths(tree)
    used = {wire.from_node for wire in tree.links if not wire.is_muted}
    for node in tree.nodes:
        if group := getattr(node, "node_tree", None):  # it may hold the material's output
            yield from _shader_traits(group)
        elif node in used:
            yield from _node_traits(node, keyed)


def _node_traits(node: Node, keyed: set[str]) -> Iterator[Trait]:
    def may_be(name: str, test: Callable[[float], bool]) -> bool:
        socket = node.inputs.get(name)
        if socket is None:
            return False
        may_change = socket.is_linked or socket.path_from_id("default_value") in keyed
        return may_change or test(untyped(socket).default_value)

    def is_on(name: str) -> bool:
        return may_be(name, lambda value: value > 0)

    def is_smooth(name: str) -> bool:
        return may_be(name, lambda value: value <= _ROUGHEST)

    yield from _OF_SHADERS.get(node.type, ())
    if not any(socket.type == "SHADER" for socket in node.outputs):
        return
    if may_be("Alpha", lambda alpha: alpha < 1) or is_on("Transparency"):
        yield Trait.SEE_THROUGH
    if is_on("Transmission Weight"):
        yield Trait.GLASS
    has_smooth_coat = is_on("Coat Weight") and is_smooth("Coat Roughness")
    has_smooth_coat |= is_on("Clear Coat") and is_smooth("Clear Coat Roughness")
    is_matte = node.type in {"BSDF_DIFFUSE", "BSDF_SHEEN", "SUBSURFACE_SCATTERING"}
    if has_smooth_coat or (is_smooth("Roughness") and not is_matte):
        yield Trait.MIRROR
