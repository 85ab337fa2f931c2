"""Changes to the user's data, recorded in the helper scene so that they can be taken back.

The record is in the .blend and not in memory, because a file or an undo step can be saved in the
middle of a render.
"""

from contextlib import suppress
from typing import Any

import bpy
from bpy.types import ID, Scene, bpy_struct
from mathutils import Color

_CHANGES = "tilesplat_changes"
_TEMPORARIES = "tilesplat_made"


class Journal:
    def __init__(self, helper: Scene) -> None:
        self._helper = helper

    def assign(self, owner: bpy_struct | None, **values: object) -> None:
        """Set properties of a data-block, or of a struct inside one. A name may be a path."""
        assert owner
        own_path = "" if owner == owner.id_data else owner.path_from_id()
        for path, value in values.items():
            old_value = owner.path_resolve(path)
            if old_value == value:
                continue
            inner_path, _, name = path.rpartition(".")
            change = {
                "id": owner.id_data,
                "path": ".".join(filter(None, (own_path, inner_path))),
                "name": name,
                "value": old_value[:] if isinstance(old_value, Color) else old_value,
            }
            self._append(_CHANGES, change)
            setattr(owner.path_resolve(inner_path) if inner_path else owner, name, value)

    def temporary[Block: ID](self, block: Block | None) -> Block:
        """Have a new data-block removed with the helper."""
        assert block
        self._append(_TEMPORARIES, block)
        return block

    def take_back(self) -> None:
        """Undo every change, and remove every temporary."""
        for change in reversed(self._entries(_CHANGES)):
            block, path = change["id"], change["path"]
            with suppress(AttributeError, ValueError):  # the user has deleted what was changed
                owner = block.path_resolve(path) if path else block
                setattr(owner, change["name"], change["value"])
        temporaries = list(filter(None, self._entries(_TEMPORARIES)))
        for key in _CHANGES, _TEMPORARIES:  # or what they point to keeps a user that is gone
            self._helper.pop(key, None)
        bpy.data.batch_remove(temporaries)

    def _entries(self, key: str) -> list[Any]:
        return list(self._helper.get(key, {}).values())

    def _append(self, key: str, entry: object) -> None:
        if key not in self._helper:
            self._helper[key] = {}
        entries = self._helper[key]
        entries[str(len(entries))] = entry
