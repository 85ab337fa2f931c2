"""The nodes that move a bound scan. backend/deform/binding.py has the method."""

from bpy.types import NodeSocket, NodeTree

from ..scan.binding import AREA, BIND_GROUP, INVERSE_FRAME, VERTICES, WEIGHTS
from ..scan.identify import REST_POSITION
from .builder import GroupBuilder, Value, ensure_group

_AXES = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def binding_group() -> NodeTree:
    return ensure_group(BIND_GROUP, _build)


def _build(nodes: GroupBuilder) -> None:
    """Move each splat with the part of a mesh that Bind to Mesh tied it to."""
    nodes.group.is_modifier = True
    splats = nodes.input("Splats", "Geometry")
    mesh = nodes.input("Mesh", "Object", "The mesh that the scan follows")
    rest = nodes.input("Rest", "Object", "That mesh as it was bound", hide_in_modifier=True)

    at_rest = nodes.node("GeometryNodeObjectInfo", {"Object": rest}).outputs
    posed = _posed(nodes, at_rest["Geometry"], at_rest["Transform"], mesh)
    posed = _with_vertex_maps(nodes, posed)
    # Not from `position`, which Apply Transform and Set Origin would take into another space.
    rest_position = nodes.attribute(REST_POSITION, "FLOAT_VECTOR")
    weights = nodes.attribute(WEIGHTS, "FLOAT_VECTOR")
    each_weight = nodes.node("ShaderNodeSeparateXYZ", {0: weights}).outputs
    vertex_map = nodes.attribute("map", "FLOAT4X4")
    place: Value = (0, 0, 0)
    for vertex, weight in zip(VERTICES, each_weight, strict=True):
        inputs = {"Geometry": posed, "Value": vertex_map, "Index": nodes.attribute(vertex, "INT")}
        matrix = nodes.result("GeometryNodeSampleIndex", inputs, data_type="FLOAT4X4")
        moved = nodes.result("FunctionNodeTransformPoint", {0: rest_position, 1: matrix})
        place = nodes.vector_math("MULTIPLY_ADD", moved, weight, place)
    relative = nodes.node("GeometryNodeObjectInfo", {"Object": mesh}, transform_space="RELATIVE")
    matrices = {0: relative.outputs["Transform"], 1: at_rest["Transform"]}
    to_scan = nodes.result("FunctionNodeMatrixMultiply", matrices)
    place = nodes.result("FunctionNodeTransformPoint", {0: place, 1: to_scan})
    # Splats that were joined to the scan later have no weights, and stay where they are.
    is_bound = nodes.vector_math("LENGTH", weights)
    inputs = {"Geometry": splats, "Selection": is_bound, "Position": place}
    nodes.output("Splats", "Geometry", nodes.result("GeometryNodeSetPosition", inputs))


def _posed(
    nodes: GroupBuilder, triangles: NodeSocket, to_mesh: NodeSocket, mesh: NodeSocket
) -> NodeSocket:
    """The rest mesh's triangles, with their vertices where the mesh has them now."""
    from_mesh = nodes.result("FunctionNodeInvertMatrix", {0: to_mesh})
    in_mesh = nodes.result("GeometryNodeInputPosition")
    inputs = {
        "Geometry": nodes.node("GeometryNodeObjectInfo", {"Object": mesh}).outputs["Geometry"],
        "Value": nodes.result("FunctionNodeTransformPoint", {0: in_mesh, 1: from_mesh}),
        "Index": nodes.result("GeometryNodeInputIndex"),
    }
    position = nodes.result("GeometryNodeSampleIndex", inputs, data_type="FLOAT_VECTOR")
    return nodes.result("GeometryNodeSetPosition", {"Geometry": triangles, "Position": position})


def _with_vertex_maps(nodes: GroupBuilder, posed: NodeSocket) -> NodeSocket:
    """With the attribute "map". It goes by columns, since Blender's mean of matrices is no sum."""
    posed = nodes.store(posed, "face_map", "FLOAT4X4", _face_map(nodes), domain="FACE")
    face_map = nodes.attribute("face_map", "FLOAT4X4")
    columns = [nodes.result("FunctionNodeTransformDirection", {0: a, 1: face_map}) for a in _AXES]
    columns.append(nodes.result("FunctionNodeTransformPoint", {1: face_map}))
    area = nodes.attribute(AREA, "FLOAT")
    means = []
    for column in columns:
        inputs = {"Value": nodes.vector_math("MULTIPLY", column, area)}
        options = {"domain": "FACE", "data_type": "FLOAT_VECTOR"}
        weighted_mean = nodes.result("GeometryNodeFieldOnDomain", inputs, **options)
        means.append(nodes.vector_math("DIVIDE", weighted_mean, area))
    return nodes.store(posed, "map", "FLOAT4X4", _matrix_of(nodes, means))


def _face_map(nodes: GroupBuilder) -> NodeSocket:
    face = nodes.result("GeometryNodeInputIndex")
    position = nodes.result("GeometryNodeInputPosition")
    first, second, third = (
        nodes.result(
            "GeometryNodeFieldAtIndex",
            {"Value": position, "Index": _corner_of(nodes, face, number)},
            domain="CORNER",
            data_type="FLOAT_VECTOR",
        )
        for number in range(3)
    )
    edges = [nodes.vector_math("SUBTRACT", corner, first) for corner in (second, third)]
    normal = nodes.vector_math("CROSS_PRODUCT", *edges)
    length = nodes.math("SQRT", nodes.vector_math("LENGTH", normal))
    frame = _matrix_of(nodes, [*edges, nodes.vector_math("DIVIDE", normal, length), first])
    inverse_at_rest = nodes.attribute(INVERSE_FRAME, "FLOAT4X4")
    return nodes.result("FunctionNodeMatrixMultiply", {0: frame, 1: inverse_at_rest})


def _corner_of(nodes: GroupBuilder, triangle: NodeSocket, number: int) -> NodeSocket:
    inputs = {0: triangle, 1: 3, 2: number}
    return nodes.result("FunctionNodeIntegerMath", inputs, operation="MULTIPLY_ADD")


def _matrix_of(nodes: GroupBuilder, columns: list[NodeSocket]) -> NodeSocket:
    """The affine matrix with these four vectors as its columns."""
    entries = {
        f"Column {column} Row {row}": entry
        for column, vector in enumerate(columns, 1)
        for row, entry in enumerate(nodes.node("ShaderNodeSeparateXYZ", {0: vector}).outputs, 1)
    }
    return nodes.result("FunctionNodeCombineMatrix", entries)
