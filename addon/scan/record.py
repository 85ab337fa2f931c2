"""What a scan's object remembers of its file, so that an export can put it back."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bpy.types import Object

from ...backend.model.siting import Site
from ...backend.model.traits import merged_comments
from .identify import options_of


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
