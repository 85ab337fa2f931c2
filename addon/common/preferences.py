"""What the add-on keeps for this computer, and not in a .blend."""

from .types import current_context, untyped

ROOT_PACKAGE = __name__.rsplit(".", 3)[0]


def preferred_adapter() -> str:
    """A graphics card's name, or nothing. A script that registers us has no preferences."""
    add_on = current_context().preferences.addons.get(ROOT_PACKAGE)
    return getattr(add_on and add_on.preferences, "adapter", "")


def store_preferred_adapter(name: str) -> None:
    preferences = current_context().preferences
    if add_on := preferences.addons.get(ROOT_PACKAGE):
        untyped(add_on.preferences).adapter = name
        preferences.is_dirty = True
