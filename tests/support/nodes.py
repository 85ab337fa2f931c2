"""Geometry Nodes modifiers, built as a user would."""

import bpy


class Tree:
    """A new modifier. Each step takes the geometry on from the one before."""

    def __init__(self, obj):
        self.group = bpy.data.node_groups.new("Nodes", "GeometryNodeTree")
        for side in "INPUT", "OUTPUT":
            self.group.interface.new_socket(
                "Geometry", in_out=side, socket_type="NodeSocketGeometry"
            )
        self.modifier = obj.modifiers.new("Nodes", "NODES")
        self.modifier.node_group = self.group
        self.geometry = self.node("NodeGroupInput").outputs[0]
        self._output = self.node("NodeGroupOutput").inputs[0]
        self.show(self.geometry)

    def node(self, kind, inputs=None, **properties):
        """Each input is a value or a socket, by its name or its number."""
        node = self.group.nodes.new(kind)
        for name, value in properties.items():
            setattr(node, name, value)
        for name, value in (inputs or {}).items():
            if isinstance(value, bpy.types.NodeSocket):
                self.group.links.new(value, node.inputs[name])
            else:
                node.inputs[name].default_value = value
        return node

    def field(self, kind, inputs=None, **properties):
        return next(s for s in self.node(kind, inputs, **properties).outputs if s.enabled)

    def show(self, geometry):
        self.geometry = geometry
        self.group.links.new(geometry, self._output)
        return self

    def step(self, kind, inputs=None, **properties):
        return self.show(self.field(kind, {0: self.geometry, **(inputs or {})}, **properties))

    def store(self, name, data_type, value):
        inputs = {"Name": name, "Value": value}
        return self.step("GeometryNodeStoreNamedAttribute", inputs, data_type=data_type)


def twist(obj, rate=0.0, per_frame=0.0):
    """Turns each point about Y, by its y times the rate."""
    tree = Tree(obj)
    position = tree.field("GeometryNodeInputPosition")
    frame = tree.node("GeometryNodeInputSceneTime").outputs["Frame"]
    now = tree.field("ShaderNodeMath", {0: frame, 1: per_frame, 2: rate}, operation="MULTIPLY_ADD")
    height = tree.node("ShaderNodeSeparateXYZ", {0: position}).outputs["Y"]
    angle = tree.field("ShaderNodeMath", {0: height, 1: now}, operation="MULTIPLY")
    inputs = {"Vector": position, "Angle": angle}
    turned = tree.field("ShaderNodeVectorRotate", inputs, rotation_type="Y_AXIS")
    return tree.step("GeometryNodeSetPosition", {"Position": turned})
