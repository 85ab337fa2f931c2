"""Bind to Mesh, and Unbind."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import bpy
from bpy.props import StringProperty
from bpy.types import Event, Modifier, Object, PointCloud
from mathutils import Matrix

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult, untyped
from ..nodes.binding_group import binding_group
from ..scan import binding
from ..scan.identify import cloud_of, is_in_a_scene, is_local, options_of
from .base import ScanOperator, make_scan_active, scan_of

if TYPE_CHECKING:
    import numpy as np

    from ...backend.deform.binding import RestTriangles

# Splats that are looked up between two reports of progress.
_PIECE = 1 << 14


class _Surface(NamedTuple):
    """A mesh as it is now, in its own space."""

    vertices: "np.ndarray"  # [V, 3]
    triangles: "np.ndarray"  # [T, 3]
    topologies: list[str]  # those that it has in the viewport and in renders


class OBJECT_OT_tilesplat_bind(ScanOperator, SlowOperator):
    """Make this scan follow a mesh that an armature, a lattice, shape keys or cloth deform"""

    bl_idname = "object.tilesplat_bind"
    bl_label = "Bind to Mesh"
    bl_options = {"UNDO"}

    mesh: StringProperty(
        name="Mesh",
        description="It should fit the scan at this frame. By default it is the mesh that is "
        "selected with the scan, or else the scan's proxy",
        search=lambda _operator, context, _text: [
            obj.name for obj in context.scene.objects if obj.type == "MESH"
        ],
        options={"SKIP_SAVE"},
    )

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        make_scan_active(context)
        self.mesh = getattr(_likely_mesh(context), "name", "")
        return context.window_manager.invoke_props_dialog(self, confirm_text="Bind")

    def work(self, context: Context) -> Steps:
        import numpy as np

        from ...backend import SplatError
        from ...backend.deform.binding import rest_triangles, unstretching
        from ...backend.model.camera import transformed
        from ..scan.attributes import rest_of_splats
        from .points import rewrite, stored_splats, unshared_cloud

        scan = scan_of(context)
        stored = stored_splats(scan)
        mesh = context.scene.objects.get(self.mesh) if self.mesh else _likely_mesh(context)
        if mesh is None or mesh.type != "MESH":
            raise SplatError("Choose a mesh to bind to. Make Proxy makes one that fits the scan")
        surface = _surface_of(context, mesh)
        scan_to_world = np.array(scan.matrix_world) @ stored.matrix
        mesh_to_world = np.array(mesh.matrix_world)
        if min(np.linalg.matrix_rank(each[:3, :3]) for each in (scan_to_world, mesh_to_world)) < 3:
            raise SplatError(f"'{scan.name}' or '{mesh.name}' is scaled to nothing")
        rest_to_mesh = unstretching(mesh_to_world)
        scan_to_rest = np.linalg.inv(mesh_to_world @ rest_to_mesh) @ scan_to_world
        vertices = transformed(surface.vertices, np.linalg.inv(rest_to_mesh))
        try:
            rest = rest_triangles(vertices, surface.triangles, scan_to_rest)
        except SplatError as error:
            raise SplatError(f"'{mesh.name}': {error}") from error
        points = transformed(stored.splats.positions, scan_to_rest)
        find = partial(_nearest_corners, points, vertices, rest.triangles)
        corners, weights = yield Work("Binding", find)

        cloud = unshared_cloud(scan)
        # The nodes start from the rest positions, so earlier moves must become part of those.
        if not np.array_equal(rest_of_splats(cloud, stored.splats), stored.splats.positions):
            rewrite(cloud, stored.splats, stored.matrix, np.ones(len(stored.splats), bool))
        _write_corners(cloud, corners, weights)
        _set_modifier(scan, mesh, _rest_object(mesh, surface, rest, rest_to_mesh))
        return f"'{scan.name}' now follows '{mesh.name}'"


class OBJECT_OT_tilesplat_unbind(ScanOperator):
    """Let this scan stop following its mesh, and go back to its own shape"""

    bl_idname = "object.tilesplat_unbind"
    bl_label = "Unbind"

    @classmethod
    def poll(cls, context: Context) -> bool:
        if not super().poll(context):
            return False
        scan = scan_of(context)
        return is_local(scan) and binding.binding_of(scan) is not None

    def run(self, context: Context) -> None:
        scan = scan_of(context)
        scan.modifiers.remove(untyped(binding.binding_of(scan)))
        cloud = cloud_of(scan)
        if cloud.users == 1 and is_local(cloud):
            for name in {*binding.VERTICES, binding.WEIGHTS} & set(cloud.attributes.keys()):
                cloud.attributes.remove(cloud.attributes[name])


def _likely_mesh(context: Context) -> Object | None:
    scan = scan_of(context)
    options = options_of(scan)
    crops = {crop.object for crop in options.crops}
    selected = [obj for obj in context.selected_objects if obj.type == "MESH" and obj not in crops]
    return next(filter(is_in_a_scene, (*selected, binding.bound_mesh(scan), options.proxy)), None)


def _surface_of(context: Context, mesh: Object) -> _Surface:
    """A subdivision keeps the coarse vertices first. So where it has other levels in renders, as
    it has by default, the scan is bound to those alone.
    """
    vertices, triangles, topology = _geometry_of(context, mesh)
    if not any(map(_has_other_render_levels, mesh.modifiers)):
        return _Surface(vertices, triangles, [topology])
    first = [*map(_has_other_render_levels, mesh.modifiers)].index(True)
    with _trial_copy(context, mesh) as copy:
        for modifier in filter(_has_other_render_levels, copy.modifiers):
            untyped(modifier).levels = untyped(modifier).render_levels
        *_, in_renders = _geometry_of(context, copy)
        for modifier in copy.modifiers[first:]:
            modifier.show_viewport &= not hasattr(modifier, "render_levels")
        *_, undivided = _geometry_of(context, copy)
        for modifier in copy.modifiers[first:]:
            modifier.show_viewport = False
        coarse_vertices, coarse_triangles, coarse = _geometry_of(context, copy)
    if coarse != undivided:  # a later modifier may have reordered them
        return _Surface(vertices, triangles, [topology])
    return _Surface(vertices[: len(coarse_vertices)], coarse_triangles, [topology, in_renders])


def _has_other_render_levels(modifier: Modifier) -> bool:
    levels = (getattr(modifier, name, 0) for name in ("levels", "render_levels"))
    return modifier.show_viewport and len(set(levels)) > 1


@contextmanager
def _trial_copy(context: Context, obj: Object) -> Iterator[Object]:
    """To try other modifiers on. The user's own object stays as it is."""
    copy = obj.copy()
    assert copy
    copy.hide_viewport = False
    context.scene.collection.objects.link(copy)
    try:
        yield copy
    finally:
        bpy.data.objects.remove(copy)


