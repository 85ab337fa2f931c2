"""Choose among several graphics cards, and have the card tested again."""

import bpy
from bpy.props import StringProperty

from ..common.operators import ReportingOperator
from ..common.preferences import store_preferred_adapter
from ..common.runtime import runtime
from ..common.types import Context
from ..common.widgets import draw_text
from ..viewport.hooks import draw_afresh

_AUTO = "Auto"


def draw_card_choice(layout: bpy.types.UILayout, context: Context) -> None:
    backends = runtime().backends
    draw_text(layout, context, backends.remark, "INFO")
    if backends.preferred_adapter or len(backends.adapters) > 1:
        label = f"Card: {backends.preferred_adapter or _AUTO}"
        layout.menu(PREFERENCES_MT_tilesplat_cards.__name__, text=label)
    layout.operator(PREFERENCES_OT_tilesplat_test_card.bl_idname, icon="FILE_REFRESH")


class PREFERENCES_MT_tilesplat_cards(bpy.types.Menu):
    """The graphics card that the GPU back end tries first, on this computer"""

    bl_label = "Card"

    def draw(self, context: Context) -> None:
        layout = self.layout
        assert layout
        backends = runtime().backends
        for name in "", *backends.adapters:
            icon = "RADIOBUT_ON" if name == backends.preferred_adapter else "RADIOBUT_OFF"
            choose = PREFERENCES_OT_tilesplat_choose_card.bl_idname
            layout.operator(choose, text=name or _AUTO, icon=icon, translate=False).card = name


class PREFERENCES_OT_tilesplat_choose_card(ReportingOperator):
    """Draw on this graphics card. Auto takes a separate card before a built-in one"""

    bl_idname = "preferences.tilesplat_choose_card"
    bl_label = "Choose Card"
    bl_options = {"INTERNAL"}

    card: StringProperty(options={"HIDDEN", "SKIP_SAVE"})

    def run(self, context: Context) -> None:
        store_preferred_adapter(self.card)
        runtime().backends.preferred_adapter = self.card
        # On the views' own thread, because it waits for the frame that is being drawn.
        runtime().in_background(runtime().change_cards)
        draw_afresh()


class PREFERENCES_OT_tilesplat_test_card(ReportingOperator):
    """Check the card's picture and speed against the CPU's again, and use it if it passes"""

    bl_idname = "preferences.tilesplat_test_card"
    bl_label = "Test Card Again"
    bl_options = set()

    def run(self, context: Context) -> None:
        runtime().in_background(runtime().test_cards_again)
        draw_afresh()


CLASSES = (
    PREFERENCES_MT_tilesplat_cards,
    PREFERENCES_OT_tilesplat_choose_card,
    PREFERENCES_OT_tilesplat_test_card,
)
