"""Make the compositor read the merged picture wherever it would read the scene's own.

The user's trees are changed in place and not copied, so that edits made during a render are kept.
"""

from collections.abc import Iterator
from typing import Any

import bpy
from bpy.types import CompositorNodeRLayers, Node, NodeSocket, NodeTree, Scene

from ..common.types import add_node, current_context, link, untyped
from .journal import Journal
from .pass_node import PASSES, compositor_effects, is_pass_node

# The helper's layer that stands for whichever of the scene's is rendered first.
FIRST_LAYER = "Tilesplat: first layer"
# The helper's pass that is 1 once our engine has given it a picture.
MERGED_PASS = "Merged"
# On each node that we add: the helper, and the name of the node whose links it took over.
_HELPER_KEY = "tilesplat_helper"
_REPLACES_KEY = "tilesplat_replaces"
_LABEL = "Tilesplat (while rendering)"
# A Render Layers node's first two outputs.
_IMAGE, _ALPHA = 0, 1


def scenes_read_by(scene: Scene) -> list[Scene]:
    """The other scenes that Blender renders for this one's compositor."""
    scenes = [
        node.scene
        for root in _root_trees(scene)
        for node in root.nodes
        if isinstance(node, CompositorNodeRLayers) and not node.mute
    ]
    return [other for other in dict.fromkeys(scenes) if other and other != scene]


def ignores_render(scene: Scene, composited_by: Scene) -> bool:
    """Whether the user's compositor makes its picture from other sources alone."""
    roots = _root_trees(composited_by)
    return bool(roots) and not any(_picture_sources(scene, composited_by, roots))


def route_through(
    helper: Scene, scene: Scene, composited_by: Scene, sides: list[Scene], journal: Journal
) -> set[str]:
    """Move the links that read the scene to the helper. Returns its layers that give passes."""
    helper.view_layers[0].name = FIRST_LAYER
    helper.view_layers[0].use = False
    roots = _root_trees(composited_by) or [_install_plain_tree(scene, journal)]
    sources = list(_picture_sources(scene, composited_by, roots))
    pass_nodes = list(filter(is_pass_node, _all_nodes(roots))) if scene == composited_by else []
    # Blender renders the scenes that the outermost tree's nodes name, in the order of those nodes.
    for rendered in scene, *sides, helper:
        _add_layers_node(roots[0], rendered, helper)
    for source in sources:
        if isinstance(source, CompositorNodeRLayers):
            layer = source.layer
            outputs = (_IMAGE, _ALPHA)
        else:
            layer = FIRST_LAYER
            outputs = (_IMAGE,)
        merged = _read_helper(source, layer, helper)
        for output in outputs:
            _move_links(
                untyped(source.outputs)[output], _merged_or_own(source, merged, output, helper)
            )
    layers_with_passes = set()
    for source in pass_nodes:
        named_layer = untyped(source.inputs[0]).default_value
        layer = named_layer if named_layer in scene.view_layers else FIRST_LAYER
        layers_with_passes.add(layer)
        merged = _read_helper(source, layer, helper)
        for name in PASSES:
            _move_links(source.outputs[name], merged.outputs[name])
    return layers_with_passes


def route_back(helper: Scene, scene: Scene | None) -> None:
    """Undo route_through()."""
    for tree in bpy.data.node_groups:
        added = [node for node in tree.nodes if node.get(_HELPER_KEY) == helper]
        for node in added:
            source = tree.nodes.get(node.get(_REPLACES_KEY, ""))
            if source and is_pass_node(source):
                for name in set(PASSES).intersection(node.outputs.keys()):
                    _move_links(node.outputs[name], source.outputs[name])
            elif source and isinstance(node, bpy.types.ShaderNodeMix):
                output = _ALPHA if node.data_type == "FLOAT" else _IMAGE
                _move_links(_result_of(node), source.outputs[output])
        for node in added:
            tree.nodes.remove(node)
    effects = compositor_effects(scene) if scene else None
    if effects and _LABEL in effects:
        effects.remove(effects[_LABEL])


def _root_trees(scene: Scene) -> list[NodeTree]:
    """The outermost trees that act on a render, in order. Before 5.3 there is at most one."""
    if not scene.render.use_compositing:
        return []
    effects = compositor_effects(scene)
    if effects is None:
        trees = [scene.compositing_node_group]
    else:
        trees = [effect.node_group for effect in effects if effect.enable_for_render]
    return [tree for tree in trees if tree]


def _picture_sources(scene: Scene, composited_by: Scene, roots: list[NodeTree]) -> Iterator[Node]:
    """The nodes that give the scene's render. The first tree's first input is one too."""
    if scene == composited_by:
        for node in roots[0].nodes:
            if node.type == "GROUP_INPUT" and node.outputs[0].type == "RGBA":
                yield node
    for node in _all_nodes(roots):
        if isinstance(node, CompositorNodeRLayers) and node.scene == scene and not node.mute:
            yield node


def _all_nodes(roots: list[NodeTree]) -> Iterator[Node]:
    """Those inside groups too."""
    trees = list(dict.fromkeys(roots))
    for tree in trees:  # grows as groups are found
        for node in tree.nodes:
            yield node
            group = getattr(node, "node_tree", None)
            if group and group not in trees:
                trees.append(group)


def _install_plain_tree(scene: Scene, journal: Journal) -> NodeTree:
    """For a scene with no compositor: one that passes the picture on."""
    tree = journal.temporary(bpy.data.node_groups.new(".Tilesplat", "CompositorNodeTree"))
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


def _read_helper(source: Node, layer: str, helper: Scene) -> Node:
    """A Render Layers node for one of the helper's layers, to stand in for `source`."""
    helper_layer = helper.view_layers.get(layer) or helper.view_layers.new(layer)
    helper_layer.use = True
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
    mix = _add_temporary_node(tree, "ShaderNodeMix", helper)
    mix.data_type = "FLOAT" if output == _ALPHA else "RGBA"
    mix[_REPLACES_KEY] = source.name
    mix.location_absolute = merged.location_absolute
    factor, if_unmerged, if_merged = (socket for socket in mix.inputs if socket.enabled)
    link(tree, merged.outputs[MERGED_PASS], factor)
    link(tree, source.outputs[output], if_unmerged)
    link(tree, merged.outputs[output], if_merged)
    return _result_of(mix)


def _result_of(mix: Node) -> NodeSocket:
    """A Mix node has an output for each type of data, and enables one."""
    return next(socket for socket in mix.outputs if socket.enabled)


def _move_links(old: NodeSocket, new: NodeSocket) -> None:
    """From one output to another, but for those that feed our own nodes."""
    # Read first: a new link frees the one that it replaces.
    targets = [
        (old_link.to_socket, old_link.is_muted)
        for old_link in old.links or ()
        if old_link.to_node.get(_HELPER_KEY) is None
    ]
    for socket, is_muted in targets:
        link(_tree_of(old), new, socket).is_muted = is_muted


def _tree_of(part: Node | NodeSocket) -> NodeTree:
    assert isinstance(part.id_data, NodeTree)
    return part.id_data
