"""Make the compositor read the merged picture wherever it would read the scene's own.

The user's trees are changed in place and not copied, so that edits made during a render are kept.
"""

from collections.abc import Mapping
from contextlib import suppress
from string import digits
from typing import Any

import bpy
from bpy.types import (
    CompositorNodeCryptomatteV2,
    CompositorNodeRLayers,
    Node,
    NodeSocket,
    NodeTree,
    Scene,
    ViewLayer,
)

from ..common.types import add_node, current_context, link, untyped
from .compositor_trees import all_nodes, picture_sources, root_trees
from .journal import Journal
from .pass_node import PASSES, compositor_effects, is_pass_node
from .results import MERGED_PASS, add_passes

# The helper's layer that stands for whichever of the scene's is rendered first.
FIRST_LAYER = "Tilesplat: first layer"
# On each node that we add: the helper, and the name of the node whose links it took over.
_HELPER_KEY = "tilesplat_helper"
_REPLACES_KEY = "tilesplat_replaces"
# On a switch: which output of that node it stands for.
_OUTPUT_KEY = "tilesplat_output"
# On a Cryptomatte node that reads the helper for now: the layer that it read before.
_LAYER_KEY = "tilesplat_layer"
_LABEL = "Tilesplat (while rendering)"
_KEPT_LABEL = "Tilesplat (last render's scans)"
# A Render Layers node's first two outputs.
_IMAGE, _ALPHA = 0, 1


def route_through(
    helper: Scene,
    scene: Scene,
    composited_by: Scene,
    sides: list[Scene],
    channels: Mapping[str, str],
    journal: Journal,
) -> None:
    """Move the links that read the scene to the helper. channels: of passes that scans change."""
    helper.view_layers[0].name = FIRST_LAYER
    helper.view_layers[0].use = False
    roots = root_trees(composited_by) or [_install_plain_tree(scene, helper, journal)]
    sources = list(picture_sources(scene, composited_by, roots))
    nodes = list(all_nodes(roots))
    # Blender renders the scenes that the outermost tree's nodes name, in the order of those nodes.
    for rendered in scene, *sides, helper:
        _add_layers_node(roots[0], rendered, helper)
    for source in sources:
        if isinstance(source, CompositorNodeRLayers):
            layer = source.layer
            outputs = (_IMAGE, _ALPHA)
            passes = _linked_passes(source, channels)
        else:
            layer = FIRST_LAYER
            outputs = (_IMAGE,)
            passes = {}
        merged = _read_helper(source, layer, helper, passes)
        for output in outputs:
            own: NodeSocket = untyped(source.outputs)[output]
            if own.is_linked:
                _move_links(own, _merged_or_own(source, merged, output, helper))
        for name in passes:
            _move_links(untyped(source.outputs)[name], merged.outputs[name])
    for node in nodes:
        if is_pass_node(node) and scene == composited_by:
            named_layer = untyped(node.inputs[0]).default_value
            layer = named_layer if named_layer in scene.view_layers else FIRST_LAYER
            passes = {name: each.channels for name, each in PASSES.items()}
            merged = _read_helper(node, layer, helper, passes)
            for name in PASSES:
                _move_links(node.outputs[name], merged.outputs[name])
        elif _is_matte_of(node, scene):
            _copy_matte(node, scene, helper, channels)


def add_every_layer(helper: Scene, scene: Scene, channels: Mapping[str, str]) -> None:
    """Have our engine make all of the scene's passes that scans change, for a multilayer file."""
    for layer in scene.view_layers:
        if layer.use:
            names = _pass_names(scene, layer.name, helper)
            _helper_layer(helper, layer.name, {n: channels[n] for n in names if n in channels})


def route_back(helper: Scene, scene: Scene | None) -> None:
    """Undo route_through()."""
    for tree in bpy.data.node_groups:
        added = _added_nodes(tree, helper)
        for node in added:
            source = tree.nodes.get(node.get(_REPLACES_KEY, ""))
            for socket in node.outputs if source else ():
                own = _own_output(node, socket, untyped(source))
                if socket.is_linked and own:
                    _move_links(socket, own)
        for node in added:
            tree.nodes.remove(node)
        for node in tree.nodes:
            if _is_matte_of(node, helper):
                untyped(node).scene = scene
                with suppress(TypeError):  # the user has since turned that pass off
                    untyped(node).layer_name = node.pop(_LAYER_KEY, "")
    effects = compositor_effects(scene) if scene else None
    if effects and _LABEL in effects:
        effects.remove(effects[_LABEL])


