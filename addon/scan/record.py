"""What a scan's object remembers of its file, so that an export can put it back."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bpy.types import Object, Scene

from ...backend.model.siting import Site
from ...backend.model.traits import merged_comments
from .identify import is_scan, options_of


class FileRecord(NamedTuple):
    comments: tuple[str, ...]
    # For each attribute that came from a PLY: its property's name, and numpy's name for its type.
    columns: dict[str, tuple[str, str]]
    site: Site | None


def record_of(scan: Object) -> FileRecord:
    has_options = scan.is_property_set("tilesplat")  # reading them would store them
    stored = json.loads((has_options and options_of(scan).file_record) or "{}")
    return FileRecord(
        tuple(stored.get("comments", ())),
        {name: (column, kind) for name, (column, kind) in stored.get("columns", {}).items()},
        Site.from_json(stored["site"]) if "site" in stored else None,
    )


def set_record(scan: Object, record: FileRecord) -> None:
    """As JSON, because Blender's own float properties are float32."""
    stored = {name: value for name, value in record._asdict().items() if value}
    options_of(scan).file_record = json.dumps(stored) if stored else ""


def joint_record(scans: Iterable[Object]) -> FileRecord:
    """Where they differ, the earlier scan wins."""
    records = [record_of(scan) for scan in dict.fromkeys(scans)]
    return FileRecord(
        merged_comments(record.comments for record in records),
        {name: column for record in reversed(records) for name, column in record.columns.items()},
        next((record.site for record in records if record.site), None),
    )


def scan_of_another_survey(scene: Scene, scan: Object) -> Object | None:
    """If the scan is the first of its survey in a scene that already has one."""
    own = record_of(scan).site
    if own is None:
        return None
    sites = {other: record_of(other).site for other in scene.objects if is_scan(other)}
    anchors = {other: site.anchor for other, site in sites.items() if site and other != scan}
    return None if own.anchor in anchors.values() else next(iter(anchors), None)
