"""A scan's binding to a mesh, as it is stored: a modifier, and the mesh as it was at rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from bpy.types import Depsgraph, Mesh, Modifier, NodesModifier, Object

from ..common.types import untyped
from .identify import GROUP_KEY, is_in_a_scene, original_of

if TYPE_CHECKING:
    import numpy as np

BIND_GROUP = "Bind Splats to Mesh"
# The attributes of a bound scan: each splat's three vertices, and how much it follows each.
# The dot hides them from the user and from exports.
VERTICES = ".tilesplat:vertex_0", ".tilesplat:vertex_1", ".tilesplat:vertex_2"
WEIGHTS = ".tilesplat:weights"
# The attributes of the rest mesh's faces: see RestTriangles.
INVERSE_FRAME = "inverse_frame"
AREA = "area"
# The custom properties of the rest mesh: the name of the mesh, and each topology that it may have.
NAME_KEY = "tilesplat_mesh"
TOPOLOGIES_KEY = "tilesplat_topologies"


def is_binding(modifier: Modifier) -> bool:
    group = modifier.node_group if isinstance(modifier, NodesModifier) else None
    return group is not None and group.get(GROUP_KEY) == BIND_GROUP


def binding_of(scan: Object) -> NodesModifier | None:
    return untyped(next(filter(is_binding, scan.modifiers), None))


def input_of(modifier: NodesModifier, name: str) -> Any:
    """It has a `value`."""
    identifier = untyped(modifier.node_group).interface.items_tree[name].identifier
    return getattr(untyped(modifier).properties.inputs, identifier)


def bound_mesh(scan: Object) -> Object | None:
    modifier = binding_of(scan)
    return input_of(modifier, "Mesh").value if modifier else None


@contextmanager
def mesh_now(obj: Object, depsgraph: Depsgraph) -> Iterator[Mesh]:
    """After its modifiers, in Edit Mode too."""
    evaluated = obj.evaluated_get(depsgraph)
    try:
        yield untyped(evaluated.to_mesh())
    finally:
        evaluated.to_mesh_clear()


def topology_now(obj: Object, depsgraph: Depsgraph) -> str:
    from ...backend.deform.binding import topology_of  # late, so that Blender starts fast

    with mesh_now(obj, depsgraph) as mesh:
        return topology_of(len(mesh.vertices), _edges_of(mesh))


def require_sound_bindings(scan: Object, depsgraph: Depsgraph) -> None:
    """The nodes cannot tell that their mesh has changed, and would tear the scan apart."""
    from ...backend import SplatError

    for modifier in filter(is_binding, scan.evaluated_get(depsgraph).modifiers):
        if not (modifier.show_render if depsgraph.mode == "RENDER" else modifier.show_viewport):
            continue
        mesh, rest = (input_of(untyped(modifier), name).value for name in ("Mesh", "Rest"))
        if rest is None or TOPOLOGIES_KEY not in rest.data:
            raise SplatError(f"'{scan.name}' has lost its binding. Bind it again, or unbind it")
        if not is_in_a_scene(mesh) or mesh.type != "MESH":
            raise SplatError(
                f"'{scan.name}' is bound to '{rest.data[NAME_KEY]}', which was deleted. Bind it "
                "to another mesh, or unbind it"
            )
        if topology_now(original_of(mesh), depsgraph) not in rest.data[TOPOLOGIES_KEY].split(","):
            raise SplatError(
                f"'{mesh.name}' has other vertices than when '{scan.name}' was bound to it. Bind "
                "it again, with the modifiers that the mesh has in renders"
            )


def _edges_of(mesh: Mesh) -> "np.ndarray":
    import numpy as np

    from .attribute_arrays import read_array

    edges = mesh.attributes.get(".edge_verts")
    return read_array(edges) if edges else np.empty((0, 2), np.int32)
