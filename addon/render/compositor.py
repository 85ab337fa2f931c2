"""Make the compositor read the merged picture wherever it would read the scene's own.

The user's trees are changed in place and not copied, so that edits made during a render are kept.
"""

from collections.abc import Iterator
from typing import Any

import bpy

from .journal import Journal

# The helper's layer that stands for whichever of the scene's is rendered first.
FIRST_LAYER = "Tilesplat: first layer"
# On each node that we add: the helper, and the name of the node whose links it took over.
_HELPER_KEY, _REPLACES_KEY = "tilesplat_helper", "tilesplat_replaces"
_EFFECT_NAME = "Tilesplat (while rendering)"


def ignores_render(scene: Any) -> bool:
    """Whether the user's compositor makes its picture from other sources alone."""
    roots = _active_trees(scene)
    return bool(roots) and not any(_picture_sources(scene, roots))


def route_through(helper: Any, scene: Any, journal: Journal) -> None:
    helper.view_layers[0].name, helper.view_layers[0].use = FIRST_LAYER, False
    roots = _active_trees(scene) or [_install_plain_tree(scene, journal)]
    for source in list(_picture_sources(scene, roots)):
        name = source.layer if source.type == "R_LAYERS" else FIRST_LAYER
        (helper.view_layers.get(name) or helper.view_layers.new(name)).use = True
        merged = _add_node(source.id_data, helper, helper)
        merged.layer, merged[_REPLACES_KEY] = name, source.name
        merged.location_absolute = source.location_absolute.x, source.location_absolute.y + 40
        _move_links(source, merged)
    # Blender renders only the scenes that a node of the outermost tree names.
    for each in scene, helper:
        _add_node(roots[0], each, helper)


def route_back(helper: Any, scene: Any | None) -> None:
    for tree in bpy.data.node_groups:
        for node in [node for node in tree.nodes if node.get(_HELPER_KEY) == helper]:
            if source := tree.nodes.get(node.get(_REPLACES_KEY, "")):
                _move_links(node, source)
            tree.nodes.remove(node)
    effects: Any = getattr(scene, "compositor_effects", {})
    if effect := effects.get(_EFFECT_NAME):
        effects.remove(effect)


def _active_trees(scene: Any) -> list[Any]:
    """The outermost trees that act on a render, in order. Before 5.3 there is at most one."""
    if not scene.render.use_compositing:
        return []
    if hasattr(scene, "compositor_effects"):
        return [
            e.node_group for e in scene.compositor_effects if e.enable_for_render and e.node_group
        ]
    return [scene.compositing_node_group] if scene.compositing_node_group else []


def _picture_sources(scene: Any, roots: list[Any]) -> Iterator[Any]:
    """The nodes that give the scene's render. The first tree's first input is one too."""
    for node in roots[0].nodes:
        if node.type == "GROUP_INPUT" and node.outputs[0].type == "RGBA":
            yield node
    trees = list(dict.fromkeys(roots))
    for tree in trees:  # grows as groups are found
        for node in tree.nodes:
            if node.type == "R_LAYERS" and node.scene == scene and not node.mute:
                yield node
            elif (inner := getattr(node, "node_tree", None)) and inner not in trees:
                trees.append(inner)


def _install_plain_tree(scene: Any, journal: Journal) -> Any:
    tree: Any = journal.own(bpy.data.node_groups.new(".Tilesplat", "CompositorNodeTree"))
    for side in "INPUT", "OUTPUT":
        tree.interface.new_socket("Image", in_out=side, socket_type="NodeSocketColor")
    start, end = tree.nodes.new("NodeGroupInput"), tree.nodes.new("NodeGroupOutput")
    tree.links.new(start.outputs[0], end.inputs[0])
    if hasattr(scene, "compositor_effects"):
        for effect in scene.compositor_effects:
            journal.assign(effect, enable_for_render=False)
        effects, active = scene.compositor_effects, scene.compositor_effects.active
        ours = effects.new(_EFFECT_NAME)
        ours.node_group, ours.enable_for_preview = tree, False
        if active:
            effects.active = active
    else:
        journal.assign(scene, compositing_node_group=tree)
    # On the CPU it needs no graphics card, and rounds nothing to half precision.
    journal.assign(scene.render, use_compositing=True, compositor_device="CPU")
    return tree


def _add_node(tree: Any, scene: Any, helper: Any) -> Any:
    active, context = tree.nodes.active, bpy.context
    # A new node gives the current scene one user too many, which its header would show.
    with context.temp_override(scene=helper):
        node = tree.nodes.new("CompositorNodeRLayers")
    node.scene, node.label, node[_HELPER_KEY] = scene, _EFFECT_NAME, helper
    node.hide, node.select, node.show_preview, tree.nodes.active = True, False, False, active
    return node


def _move_links(source: Any, target: Any) -> None:
    """Those of the picture and its alpha. Other passes are the meshes' alone."""
    outputs = 2 if source.type == target.type else 1
    for old, new in zip(source.outputs[:outputs], target.outputs[:outputs], strict=True):
        for socket, muted in [(link.to_socket, link.is_muted) for link in old.links]:
            source.id_data.links.new(new, socket).is_muted = muted