def keep_routes(helper: Scene) -> bool:
    """Remove the nodes that only had scenes rendered. False if the tree itself is ours."""
    if any(tree.get(_HELPER_KEY) == helper.name for tree in bpy.data.node_groups):
        return False
    is_routed = False
    for tree in bpy.data.node_groups:
        for node in _added_nodes(tree, helper):
            if _is_matte_of(node, helper):
                _hand_matte_over(node)
                is_routed = True
            elif _REPLACES_KEY in node:
                node.label = _KEPT_LABEL
                is_routed = True
            else:
                tree.nodes.remove(node)
    return is_routed


def _own_output(node: Node, socket: NodeSocket, source: Node) -> NodeSocket | None:
    """The output of `source` that one of our nodes' stands for."""
    if isinstance(node, CompositorNodeRLayers | CompositorNodeCryptomatteV2):
        return source.outputs.get(socket.name)
    # A switch, or the Mix node of a file that 0.1.0 saved in mid-render.
    is_alpha = node.get(_OUTPUT_KEY) == _ALPHA or getattr(node, "data_type", "") == "FLOAT"
    return source.outputs[_ALPHA if is_alpha else _IMAGE]


def _added_nodes(tree: NodeTree, helper: Scene) -> list[Node]:
    return [node for node in tree.nodes if node.get(_HELPER_KEY) == helper]


def _linked_passes(source: Node, channels: Mapping[str, str]) -> dict[str, str]:
    """The channels of those passes that scans change. A Cryptomatte's are made together."""
    stems = {socket.name.rstrip(digits) for socket in source.outputs if socket.is_linked}
    offered = [
        socket.name for socket in source.outputs if socket.enabled and socket.name in channels
    ]
    return {name: channels[name] for name in offered if name.rstrip(digits) in stems}


def _is_matte_of(node: Node, scene: Scene) -> bool:
    is_matte = isinstance(node, CompositorNodeCryptomatteV2) and node.source == "RENDER"
    return is_matte and untyped(node).scene == scene


def _copy_matte(node: Any, scene: Scene, helper: Scene, channels: Mapping[str, str]) -> None:
    """A Cryptomatte node reads a scene's passes itself, so a copy of it reads the helper's.

    The user's own stands before our nodes, and would have the helper rendered too early.
    """
    full_name = node.layer_name
    layer, _, kind = full_name.rpartition(".")
    if layer not in scene.view_layers:
        return
    names = [name for name in _pass_names(scene, layer, helper) if name.startswith(kind)]
    helper_layer = _helper_layer(helper, layer, {name: channels[name] for name in names})
    setattr(helper_layer, f"use_pass_cryptomatte_{kind.removeprefix('Crypto').lower()}", True)
    helper_layer.pass_cryptomatte_depth = scene.view_layers[layer].pass_cryptomatte_depth
    tree = _tree_of(node)
    copy = _add_temporary_node(tree, node.bl_idname, helper)
    copy[_REPLACES_KEY] = node.name
    copy.location_absolute = node.location_absolute
    copy.scene = helper
    copy.layer_name = full_name
    copy.matte_id = node.matte_id
    copy.mute = node.mute
    copy.inputs[0].default_value = node.inputs[0].default_value
    for picture in node.inputs[0].links:
        link(tree, picture.from_socket, copy.inputs[0]).is_muted = picture.is_muted
    for own, copied in zip(node.outputs, copy.outputs, strict=True):
        _move_links(own, copied)


def _hand_matte_over(copy: Any) -> None:
    """After the render the user's own node reads the helper, so that its picker finds scans."""
    tree = _tree_of(copy)
    node = untyped(tree.nodes.get(copy[_REPLACES_KEY]))
    if node:
        node[_LAYER_KEY] = node.layer_name
        node.scene = copy.scene
        node.layer_name = copy.layer_name
        for own, copied in zip(node.outputs, copy.outputs, strict=True):
            _move_links(copied, own)
    tree.nodes.remove(copy)


def _pass_names(scene: Scene, layer: str, helper: Scene) -> list[str]:
    """Those that the engine will render. Only a Render Layers node tells."""
    tree = untyped(bpy.data.node_groups.new(".Tilesplat", "CompositorNodeTree"))
    node = _add_layers_node(tree, scene, helper)
    untyped(node).layer = layer
    names = [socket.name for socket in untyped(node.outputs) if socket.enabled]
    bpy.data.node_groups.remove(tree)
    return names


