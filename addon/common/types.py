"""Types that Blender's stubs lack, or leave looser than they are in this add-on."""

from typing import TYPE_CHECKING, Any, cast

import bpy
from bpy.types import NodeLink, NodeSocket

if TYPE_CHECKING:
    from bpy.stub_internal.rna_enums import OperatorReturnItems

    class Context(bpy.types.Context):
        """The stubs say that any of these may be None. Code that can meet that checks for it."""

        scene: bpy.types.Scene
        view_layer: bpy.types.ViewLayer
        collection: bpy.types.Collection
        preferences: bpy.types.Preferences
        window_manager: bpy.types.WindowManager
        window: bpy.types.Window
        area: bpy.types.Area
        region: bpy.types.Region
        region_data: bpy.types.RegionView3D
        space_data: bpy.types.SpaceView3D

else:
    Context = bpy.types.Context

type OperatorResult = set[OperatorReturnItems]
# In pixels from a region's top left corner.
type Pixel = tuple[float, float]
# The stubs know neither our own operators nor Cycles', which is an add-on too.
operators: Any = bpy.ops


def untyped(value: object) -> Any:
    """For a place where the stubs are wrong, as where they refuse a Vector for a sequence."""
    return value


def current_context() -> Context:
    return cast(Context, bpy.context)


def cycles_of(owner: bpy.types.Scene | bpy.types.ViewLayer | bpy.types.Object) -> Any:
    """Cycles' settings, which exist only while its add-on is enabled."""
    return getattr(owner, "cycles", None)


def add_node(tree: bpy.types.NodeTree, kind: str) -> Any:
    """A new node. Its class, and so its properties, depend on `kind`."""
    return tree.nodes.new(kind)


def link(tree: bpy.types.NodeTree, start: NodeSocket | None, end: NodeSocket | None) -> NodeLink:
    """From an output to an input, which loses any link that it had."""
    return untyped(tree.links).new(start, end)
