"""Meshes that deform, and scans bound to them."""

import bpy

from .edits import select_only


def add_ball(radius=1.2, **options):
    bpy.ops.mesh.primitive_uv_sphere_add(radius=radius, **options)
    return bpy.context.object


def add_bone(mesh):
    """One bone at the origin, which all of the mesh follows. Returns its pose."""
    bpy.ops.object.armature_add(location=(0, 0, 0))
    armature = bpy.context.object
    mesh.modifiers.new("Armature", "ARMATURE").object = armature
    mesh.vertex_groups.new(name="Bone").add(range(len(mesh.data.vertices)), 1, "REPLACE")
    bone = armature.pose.bones[0]
    bone.rotation_mode = "XYZ"
    return bone


def bone_move(bone):
    """In the world, from its rest."""
    bpy.context.view_layer.update()
    return bone.matrix @ bone.bone.matrix_local.inverted()


def bind(scan, mesh=None):
    select_only(scan, *filter(None, [mesh]))
    assert bpy.ops.object.tilesplat_bind() == {"FINISHED"}
