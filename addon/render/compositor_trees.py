"""Find where a scene's compositor reads a render."""

from collections.abc import Iterator

from bpy.types import CompositorNodeRLayers, Node, NodeTree, Scene

from .pass_node import compositor_effects


def scenes_read_by(scene: Scene) -> list[Scene]:
    """The other scenes that Blender renders for this one's compositor."""
    scenes = [
        node.scene
        for root in root_trees(scene)
        for node in root.nodes
        if isinstance(node, CompositorNodeRLayers) and not node.mute
    ]
    return [other for other in dict.fromkeys(scenes) if other and other != scene]


def ignores_render(scene: Scene, composited_by: Scene) -> bool:
    """Whether the user's compositor makes its picture from other sources alone."""
    roots = root_trees(composited_by)
    return bool(roots) and not any(picture_sources(scene, composited_by, roots))


def root_trees(scene: Scene) -> list[NodeTree]:
    """The outermost trees that act on a render, in order. Before 5.3 there is at most one."""
    if not scene.render.use_compositing:
        return []
    effects = compositor_effects(scene)
    if effects is None:
        trees = [scene.compositing_node_group]
    else:
        trees = [effect.node_group for effect in effects if effect.enable_for_render]
    return [tree for tree in trees if tree]


def picture_sources(scene: Scene, composited_by: Scene, roots: list[NodeTree]) -> Iterator[Node]:
    """The nodes that give the scene's render. The first tree's first input is one too."""
    if scene == composited_by:
        for node in roots[0].nodes:
            if node.type == "GROUP_INPUT" and node.outputs[0].type == "RGBA":
                yield node
    for node in all_nodes(roots):
        if isinstance(node, CompositorNodeRLayers) and node.scene == scene and not node.mute:
            yield node


def all_nodes(roots: list[NodeTree]) -> Iterator[Node]:
    """Those inside groups too."""
    trees = list(dict.fromkeys(roots))
    for tree in trees:  # grows as groups are found
        for node in tree.nodes:
            yield node
            group = getattr(node, "node_tree", None)
            if group and group not in trees:
                trees.append(group)
