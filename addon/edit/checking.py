"""Check Scan, and remove what it finds."""

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from bpy.props import StringProperty
from bpy.types import Object

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context
from ..scan.identify import cloud_of
from .base import ScanOperator, make_scan_active, scan_of

if TYPE_CHECKING:
    from ...backend import Instance, Splats
    from ...backend.editing.health import Finding

NO_FINDINGS = "No floaters or wasted splats were found"


class ReportLine(NamedTuple):
    """What the panel shows of a Finding."""

    kind: str
    title: str
    gain: str


# By the point cloud and its size, so that a report goes when its scan changes.
_reports: dict[tuple[int, int, int], list[ReportLine]] = {}
# So that Show and Remove need not search again. They go with their splats.
_findings: "WeakKeyDictionary[Splats, list[Finding]]" = WeakKeyDictionary()


def report_on(scan: Object) -> list[ReportLine] | None:
    """None if it has not been checked since it last changed."""
    return _reports.get(_report_key(scan))


def _report_key(scan: Object) -> tuple[int, int, int]:
    cloud = cloud_of(scan)
    return cloud.session_uid, len(cloud.points), len(cloud.attributes)


def _check(scan: Object) -> Generator[Work, list["Finding"], tuple["Instance", list["Finding"]]]:
    """The scan's stored splats, and what is wrong with them."""
    from ...backend.editing.health import check_scan
    from .points import stored_splats

    stored = stored_splats(scan)
    if stored.splats not in _findings:
        _findings[stored.splats] = yield Work(
            "Checking the scan", lambda: check_scan(stored.splats)
        )
    findings = _findings[stored.splats]
    _note_findings(scan, findings)
    return stored, findings


def _note_findings(scan: Object, findings: list["Finding"]) -> None:
    _reports[_report_key(scan)] = [
        ReportLine(finding.kind, finding.title, finding.gain) for finding in findings
    ]


class OBJECT_OT_tilesplat_check(ScanOperator, SlowOperator):
    """Look for floaters and for splats that only cost time, and select them. Nothing is removed"""

    bl_idname = "object.tilesplat_check"
    bl_label = "Check Scan"
    bl_options = {"UNDO"}

    kind: StringProperty(
        description="Select only this kind of finding", options={"HIDDEN", "SKIP_SAVE"}
    )

    def work(self, context: Context) -> Steps:
        import numpy as np

        from ..scan.selection import set_selection

        make_scan_active(context)
        scan = scan_of(context)
        stored, findings = yield from _check(scan)
        selected = np.zeros(len(stored.splats), bool)
        for finding in findings:
            if self.kind in {"", finding.kind}:
                selected |= finding.rows
        set_selection(cloud_of(scan), selected)
        return "; ".join(finding.title for finding in findings) or NO_FINDINGS


class OBJECT_OT_tilesplat_clean(ScanOperator, SlowOperator):
    """Remove these from the scan"""

    bl_idname = "object.tilesplat_clean"
    bl_label = "Remove"
    bl_options = {"UNDO"}

    kind: StringProperty(description="floaters, giants, faint or sh", options={"HIDDEN"})

    def work(self, context: Context) -> Steps:
        from ...backend import SplatError
        from ...backend.editing.health import check_scan
        from .points import rewrite

        scan = scan_of(context)
        stored, findings = yield from _check(scan)
        finding = next((finding for finding in findings if finding.kind == self.kind), None)
        if finding is None:
            raise SplatError("The scan has none of those")
        rest = finding.removed_from(stored.splats)
        # For the panel's report. Now, because nothing can be cancelled once the scan has changed.
        findings = yield Work("Checking what is left", lambda: check_scan(rest))
        rewrite(cloud_of(scan), rest, stored.matrix, ~finding.rows)
        _note_findings(scan, findings)
        return f"Removed. {finding.title}"
