"""Changes for one side scene's render alone, made to its evaluated copies of the user's data.

foreach_set() tells nobody of a change, where an assignment would have them copied afresh.
"""

from collections.abc import Callable

from bpy.types import Collection, Depsgraph, Material, NodeTree, Object

from ..common.types import untyped
from ..scan.identify import original_of
from .survey import is_only_a_volume

# The custom property of a proxy's copy that catches shadows.
CATCHER_KEY = "tilesplat_catcher"


def make_solid(depsgraph: Depsgraph) -> None:
    """Cycles gives no depth for a holdout, and none for a ray that fog takes."""
    for block in depsgraph.ids:
        tree = block.node_tree if isinstance(block, Material) else block
        if isinstance(tree, NodeTree):
            muted = [node.mute or node.type == "HOLDOUT" for node in tree.nodes]
            tree.nodes.foreach_set("mute", muted)
    _switch_off(depsgraph, "is_holdout", lambda _: True)
    _switch_off(depsgraph, "visible_camera", _is_only_volumes)


def show_only_skins(depsgraph: Depsgraph, skins: list[Object]) -> None:
    """To the camera. A proxy that catches shadows counts as one."""
    kept = set(skins)

    def is_other(obj: Object) -> bool:
        return not (original_of(obj) in kept or CATCHER_KEY in obj)

    _switch_off(depsgraph, "visible_camera", is_other)


def cast_nothing(depsgraph: Depsgraph, objects: set[Object]) -> None:
    """For proxies that the user renders. They would shade their own copies that catch shadows."""
    for name in "visible_shadow", "visible_diffuse":
        _switch_off(depsgraph, name, lambda obj: original_of(obj) in objects)


def _switch_off(depsgraph: Depsgraph, name: str, is_meant: Callable[[Object], bool]) -> None:
    # A collection may be instanced. For an object that is not rendered, it holds the user's own.
    collections = [block for block in depsgraph.ids if isinstance(block, Collection)]
    for objects in depsgraph.objects, *(untyped(each.objects) for each in collections):
        values = [
            getattr(obj, name) and not (obj.is_evaluated and is_meant(obj)) for obj in objects
        ]
        objects.foreach_set(name, values)


def _is_only_volumes(obj: Object) -> bool:
    materials = [slot.material for slot in obj.material_slots]
    return bool(materials) and all(map(is_only_a_volume, materials))
