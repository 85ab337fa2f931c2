"""Register the panels."""

from . import quality_panels, scan_panels

CLASSES = (*scan_panels.CLASSES, *quality_panels.CLASSES)
HANDLERS = ()


def register() -> None:
    """The panels need nothing but their classes."""


def unregister() -> None:
    """The panels need nothing but their classes."""
