"""Make a scan of the mesh, or in 5.3 the splat object, that Blender's own PLY import makes."""

from typing import Any

import bpy
import numpy as np

from ...backend import Splats
from ...backend.formats.ply import splats_from_rows
from ...backend.maths.srgb import encode_srgb
from ...backend.model.splats import Traits
from .attributes import read_attributes
from .objects import add_scan_object


def replace_with_scan(context: Any, thing: Any) -> None:
    splats = _from_mesh(thing.data) if thing.type == "MESH" else read_attributes(thing.data).splats
    name, scan = thing.name, add_scan_object(context, splats, thing.name)
    upright = scan.rotation_euler.copy()
    scan.parent, scan.matrix_parent_inverse = thing.parent, thing.matrix_parent_inverse
    scan.matrix_basis = thing.matrix_basis
    if not any(scan.rotation_euler):  # still on its side, as Blender imported it
        scan.rotation_euler = upright
    for child in thing.children:
        world = child.matrix_world.copy()
        context.view_layer.update()
        child.parent, child.matrix_world = scan, world
    bpy.data.objects.remove(thing)
    scan.name = name


def _from_mesh(mesh: Any) -> Splats:
    """The mesh has the file's properties as attributes, but for its positions and RGB colours."""

    def read(attribute: Any, key: str, width: int) -> np.ndarray:
        values = np.empty((len(mesh.vertices), width), np.float32)
        attribute.data.foreach_get(key, values.ravel())
        return values

    on_points = [each for each in mesh.attributes if each.domain == "POINT"]
    columns = {a.name: read(a, "value", 1)[:, 0] for a in on_points if a.data_type == "FLOAT"}
    columns |= dict(zip("xyz", read(mesh.attributes["position"], "vector", 3).T, strict=True))
    for colours in [each for each in on_points if each.data_type.endswith("_COLOR")][:1]:
        columns |= dict(
            zip(("red", "green", "blue"), encode_srgb(read(colours, "color", 4)).T, strict=False)
        )
    rows = np.column_stack(list(columns.values())).view([(name, np.float32) for name in columns])
    with np.errstate(all="ignore"):
        return splats_from_rows(rows[:, 0], Traits())
