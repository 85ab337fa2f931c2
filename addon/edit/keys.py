"""Our keys in Object Mode. Each passes its event on to Blender's own unless it concerns a scan."""

from typing import Any

from bpy.types import KeyMapItem, KeyMapItems

# The operator, its key and the keys held with it, and its properties.
_SPLAT_KEYS: tuple[tuple[str, str, dict[str, Any]], ...] = (
    ("object.tilesplat_select_all", "A", {"action": "ALL", "is_from_key": True}),
    ("object.tilesplat_select_all", "alt A", {"action": "NONE", "is_from_key": True}),
    ("object.tilesplat_select_all", "ctrl I", {"action": "INVERT", "is_from_key": True}),
    ("object.tilesplat_select_connected", "ctrl L", {}),
    ("object.tilesplat_select_more", "ctrl NUMPAD_PLUS", {"steps": 1}),
    ("object.tilesplat_select_more", "ctrl NUMPAD_MINUS", {"steps": -1}),
    ("object.tilesplat_delete", "X", {}),
    ("object.tilesplat_delete", "DEL", {}),
    ("object.tilesplat_delete", "shift X", {}),
    ("object.tilesplat_delete", "shift DEL", {}),
    ("object.tilesplat_delete", "BACK_SPACE", {}),  # the Industry Compatible keymap's
    ("object.tilesplat_separate", "P", {}),
    ("object.tilesplat_hide", "H", {}),
    ("object.tilesplat_hide", "shift H", {"unselected": True}),
    ("object.tilesplat_reveal", "alt H", {}),
    ("object.tilesplat_translate", "G", {}),
    ("object.tilesplat_rotate", "R", {}),
    ("object.tilesplat_resize", "S", {}),
    ("view3d.tilesplat_frame", "NUMPAD_PERIOD", {}),
)


def add_keys(items: KeyMapItems) -> list[KeyMapItem]:
    new: Any = items.new
    added = []
    for operator, keys, properties in _SPLAT_KEYS:
        *held, key = keys.split()
        added.append(new(operator, key, "PRESS", **dict.fromkeys(held, True)))
        for name, value in properties.items():
            setattr(added[-1].properties, name, value)
    for shift in False, True:
        added.append(new("view3d.tilesplat_click_select", "LEFTMOUSE", "CLICK", shift=shift))
        added.append(new("view3d.tilesplat_click_select", "RIGHTMOUSE", "PRESS", shift=shift))
    return added
