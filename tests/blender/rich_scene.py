"""Run as a program: save a scene that uses all that is stored, or open it. Both then render it.

It uses only the names of docs/api.md and docs/blend-format.md, so that a release can run it.
"""

import json
import os
import sys
from pathlib import Path

import bpy
import numpy as np

import tilesplat

action, folder = sys.argv[1], Path(sys.argv[2])


def assign(owner, **values):
    for name, value in values.items():
        setattr(owner, name, value)


def add_scan(name, location, **options):
    bpy.ops.import_scene.tilesplat(filepath=str(folder / "scan.ply"), **options)
    assign(scan := bpy.context.object, name=name, location=location)
    return scan


def select_only(*objects):
    for obj in bpy.context.view_layer.objects:
        obj.select_set(obj in objects)
    bpy.context.view_layer.objects.active = objects[0]


def build_scans():
    graded = add_scan("Graded", (-2.5, 0, 1.2))
    assign(graded.tilesplat, tint=(1, 0.6, 0.8), saturation=1.5, opacity=0.8, antialiased=True)
    for frame, exposure in (1, 0), (5, -2):
        graded.tilesplat.exposure = exposure
        graded.tilesplat.keyframe_insert("exposure", frame=frame)
    bits = np.packbits(np.arange(count := len(graded.data.points)) < 7).tobytes()
    graded.data["tilesplat_selection"] = {"bits": bits, "count": count, "selected": 7}

    cropped = add_scan("Cropped", (0, 0, 1.2))
    for shape, keep, size in ("BOX", "INSIDE", 0.7), ("SPHERE", "OUTSIDE", 0.5):
        select_only(cropped)
        bpy.ops.object.tilesplat_add_crop(shape=shape)
        bpy.context.object.scale = (size,) * 3
        assign(cropped.tilesplat.crops[-1], keep=keep, softness=0.3)

    assign(add_scan("Applied", (2.5, 0, 1.2)), scale=(1.2, 0.6, -0.9), rotation_euler=(1, 2, 3))
    bpy.ops.object.transform_apply()

    parts = add_scan("Joined", (-2.8, 0, -1.2)), add_scan("Part", (-2.2, 0, -1.2))
    parts[1].rotation_euler.z = 1
    select_only(*parts)
    bpy.ops.object.join()

    add_scan("Linked", (0, 0, -1.2), storage="LINK")
    reflected = add_scan("Reflected", (0, 0, 50))
    reflected.tilesplat.is_reflected = reflected.hide_render = True
    add_scan("Shadowed", (2.5, 0, -1.2))
    bpy.ops.object.tilesplat_make_proxy(resolution=16)
    bpy.context.object.tilesplat.catches_shadows = True
    assign(bpy.data.objects["Cube"], location=(2.8, -1.5, -0.5), scale=(0.3,) * 3)
    bpy.data.objects["Light"].location = 3.5, -4, 0.5


def build_compositor(scene):
    """The picture, and a quarter of the splats' own colour on top."""
    tree = bpy.data.node_groups.new("Mine", "CompositorNodeTree")
    tree.interface.new_socket("Image", in_out="OUTPUT", socket_type="NodeSocketColor")
    if hasattr(scene, "compositor_effects"):
        scene.compositor_effects.new("Mine").node_group = tree
    else:
        scene.compositing_node_group = tree
    bpy.ops.node.tilesplat_add_passes()
    passes = tree.nodes.active
    assign(mix := tree.nodes.new("ShaderNodeMix"), data_type="RGBA", blend_type="ADD")
    factor, below, above = (socket for socket in mix.inputs if socket.enabled)
    factor.default_value = 0.25
    tree.links.new(tree.nodes.new("CompositorNodeRLayers").outputs[0], below)
    tree.links.new(passes.outputs["Splat Color"], above)
    result = next(socket for socket in mix.outputs if socket.enabled)
    tree.links.new(result, tree.nodes.new("NodeGroupOutput").inputs[0])


def build():
    scene = bpy.context.scene
    build_scans()
    build_compositor(scene)
    assign(scene.camera, location=(0, -12, 0), rotation_euler=(np.pi / 2, 0, 0))
    assign(scene.render, engine="CYCLES", resolution_x=240, resolution_y=160, dither_intensity=0)
    assign(scene.render, compositor_device="CPU")
    assign(scene.render.image_settings, color_depth="16")
    assign(scene.cycles, samples=8, use_denoising=False)
    assign(scene.tilesplat, colour="TEXTURE", tile_size="16", backend="CPU", select_depth="THROUGH")
    assign(scene.tilesplat.render, sh_degree=2, blur_samples=9, see_through=False, budget=77)
    assign(scene.tilesplat.viewport, lod="BUDGET", budget=1234, detail=2, quality="FAST")
    assign(scene.tilesplat.viewport, target_fps=12, debug_view="TILES", sh_degree=1)
    scene.frame_set(3)
    bpy.ops.wm.save_as_mainfile(filepath=str(folder / "scene.blend"))


def flatten(value, path, into):
    if isinstance(value, bpy.types.PropertyGroup):
        for name in set(value.bl_rna.properties.keys()) - {"rna_type"}:
            flatten(getattr(value, name), f"{path}.{name}", into)
    elif isinstance(value, bpy.types.bpy_prop_collection):
        for index, item in enumerate(value):
            flatten(item, f"{path}[{index}]", into)
    elif isinstance(value, bpy.types.ID):
        into[path] = value.name
    else:
        into[path] = value if value is None or isinstance(value, str | int | float) else value[:]


def settings():
    found = {}
    for block in bpy.context.scene, *bpy.data.objects:
        flatten(block.tilesplat, block.name, found)
    return found


tilesplat.register()
if action == "save":
    build()
bpy.ops.wm.open_mainfile(filepath=str(folder / "scene.blend"))
(folder / f"{action}.json").write_text(json.dumps({"code": tilesplat.__file__, **settings()}))
if action == "open":  # the changelog's step for the old picture
    bpy.context.scene.tilesplat.filter = "TRAINED"
bpy.context.scene.render.filepath = str(folder / f"{action}.png")
bpy.ops.render.render(write_still=True)
os._exit(0)  # a release may not exit cleanly
