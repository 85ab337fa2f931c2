"""The scene of `tilesplat demo`. Runs as a program, because the bpy module can hang at exit."""

import math
import os
import sys
import tempfile
from pathlib import Path

import bpy
from mathutils import Vector

from ..backend import write_splats
from ..backend.model.sample import SUN, sample_scan
from . import register
from .common.types import add_node, current_context, cycles_of, operators, untyped
from .scan.identify import settings_of


def build_and_render(picture: Path, blend: Path, file_format: str) -> None:
    operators.wm.read_homefile(use_factory_startup=True)
    register()
    context = current_context()
    scene = context.scene
    camera = scene.camera
    assert camera and isinstance(camera.data, bpy.types.Camera) and scene.world
    bpy.data.batch_remove([obj for obj in scene.objects if obj != camera])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "Island.ply")
        write_splats(path, sample_scan())
        operators.import_scene.tilesplat(filepath=str(path))
    _add_ring()
    _add_sun()
    _add_sky(scene.world)
    _aim(camera, eye=Vector((1.2, -5.9, 1.75)), target=Vector((0, 0, 0.44)))
    camera.data.lens = 43

    render = untyped(scene.render)  # the stubs know no engine but EEVEE
    render.engine = "CYCLES"
    render.resolution_x, render.resolution_y = 1280, 720
    render.image_settings.file_format = file_format
    untyped(scene.view_settings).view_transform = "Standard"
    cycles_of(scene).samples = 32
    cycles_of(scene).use_denoising = False
    context.preferences.filepaths.save_version = 0
    operators.wm.save_as_mainfile(filepath=str(blend))
    operators.render.render()
    if error := settings_of(scene).render_error:
        raise RuntimeError(error)
    bpy.data.images["Render Result"].save_render(str(picture))


def _add_ring() -> None:
    operators.mesh.primitive_torus_add(
        major_segments=128,
        minor_segments=32,
        major_radius=0.92,
        minor_radius=0.06,
        location=(0, 0, 0.42),
        rotation=(math.radians(58), math.radians(-8), math.radians(58)),
    )
    operators.object.shade_smooth()
    gold = bpy.data.materials.new("Gold")
    inputs = untyped(gold.node_tree.nodes["Principled BSDF"].inputs)
    inputs["Base Color"].default_value = untyped(gold).diffuse_color = 1, 0.62, 0.18, 1
    inputs["Metallic"].default_value = 0.85
    inputs["Roughness"].default_value = 0.35
    ring = current_context().object
    assert ring and isinstance(ring.data, bpy.types.Mesh)
    ring.name = "Ring"
    ring.data.materials.append(gold)


def _add_sun() -> None:
    operators.object.light_add(type="SUN")
    sun = current_context().object
    assert sun and isinstance(sun.data, bpy.types.SunLight)
    sun.data.energy = 4
    _aim(sun, eye=3 * Vector(SUN.tolist()), target=Vector((0, 0, 0)))


def _add_sky(world: bpy.types.World) -> None:
    """A gradient from a warm horizon to a blue top."""
    tree = world.node_tree
    assert tree
    direction = add_node(tree, "ShaderNodeTexCoord")
    axes = add_node(tree, "ShaderNodeSeparateXYZ")
    height = add_node(tree, "ShaderNodeMapRange")
    height.inputs["From Min"].default_value = -0.5
    height.inputs["From Max"].default_value = 0.05
    ramp = add_node(tree, "ShaderNodeValToRGB")
    low, high = ramp.color_ramp.elements
    low.color = 0.9, 0.6, 0.45, 1
    high.color = 0.06, 0.22, 0.55, 1
    background = tree.nodes["Background"]
    tree.links.new(direction.outputs["Generated"], axes.inputs[0])
    tree.links.new(axes.outputs["Z"], height.inputs[0])
    tree.links.new(height.outputs[0], ramp.inputs[0])
    tree.links.new(ramp.outputs[0], background.inputs[0])
    for index, node in enumerate([ramp, height, axes, direction], start=1):
        node.location = background.location - Vector((280 * index, 0))


def _aim(obj: bpy.types.Object, eye: Vector, target: Vector) -> None:
    obj.location = eye
    obj.rotation_euler = (target - eye).to_track_quat("-Z", "Y").to_euler()


if __name__ == "__main__":
    status = 0
    try:
        build_and_render(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
    except RuntimeError as error:  # how Blender's operators fail
        print(error, file=sys.stderr)
        status = 1
    sys.stderr.flush()
    os._exit(status)
