"""The rule: a relit scan looks as a matte mesh of the same shape and colours would.

Places are given as CAMERA sees them. It looks along +Y at a wall in the plane Y = 0.
"""

import math

import bpy
import numpy as np
from mathutils import Vector

from .blender import UPRIGHT, assign, import_scan, srgb, tiled_card
from .scenes import plain_splats
from .twins import card, material

ALBEDO = np.array([0.5, 0.3, 0.2])
WHITE = 1, 1, 1


def matte(colour=WHITE):
    return material(("BsdfDiffuse", {"Color": tuple(colour)}))


def scan_wall(colour=ALBEDO, half=3, depth=4, x=0, count=20, **options):
    scan = import_scan(tiled_card(colour, half, depth, x, count))
    assign(scan.tilesplat, **options)
    return scan


def mesh_wall(colour=ALBEDO, half=3):
    return card(4, matte(colour), half=half)


def add_lamp(kind, location=(0, -4, 0), target=(0, 0, 0), **settings):
    lamp = bpy.data.objects.new(kind, bpy.data.lights.new(kind, kind))
    assign(lamp.data, **settings)
    turn = (Vector(target) - Vector(location)).to_track_quat("-Z", "Y")
    assign(lamp, location=location, rotation_euler=turn.to_euler())
    bpy.context.scene.collection.objects.link(lamp)
    return lamp


def add_sun(light=1.0):
    """From the left, at 45 degrees. It gives a white wall that much light."""
    return add_lamp("SUN", (-4, -4, 0), energy=light * math.pi * 2**0.5, angle=0)


# A blocker at this depth and x has its shadow from that sun about x = 0.5 on the wall.
BLOCKER = {"depth": 3, "x": -0.5, "half": 0.3}
# Rows and columns of the picture: inside that shadow, and well clear of it and of the blocker.
SHADOW, OPEN = np.s_[29:35, 58:65], np.s_[6:14, 58:80]


def painted(points):
    return 0.35 + 0.2 * np.sin(5 * points + (0, 1, 2))


def paint(subject):
    """Applies its transform, and gives it a matte material of the colours painted()."""
    bpy.ops.object.transform_apply()
    mesh = subject.data
    colours = painted(np.array([vertex.co for vertex in mesh.vertices]))
    attribute = mesh.color_attributes.new("paint", "FLOAT_COLOR", "POINT")
    attribute.data.foreach_set("color", np.c_[colours, np.ones(len(colours))].ravel())
    mesh.materials.append(surface := matte())
    assign(source := surface.node_tree.nodes.new("ShaderNodeAttribute"), attribute_name="paint")
    surface.node_tree.links.new(source.outputs[0], surface.node_tree.nodes["BsdfDiffuse"].inputs[0])


def discs_on(corners, count, colours=painted):
    """Strewn over triangles [F, 3, 3] of Blender's world, in an upright scan's axes."""
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas = np.linalg.norm(normals, axis=1) / 2
    random = np.random.default_rng(0)
    chosen = random.choice(len(areas), count, p=areas / areas.sum())
    points = np.einsum("nk,nkc->nc", random.dirichlet((1, 1, 1), count), corners[chosen])
    x, y, z = (normals[chosen] / (2 * areas[chosen, None]) @ UPRIGHT[:3, :3]).T
    width = 0.85 * math.sqrt(areas.sum() / count)
    turns = np.column_stack([1.000001 + z, -y, x, 0 * x])
    scales = width, width, width / 10
    return plain_splats(points @ UPRIGHT[:3, :3], scales, srgb(colours(points)), 0.8, turns)


def scan_of(subject, count):
    mesh = subject.data
    vertices = np.array([vertex.co for vertex in mesh.vertices])
    return import_scan(discs_on(vertices[[t.vertices[:] for t in mesh.loop_triangles]], count))
