"""Offer the groups in the node editor's Add menu, and the dissolve as a modifier."""

import bpy
from bpy.props import EnumProperty
from bpy.types import Event, Menu, NodeTree

from ..common.types import Context, OperatorResult, add_node, operators, untyped
from ..scan.identify import is_linked, is_local, is_scan
from .builder import description_of
from .splat_groups import DISSOLVE, GROUPS, splat_group

# Wide enough for the groups' names.
_NODE_WIDTH = 170


class NODE_OT_tilesplat_add_group(bpy.types.Operator):
    """Add one of Tilesplat's node groups"""

    bl_idname = "node.tilesplat_add_group"
    bl_label = "Add Splat Node"
    bl_options = {"UNDO"}

    name: EnumProperty(
        name="Group",
        description="The node group to add",
        items=[(name, name, description_of(build)) for name, build in GROUPS.items()],
    )

    @classmethod
    def poll(cls, context: Context) -> bool:
        return _geometry_tree(context) is not None

    @classmethod
    def description(cls, context: Context, properties: "NODE_OT_tilesplat_add_group") -> str:
        return description_of(GROUPS[properties.name])

    def execute(self, context: Context) -> OperatorResult:
        tree = _geometry_tree(context)
        assert tree
        group = splat_group(self.name)
        if group.contains_tree(tree):
            self.report({"ERROR"}, f"'{group.name}' cannot be put inside itself")
            return {"CANCELLED"}
        for other in tree.nodes:
            other.select = False
        node = add_node(tree, "GeometryNodeGroup")
        node.node_tree = group
        node.show_options = False
        node.width = _NODE_WIDTH
        node.location = getattr(context.space_data, "cursor_location", (0, -200))
        tree.nodes.active = node
        return {"FINISHED"}

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        """The node follows the pointer, as Blender's own do."""
        is_in_editor = getattr(context.space_data, "type", "") == "NODE_EDITOR"
        if is_in_editor:
            place = event.mouse_region_x, event.mouse_region_y
            untyped(context.space_data).cursor_location_from_region(*place)
        result = self.execute(context)
        if is_in_editor and "FINISHED" in result:
            operators.node.translate_attach_remove_on_cancel("INVOKE_DEFAULT")
        return result


class OBJECT_OT_tilesplat_add_dissolve(bpy.types.Operator):
    """Add a modifier that makes this scan vanish in patches. Key its Progress"""

    bl_idname = "object.tilesplat_add_dissolve"
    bl_label = "Add Dissolve"
    bl_options = {"UNDO"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        scan = context.object
        cls.poll_message_set("Select a scan whose splats are in this .blend")
        return scan is not None and is_scan(scan) and is_local(scan) and not is_linked(scan)

    def execute(self, context: Context) -> OperatorResult:
        modifier = untyped(context.object.modifiers.new("Dissolve", "NODES"))
        modifier.node_group = splat_group(DISSOLVE)
        self.report({"INFO"}, "Its settings are in the Modifiers tab")
        return {"FINISHED"}


class NODE_MT_tilesplat(Menu):
    bl_label = "Splats"
    bl_options = {"SEARCH_ON_KEY_PRESS"}

    def draw(self, context: Context) -> None:
        self.layout.operator_context = "INVOKE_REGION_WIN"
        for name in GROUPS:
            self.layout.operator(NODE_OT_tilesplat_add_group.bl_idname, text=name).name = name


def _menu_entry(menu: Menu, context: Context) -> None:
    if getattr(context.space_data, "tree_type", "") == "GeometryNodeTree":
        menu.layout.menu(NODE_MT_tilesplat.__name__)


def _geometry_tree(context: Context) -> NodeTree | None:
    """The tree that is being edited, or else that of the active object's active modifier."""
    tree = getattr(context.space_data, "edit_tree", None)
    if tree is None and context.object:
        tree = getattr(context.object.modifiers.active, "node_group", None)
    return tree if tree and tree.type == "GEOMETRY" and tree.is_editable else None


CLASSES = (NODE_OT_tilesplat_add_group, OBJECT_OT_tilesplat_add_dissolve, NODE_MT_tilesplat)
HANDLERS = ()
MENU_ENTRIES = (("NODE_MT_add", _menu_entry),)


def register() -> None:
    """The groups are made when they are first used."""


def unregister() -> None:
    """The groups stay in the file, and need no add-on."""
