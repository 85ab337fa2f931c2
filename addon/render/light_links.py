"""Give the scans' skins the light linking and the shadow linking that the scans have."""

from collections.abc import Iterable

from bpy.types import ID, Collection, Object

from ..common.types import untyped
from ..scan.placed import PlacedScan
from .journal import Journal

_KINDS = "receiver_collection", "blocker_collection"


class LightLinks:
    """The lamps get copies of their collections. The user's may be linked, or in the scene."""

    def __init__(self, blocks: Iterable[ID], journal: Journal) -> None:
        self._copies: dict[Collection, Collection] = {}
        for emitter in (block for block in blocks if isinstance(block, Object)):
            for kind in _KINDS:
                if users := getattr(emitter.light_linking, kind):
                    if users not in self._copies:
                        self._copies[users] = journal.temporary(users.copy())
                    journal.assign(emitter, **{f"light_linking.{kind}": self._copies[users]})

    def update(self, skins: list[tuple[Object, PlacedScan]]) -> None:
        """On the main thread."""
        for users, copy in self._copies.items():
            states = {}
            for skin, scan in skins:
                state = _link_state(users, scan.source, scan.owner)
                is_in = skin.name in copy.objects
                if state:
                    states[skin] = state
                if state and not is_in:
                    copy.objects.link(skin)
                elif is_in and not state:
                    copy.objects.unlink(skin)
            for obj, entry in zip(copy.objects, copy.collection_objects, strict=True):
                if obj in states and untyped(entry.light_linking).link_state != states[obj]:
                    untyped(entry.light_linking).link_state = states[obj]


def _link_state(collection: Collection, *objects: Object) -> str | None:
    """In a light linking collection: "INCLUDE" or "EXCLUDE", or None if it holds none of them."""
    states = {
        untyped(entry.light_linking).link_state
        for obj, entry in zip(collection.objects, collection.collection_objects, strict=True)
        if obj in objects
    } | {
        untyped(entry.light_linking).link_state
        for child, entry in zip(collection.children, collection.collection_children, strict=True)
        if any(obj in objects for obj in child.all_objects)
    }
    return min(states, default=None)  # excluding wins, as in Blender
