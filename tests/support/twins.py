"""The rule: a scan looks as a glowing mesh of the same shape and colours would, in the same scene.

Places are given as CAMERA sees them: x to the right, a view depth, and z up.
"""

from functools import cache

import bpy
import numpy as np

from tilesplat.backend import Instance

from . import reference
from .blender import (
    CAMERA,
    UPRIGHT,
    add_card,
    assign,
    import_scan,
    linear,
    render,
    srgb,
    tiled_card,
)
from .scenes import affine, capture

GLOW = 0.6, 0.25, 0.05
WALL_DEPTH = 4
MIDDLE_GREY = 0.18


def material(*shaders, volume=()):
    """Each shader is a node's type and its inputs. Several are added together."""
    made = bpy.data.materials.new("Made")
    tree = made.node_tree
    tree.nodes.remove(tree.nodes["Principled BSDF"])
    for socket, parts in ("Surface", shaders), ("Volume", volume):
        if parts:
            tree.links.new(summed(tree, parts), tree.get_output_node("ALL").inputs[socket])
    return made


def summed(tree, shaders):
    (kind, inputs), *others = shaders
    node = tree.nodes.new(f"ShaderNode{kind}")
    node.name = kind
    for name, value in inputs.items():
        node.inputs[name].default_value = (*value, 1) if isinstance(value, tuple) else value
    if not others:
        return node.outputs[0]
    total = tree.nodes.new("ShaderNodeAddShader")
    tree.links.new(node.outputs[0], total.inputs[0])
    tree.links.new(summed(tree, others), total.inputs[1])
    return total.outputs[0]


def veil(alpha, colour=(0, 0.6, 0.1)):
    glow = {"Emission Color": colour, "Emission Strength": 1, "Specular IOR Level": 0}
    return material(("BsdfPrincipled", {"Alpha": alpha, "Base Color": (0, 0, 0), **glow}))


def tinted(colour, glow=(0, 0, 0)):
    return material(("BsdfTransparent", {"Color": colour}), ("Emission", {"Color": glow}))


def glowing(colour):
    return material(("Emission", {"Color": colour}))


def smoke(density, glow=(0.05, 0.3, 0.3)):
    inputs = {"Density": density, "Color": (0, 0, 0), "Emission Strength": 1}
    return material(volume=[("VolumePrincipled", {**inputs, "Emission Color": glow})])


def glass(roughness=0, **inputs):
    inputs |= {"Transmission Weight": 1, "Roughness": roughness, "Base Color": (1, 1, 1)}
    made = material(("BsdfPrincipled", inputs))
    made.use_raytrace_refraction = True
    return made


def mirror(roughness=0):
    inputs = {"Metallic": 1, "Roughness": roughness, "Base Color": (1, 1, 1)}
    return material(("BsdfPrincipled", inputs))


def card(depth, surface, x=0, half=0.4, turn=0):
    """It faces the camera, until it is turned about the vertical."""
    place = {"location": (x, depth - 4, 0), "rotation": (np.pi / 2, 0, turn)}
    bpy.ops.mesh.primitive_plane_add(size=2 * half, **place)
    bpy.context.object.data.materials.append(surface)
    return bpy.context.object


def box(depth, surface, x=0, half=(0.4, 0.4, 0.4)):
    bpy.ops.mesh.primitive_cube_add(location=(x, depth - 4, 0), scale=half)
    bpy.context.object.data.materials.append(surface)
    return bpy.context.object


def ball(depth, surface, x=0, radius=0.4):
    bpy.ops.mesh.primitive_uv_sphere_add(location=(x, depth - 4, 0), radius=radius)
    bpy.context.object.data.shade_smooth()
    bpy.context.object.data.materials.append(surface)
    return bpy.context.object


def fog(density, glow=0.25):
    """In the world."""
    tree = bpy.context.scene.world.node_tree
    inputs = {"Density": density, "Color": (0, 0, 0), "Emission Strength": glow * density}
    shader = summed(tree, [("VolumePrincipled", inputs)])
    tree.links.new(shader, tree.get_output_node("ALL").inputs["Volume"])


def lighting_nothing(mesh):
    assign(mesh, visible_diffuse=False, visible_shadow=False, visible_volume_scatter=False)
    mesh.active_material.cycles.emission_sampling = "NONE"
    return mesh


def mesh_wall(half=3):
    return lighting_nothing(add_card(GLOW, -half, half, WALL_DEPTH, half))


def scan_wall(half=3):
    # Its outer splats reach a fifth of their spacing beyond that.
    scan = import_scan(tiled_card(GLOW, half * (1 - 0.4 / 60), WALL_DEPTH, count=60))
    scan.tilesplat.antialiased = True  # or blur would widen it by a pixel
    return scan


# The real plant, 1.9 high, with its middle where the wall is.
_PLANT = affine((2.2, 2.2, 2.2)) @ UPRIGHT


def scan_plant():
    scan = import_scan(capture("plant"))
    scan.matrix_world = _PLANT.T
    return scan


@cache
def _plant_picture():
    shown = reference.draw([Instance(capture("plant"), _PLANT)], CAMERA)
    alpha = shown[..., 3:]
    return np.dstack([linear((shown[..., :3] / alpha.clip(min=1e-9)).clip(0, 1)), alpha])


def mesh_plant():
    """A card that carries the reference's picture of it. A wide filter would blur that again."""
    bpy.context.scene.cycles.pixel_filter_type = "BOX"
    bpy.context.scene.render.filter_size = 0.5
    half_width, half_height = np.array([CAMERA.cx, CAMERA.cy]) / CAMERA.fx * WALL_DEPTH
    image = bpy.data.images.new("Plant", CAMERA.width, CAMERA.height, alpha=True, float_buffer=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels = _plant_picture()[::-1].ravel()
    mesh = card(WALL_DEPTH, surface := veil(1), half=1)
    mesh.scale = half_width, half_height, 1
    tree = surface.node_tree
    assign(texture := tree.nodes.new("ShaderNodeTexImage"), image=image, interpolation="Closest")
    for output, socket in ("Color", "Emission Color"), ("Alpha", "Alpha"):
        tree.links.new(texture.outputs[output], tree.nodes["BsdfPrincipled"].inputs[socket])
    return lighting_nothing(mesh)


SUBJECTS = {"wall": (mesh_wall, scan_wall), "plant": (mesh_plant, scan_plant)}


def twin_pictures(makers=SUBJECTS["wall"], shoot=render, place=lambda thing: None):
    """Of the scene as it stands: with the mesh, and then with the scan."""
    pictures = []
    for make in makers:
        thing = make()
        place(thing)
        pictures.append(shoot())
        bpy.data.objects.remove(thing)
    return pictures


def in_blocks(picture, side=8):
    """Means of its light over grey, in steps of 255. They hide the engine's noise and filter."""
    height, width, channels = picture.shape
    alpha = picture[..., 3:]
    light = np.dstack([linear(picture[..., :3]) * alpha + (1 - alpha) * MIDDLE_GREY, alpha])
    means = light.reshape(height // side, side, width // side, side, channels).mean(axis=(1, 3))
    return 255 * np.dstack([srgb(means[..., :3]), means[..., 3:]])


def worst_difference(mesh, scan, side=8):
    return abs(in_blocks(mesh, side) - in_blocks(scan, side)).max()
