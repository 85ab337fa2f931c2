"""The bases of the sidebar's panels, which say when each shows."""

from bpy.types import Object, UILayout

from ..common.packages import package_problem
from ..common.types import Context
from ..common.widgets import Sidebar
from ..scan.identify import active_scan, file_has_scans


class ScenePanel(Sidebar):
    """Shows when the file has a scan."""

    @classmethod
    def poll(cls, context: Context) -> bool:
        return file_has_scans() and not package_problem()

    def scan_layout(self, context: Context, is_keyable: bool = False) -> UILayout:
        """Its buttons act on the active scan, even while that one's crop or proxy is active."""
        layout = self.split_layout(is_keyable)
        if scan := active_scan(context):
            layout.context_pointer_set("object", scan)
        return layout


class ScanPanel(ScenePanel):
    """Shows when a scan is active."""

    @classmethod
    def poll(cls, context: Context) -> bool:
        return active_scan(context) is not None and not package_problem()

    def scan(self, context: Context) -> Object:
        scan = active_scan(context)
        assert scan
        return scan