def _geometry_of(context: Context, obj: Object) -> tuple["np.ndarray", "np.ndarray", str]:
    """Its vertices, its triangles and its topology, after its modifiers."""
    import numpy as np

    from ...backend import SplatError
    from ..scan.attribute_arrays import read_array

    depsgraph = context.evaluated_depsgraph_get()
    if not obj.evaluated_get(depsgraph).is_evaluated:
        raise SplatError(f"'{obj.name}' is disabled in viewports. Enable it to bind to it")
    with binding.mesh_now(obj, depsgraph) as mesh:
        triangles = np.empty((len(mesh.loop_triangles), 3), np.int32)
        mesh.loop_triangles.foreach_get("vertices", triangles.ravel())
        vertices = np.empty((0, 3))
        if len(mesh.vertices):
            vertices = read_array(mesh.attributes["position"])
    return vertices, triangles, binding.topology_now(obj, depsgraph)


def _nearest_corners(
    points: "np.ndarray", vertices: "np.ndarray", triangles: "np.ndarray"
) -> tuple["np.ndarray", "np.ndarray"]:
    """For each point [N, 3]: the vertices [N, 3] of the nearest triangle, and their weights."""
    import numpy as np
    from mathutils.bvhtree import BVHTree

    from ...backend.deform.binding import corner_weights
    from ...backend.host.watcher import current_watcher

    tree = BVHTree.FromPolygons(vertices.tolist(), triangles.tolist(), all_triangles=True)
    corners = np.zeros((len(points), 3), np.int32)
    weights = np.zeros((len(points), 3), np.float32)
    # A floater whose distance no float can hold finds nothing, and takes the first corner.
    fallback = vertices[triangles[0, 0]], None, 0
    for start in range(0, len(points), _PIECE):
        current_watcher().advance(start / len(points))
        piece = slice(start, start + _PIECE)
        hits = map(untyped(tree).find_nearest, points[piece].tolist())
        found = [fallback if hit[0] is None else hit for hit in hits]
        corners[piece] = triangles[[hit[2] for hit in found]]
        nearest = np.array([hit[0][:] for hit in found])
        weights[piece] = corner_weights(nearest, vertices[corners[piece]])
    return corners, weights


def _write_corners(cloud: PointCloud, corners: "np.ndarray", weights: "np.ndarray") -> None:
    import numpy as np

    from ..scan.attribute_arrays import write_array
    from ..scan.attributes import ensure_attribute, splat_rows

    rows = splat_rows(cloud)
    columns = [(name, "INT", corners[:, [k]]) for k, name in enumerate(binding.VERTICES)]
    for name, kind, values in *columns, (binding.WEIGHTS, "FLOAT_VECTOR", weights):
        for_points = np.zeros((len(cloud.points), values.shape[1]), values.dtype)
        for_points[rows] = values
        write_array(ensure_attribute(cloud, name, untyped(kind)), for_points)
    cloud.update_tag()


def _rest_object(
    mesh: Object, surface: _Surface, rest: "RestTriangles", to_mesh: "np.ndarray"
) -> Object:
    """It is in no scene. The modifier keeps it in the file, and takes it along into others."""
    from ..scan.attribute_arrays import write_array
    from ..scan.attributes import ensure_attribute
    from ..scan.meshes import fill_mesh

    data = bpy.data.meshes.new(f".{mesh.name} Rest")
    fill_mesh(data, surface.vertices, rest.triangles)
    by_columns = rest.inverse_frames.mT.reshape(-1, 16)
    write_array(ensure_attribute(data, binding.INVERSE_FRAME, "FLOAT4X4", "FACE"), by_columns)
    write_array(ensure_attribute(data, binding.AREA, "FLOAT", "FACE"), rest.areas[:, None])
    data[binding.NAME_KEY] = mesh.name
    data[binding.TOPOLOGIES_KEY] = ",".join(surface.topologies)
    obj = bpy.data.objects.new(data.name, data)
    obj.rotation_mode = "QUATERNION"  # Euler angles lose digits near a quarter turn
    obj.matrix_basis = Matrix(to_mesh.tolist())
    return obj


def _set_modifier(scan: Object, mesh: Object, rest: Object) -> None:
    """A new one comes first, since it puts each splat in place whatever moved it before."""
    modifier = binding.binding_of(scan)
    if modifier is None:
        modifier = untyped(scan.modifiers.new("Bind to Mesh", "NODES"))
        modifier.node_group = binding_group()
        modifier.show_group_selector = False
        scan.modifiers.move(len(scan.modifiers) - 1, 0)
    binding.input_of(modifier, "Mesh").value = mesh
    binding.input_of(modifier, "Rest").value = rest
    scan.update_tag()
