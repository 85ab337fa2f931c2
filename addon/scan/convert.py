"""Make a scan of the mesh, or in 5.3 the splat object, that Blender's own PLY import makes."""

import bpy
import numpy as np
from bpy.types import Mesh, Object

from ...backend import SplatError, Splats
from ...backend.formats.ply import splats_from_rows
from ...backend.maths.srgb import encode_srgb
from ...backend.model.traits import Traits
from ..common.types import Context
from .attribute_arrays import read_array
from .attributes import read_attributes
from .identify import cloud_of
from .objects import add_scan_object, reparent


def replace_with_scan(context: Context, obj: Object) -> None:
    name = obj.name
    try:
        if isinstance(obj.data, Mesh):
            splats = _from_mesh(obj.data)
        else:
            splats = read_attributes(cloud_of(obj)).splats
    except SplatError as error:
        raise SplatError(f"{name}: {error}") from error
    scan = add_scan_object(context, splats, name)
    upright = scan.rotation_euler.copy()
    scan.parent = obj.parent
    scan.matrix_parent_inverse = obj.matrix_parent_inverse
    scan.matrix_basis = obj.matrix_basis
    if not any(scan.rotation_euler[:]):  # still on its side, as Blender imported it
        scan.rotation_euler = upright
    context.view_layer.update()
    for child in obj.children:
        reparent(child, scan)
    bpy.data.objects.remove(obj)
    scan.name = name


def _from_mesh(mesh: Mesh) -> Splats:
    """The mesh has the file's properties as attributes, but for its positions and RGB colours."""
    on_points = [attribute for attribute in mesh.attributes if attribute.domain == "POINT"]
    columns = {
        attribute.name: read_array(attribute)[:, 0]
        for attribute in on_points
        if attribute.data_type == "FLOAT"
    }
    columns |= dict(zip("xyz", read_array(mesh.attributes["position"]).T, strict=True))
    colours = [attribute for attribute in on_points if attribute.data_type.endswith("_COLOR")]
    if colours:
        rgb = encode_srgb(read_array(colours[0])[:, :3])
        columns |= dict(zip(("red", "green", "blue"), rgb.T, strict=True))
    rows = np.column_stack(list(columns.values())).view([(name, np.float32) for name in columns])
    with np.errstate(all="ignore"):
        return splats_from_rows(rows[:, 0], Traits())
