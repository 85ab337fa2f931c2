"""The scene of `tilesplat demo`. Runs as a program, because the bpy module can hang at exit."""

import math
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy
from mathutils import Vector

from ..backend import write_splats
from ..backend.model.sample import SUN, sample_scan
from . import register

_ops: Any = bpy.ops
_context: Any = bpy.context


def build_and_render(picture: Path, blend: Path, file_format: str) -> None:
    _ops.wm.read_homefile(use_factory_startup=True)
    register()
    scene = _context.scene
    bpy.data.batch_remove([thing for thing in scene.objects if thing != scene.camera])
    with tempfile.TemporaryDirectory() as folder:
        write_splats(scan := Path(folder, "Island.ply"), sample_scan())
        _ops.import_scene.tilesplat(filepath=str(scan))
    _add_ring()
    _add_light_and_sky(scene.world)
    _aim(scene.camera, eye=Vector((1.2, -5.9, 1.75)), target=Vector((0, 0, 0.44)))
    scene.camera.data.lens = 43

    render = scene.render
    render.engine, render.resolution_x, render.resolution_y = "CYCLES", 1280, 720
    render.image_settings.file_format, scene.view_settings.view_transform = file_format, "Standard"
    scene.cycles.samples, scene.cycles.use_denoising = 32, False
    _context.preferences.filepaths.save_version = 0
    _ops.wm.save_as_mainfile(filepath=str(blend))
    _ops.render.render()
    bpy.data.images["Render Result"].save_render(str(picture))


def _add_ring() -> None:
    _ops.mesh.primitive_torus_add(
        major_segments=128,
        minor_segments=32,
        major_radius=0.92,
        minor_radius=0.06,
        location=(0, 0, 0.42),
        rotation=(math.radians(58), math.radians(-8), math.radians(58)),
    )
    _ops.object.shade_smooth()
    gold: Any = bpy.data.materials.new("Gold")
    inputs = gold.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = gold.diffuse_color = 1, 0.62, 0.18, 1
    inputs["Metallic"].default_value, inputs["Roughness"].default_value = 0.85, 0.35
    _context.object.name = "Ring"
    _context.object.data.materials.append(gold)


def _add_light_and_sky(world: Any) -> None:
    _ops.object.light_add(type="SUN")
    _context.object.data.energy = 4
    _aim(_context.object, eye=3 * Vector(SUN.tolist()), target=Vector((0, 0, 0)))
    nodes, links = world.node_tree.nodes, world.node_tree.links
    kinds = "TexCoord", "SeparateXYZ", "MapRange", "ValToRGB"
    place, axes, spread, ramp = (nodes.new(f"ShaderNode{kind}") for kind in kinds)
    spread.inputs["From Min"].default_value, spread.inputs["From Max"].default_value = -0.5, 0.05
    low, high = ramp.color_ramp.elements
    low.color, high.color = (0.9, 0.6, 0.45, 1), (0.06, 0.22, 0.55, 1)
    links.new(place.outputs["Generated"], axes.inputs[0])
    links.new(axes.outputs["Z"], spread.inputs[0])
    links.new(spread.outputs[0], ramp.inputs[0])
    links.new(ramp.outputs[0], nodes["Background"].inputs[0])
    for index, node in enumerate([ramp, spread, axes, place], start=1):
        node.location = nodes["Background"].location - Vector((280 * index, 0))


def _aim(thing: Any, eye: Vector, target: Vector) -> None:
    thing.location, thing.rotation_euler = eye, (target - eye).to_track_quat("-Z", "Y").to_euler()


if __name__ == "__main__":
    status = 0
    try:
        build_and_render(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
    except RuntimeError as error:  # how Blender's operators fail
        print(error, file=sys.stderr)
        status = 1
    sys.stderr.flush()
    os._exit(status)
