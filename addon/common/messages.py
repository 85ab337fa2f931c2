"""Tell the user what is going on, in text over an editor's picture."""

import blf

from .types import Context

_FONT = 0  # the interface's own
_POINTS = 14
# From the bottom of the editor, at a scale of 1: above the panel of the last operator.
_BASELINE = 60
# Of the editor's width. The toolbar and the sidebar lie over its edges.
_WRAP_FRACTION = 0.7
# blf's shadow level that draws an outline, to be read on any background.
_OUTLINE = 6


def draw_message(context: Context, message: str, is_for_tool: bool = False) -> None:
    """A tool's message grows upwards and any other downwards, so that both can show at once."""
    scale = context.preferences.system.ui_scale
    points = _POINTS * scale
    blf.size(_FONT, points)
    blf.enable(_FONT, blf.SHADOW | blf.WORD_WRAP)
    blf.word_wrap(_FONT, round(_WRAP_FRACTION * context.region.width))
    width, height = blf.dimensions(_FONT, message)
    # blf is given the first line's baseline, and draws the other lines below it.
    baseline = _BASELINE * scale
    if is_for_tool:
        baseline += points + height
    else:
        baseline = max(baseline, height)  # or its last lines would be below the editor
    blf.position(_FONT, (context.region.width - width) / 2, baseline, 0)
    blf.color(_FONT, 1, 1, 1, 1)
    blf.shadow(_FONT, _OUTLINE, 0, 0, 0, 1)
    blf.draw(_FONT, message)
    blf.disable(_FONT, blf.SHADOW | blf.WORD_WRAP)
