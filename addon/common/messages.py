"""Tell the user what is going on, in a line of text over an editor's picture."""

import blf

from .types import Context

_FONT = 0  # the interface's own
_POINTS = 14
# From the bottom of the editor, at a scale of 1: above the panel of the last operator.
_HEIGHT = 60
# blf's shadow level that draws an outline, to be read on any background.
_OUTLINE = 6


def draw_message(context: Context, message: str, row: int = 0) -> None:
    """row: counts upwards, for messages that can show at the same time."""
    scale = context.preferences.system.ui_scale
    blf.size(_FONT, _POINTS * scale)
    width, _ = blf.dimensions(_FONT, message)
    left = (context.region.width - width) / 2
    blf.position(_FONT, left, (_HEIGHT + 2 * _POINTS * row) * scale, 0)
    blf.color(_FONT, 1, 1, 1, 1)
    blf.enable(_FONT, blf.SHADOW)
    blf.shadow(_FONT, _OUTLINE, 0, 0, 0, 1)
    blf.draw(_FONT, message)
    blf.disable(_FONT, blf.SHADOW)
