"""A world that is the user's own for the camera, with an environment map over it for the rest."""

import bpy
import numpy as np
from bpy.types import Scene, ShaderNodeTexEnvironment

from ..common.types import add_node, link, untyped
from ..scan.colour import colour_setup, view_transform

_NAME = "World from Scans"
# On the two nodes that hold the maps: 0 for the light's, and 1 for the alpha's.
_KEY = "tilesplat_environment"
# In the node editor: between two nodes, and from the user's own down to ours.
_NODE_STEP = 280
_NODE_DROP = 350


def light_world_with(scene: Scene, shown: np.ndarray) -> None:
    """shown: [H, W, 4], premultiplied display values in every direction, top row first."""
    # The light that the scene's view shows as these colours, so that a mirror matches the scan.
    view = view_transform(colour_setup(scene, for_output=False)._replace(allows_negative=False))
    light, alpha = np.split(view.light_of(shown), [3], axis=2)
    light_node, alpha_node = _texture_nodes(scene) or _new_world(scene)
    _replace_image(light_node, light)
    _replace_image(alpha_node, alpha)  # an Environment Texture node gives no alpha of its own


def _texture_nodes(scene: Scene) -> list[ShaderNodeTexEnvironment]:
    """Those of an earlier World from Scans, or none."""
    nodes = scene.world.node_tree.nodes if scene.world else ()
    ours = [node for node in nodes if isinstance(node, ShaderNodeTexEnvironment) and _KEY in node]
    return sorted(ours, key=lambda node: node[_KEY]) if len(ours) == 2 else []


def _replace_image(node: ShaderNodeTexEnvironment, rgb: np.ndarray) -> None:
    """rgb: [H, W, 3 or 1], top row first."""
    height, width, _ = rgb.shape
    pixels = np.ones((height, width, 4), np.float32)
    pixels[..., :3] = rgb[::-1]
    old_image = node.image
    node.image = None
    if old_image and not old_image.users:  # one that the user has put to other use stays
        bpy.data.images.remove(old_image)
    image = bpy.data.images.new(_NAME, width, height, float_buffer=True)
    untyped(image.pixels).foreach_set(pixels.ravel())
    image.pack()
    node.image = image


def _new_world(scene: Scene) -> list[ShaderNodeTexEnvironment]:
    """A copy of the scene's world with our nodes. Returns those for the light and the alpha."""
    users_world = scene.world
    if users_world:
        users_world.use_fake_user |= users_world.is_editable and users_world.users == 1
    world = users_world.copy() if users_world else bpy.data.worlds.new(_NAME)
    assert world and world.node_tree
    world.name = _NAME
    world.use_fake_user = False
    scene.world = world
    tree = world.node_tree
    if not users_world:
        tree.nodes.clear()
    output = tree.get_output_node("ALL") or add_node(tree, "ShaderNodeOutputWorld")
    users_shaders = [link.from_socket for link in output.inputs["Surface"].links or ()]

    light_map = add_node(tree, "ShaderNodeTexEnvironment")
    alpha_map = add_node(tree, "ShaderNodeTexEnvironment")
    scan_light = add_node(tree, "ShaderNodeBackground")
    light_past_scan = add_node(tree, "ShaderNodeMixShader")
    all_light = add_node(tree, "ShaderNodeAddShader")
    light_path = add_node(tree, "ShaderNodeLightPath")
    by_ray = add_node(tree, "ShaderNodeMixShader")
    nodes = light_map, alpha_map, scan_light, light_past_scan, all_light, light_path, by_ray
    for step, node in enumerate(nodes, start=-len(nodes)):
        node.location = output.location.x + _NODE_STEP * step, output.location.y - _NODE_DROP

    link(tree, light_map.outputs["Color"], scan_light.inputs["Color"])
    link(tree, alpha_map.outputs["Color"], light_past_scan.inputs[0])
    link(tree, scan_light.outputs[0], all_light.inputs[0])
    link(tree, light_past_scan.outputs[0], all_light.inputs[1])
    link(tree, light_path.outputs["Is Camera Ray"], by_ray.inputs[0])
    link(tree, all_light.outputs[0], by_ray.inputs[1])
    link(tree, by_ray.outputs[0], output.inputs["Surface"])
    for shader in users_shaders:
        link(tree, shader, light_past_scan.inputs[1])
        link(tree, shader, by_ray.inputs[2])
    light_map[_KEY] = 0
    alpha_map[_KEY] = 1
    return [light_map, alpha_map]
