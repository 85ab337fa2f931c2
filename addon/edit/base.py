"""What the operators on a scan share."""

from typing import TYPE_CHECKING

from bpy.types import Collection, Object

from ..common.operators import ReportingOperator
from ..common.runtime import renderer_for
from ..common.types import Context, untyped
from ..scan.identify import NOT_LOCAL, is_changeable, is_local, is_scan, settings_of

if TYPE_CHECKING:
    from ...backend import Renderer


class ScanOperator(ReportingOperator):
    """Acts on the active scan."""

    @classmethod
    def poll(cls, context: Context) -> bool:
        if not (context.mode == "OBJECT" and context.object and is_scan(context.object)):
            cls.poll_message_set("Select a scan, in Object Mode")
            return False
        cls.poll_message_set(NOT_LOCAL)
        return is_changeable(context.object)


def scan_of(context: Context) -> Object:
    """The scan that a ScanOperator acts on."""
    assert context.object
    return context.object


def make_scan_active(context: Context) -> None:
    """While its crop is active, a panel lends a button the scan for one call only.

    A tool or a dialog needs it for longer.
    """
    context.view_layer.objects.active = context.object


def add_child(context: Context, scan: Object, child: Object) -> None:
    """Put a new object into the scan's collection, to follow the scan from where it is now."""
    child.parent = scan
    child.matrix_parent_inverse = scan.matrix_world.inverted_safe()
    collections_beside(context, scan)[0].objects.link(child)


def collections_beside(context: Context, scan: Object) -> list[Collection]:
    """For a new object. A linked or overridden collection takes none."""
    own = list(filter(is_local, scan.users_collection))
    return own or [untyped(context.scene.collection)]


def renderer_of(context: Context) -> "Renderer":
    from ..scan.backend_settings import backend_from  # late, so that Blender starts fast

    return renderer_for(backend_from(settings_of(context.scene)))