def _install_plain_tree(scene: Scene, helper: Scene, journal: Journal) -> NodeTree:
    """For a scene with no compositor: one that passes the picture on."""
    tree = journal.temporary(bpy.data.node_groups.new(".Tilesplat", "CompositorNodeTree"))
    tree[_HELPER_KEY] = helper.name
    for side in "INPUT", "OUTPUT":
        untyped(tree.interface).new_socket("Image", in_out=side, socket_type="NodeSocketColor")
    group_input = add_node(tree, "NodeGroupInput")
    group_output = add_node(tree, "NodeGroupOutput")
    link(tree, group_input.outputs[0], group_output.inputs[0])
    effects = compositor_effects(scene)
    if effects is None:
        journal.assign(scene, compositing_node_group=tree)
    else:
        for effect in effects:
            journal.assign(effect, enable_for_render=False)
        active_effect = effects.active
        added = effects.new(_LABEL)
        added.node_group = tree
        added.enable_for_preview = False
        if active_effect:
            effects.active = active_effect
    # On the CPU it needs no graphics card, and rounds nothing to half precision.
    journal.assign(scene.render, use_compositing=True, compositor_device="CPU")
    return tree


def _add_temporary_node(tree: NodeTree, kind: str, helper: Scene) -> Any:
    active_node = tree.nodes.active
    # A new Render Layers node gives the current scene one user too many, which its header shows.
    with current_context().temp_override(scene=helper):
        node = add_node(tree, kind)
    node[_HELPER_KEY] = helper
    node.label = _LABEL
    node.hide = True
    node.select = node.show_preview = False
    tree.nodes.active = active_node
    return node


def _add_layers_node(tree: NodeTree, scene: Scene, helper: Scene) -> CompositorNodeRLayers:
    node = _add_temporary_node(tree, "CompositorNodeRLayers", helper)
    node.scene = scene
    return node


def _helper_layer(helper: Scene, name: str, passes: Mapping[str, str]) -> ViewLayer:
    layer = helper.view_layers.get(name) or helper.view_layers.new(name)
    layer.use = True
    add_passes(layer, passes)
    return layer


def _read_helper(source: Node, layer: str, helper: Scene, passes: Mapping[str, str]) -> Node:
    """A Render Layers node for one of the helper's layers, to stand in for `source`."""
    _helper_layer(helper, layer, passes)
    node = _add_layers_node(_tree_of(source), helper, helper)
    untyped(node).layer = layer
    node[_REPLACES_KEY] = source.name
    node.location_absolute = source.location_absolute.x, source.location_absolute.y + 40
    return node


def _merged_or_own(source: Node, merged: Node, output: int, helper: Scene) -> NodeSocket:
    """The helper's output if our engine has filled it, and otherwise the source's own.

    So a file that was saved in mid-render still shows its meshes where the add-on is missing.
    """
    tree = _tree_of(source)
    # The size of a pass that is missing is zero. Unlike a Mix node, a Switch copies no picture.
    size = _add_temporary_node(tree, "CompositorNodeImageInfo", helper)
    switch = _add_temporary_node(tree, "CompositorNodeSwitch", helper)
    for node in size, switch:
        node[_REPLACES_KEY] = source.name
        node.location_absolute = merged.location_absolute
    is_merged, if_unmerged, if_merged = switch.inputs
    link(tree, merged.outputs[MERGED_PASS], size.inputs[0])
    link(tree, size.outputs["Dimensions"], is_merged)
    link(tree, source.outputs[output], if_unmerged)
    link(tree, merged.outputs[output], if_merged)
    switch[_OUTPUT_KEY] = output
    return switch.outputs[0]


def _move_links(old: NodeSocket, new: NodeSocket) -> None:
    """From one output to another, but for those that feed our switches."""
    # Read first: a new link frees the one that it replaces.
    targets = [
        (old_link.to_socket, old_link.is_muted)
        for old_link in old.links or ()
        if old_link.to_node.get(_HELPER_KEY) is None
        or isinstance(old_link.to_node, CompositorNodeCryptomatteV2)
    ]
    for socket, is_muted in targets:
        link(_tree_of(old), new, socket).is_muted = is_muted


def _tree_of(part: Node | NodeSocket) -> NodeTree:
    assert isinstance(part.id_data, NodeTree)
    return part.id_data
