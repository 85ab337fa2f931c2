"""Tell the user what is going on, in text over an editor's picture."""

import blf

from .types import Context

_FONT = 0  # the interface's own
_POINTS = 14
# From the bottom of the editor, at a scale of 1: above the panel of the last operator.
_HEIGHT = 60
# Of the editor's width. The toolbar and the sidebar lie over its edges.
_WIDTH = 0.7
# blf's shadow level that draws an outline, to be read on any background.
_OUTLINE = 6


def draw_message(context: Context, message: str, is_for_tool: bool = False) -> None:
    """A tool's message grows upwards and any other downwards, so that both can show at once."""
    scale = context.preferences.system.ui_scale
    points = _POINTS * scale
    blf.size(_FONT, points)
    blf.enable(_FONT, blf.SHADOW | blf.WORD_WRAP)
    blf.word_wrap(_FONT, round(_WIDTH * context.region.width))
    width, height = blf.dimensions(_FONT, message)
    first_line = _HEIGHT * scale + points + height if is_for_tool else max(_HEIGHT * scale, height)
    blf.position(_FONT, (context.region.width - width) / 2, first_line, 0)
    blf.color(_FONT, 1, 1, 1, 1)
    blf.shadow(_FONT, _OUTLINE, 0, 0, 0, 1)
    blf.draw(_FONT, message)
    blf.disable(_FONT, blf.SHADOW | blf.WORD_WRAP)
