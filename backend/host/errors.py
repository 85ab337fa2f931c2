"""The errors that are shown to users."""


class SplatError(Exception):
    """A problem that the user can act on. Its text is one line that names the cause."""


class FileLocked(SplatError, PermissionError):
    """A file cannot be replaced. The text names it."""


class BrokenPackage(SplatError, ImportError):
    """A Python package that we need is missing, damaged or of the wrong version."""


class DeviceError(SplatError):
    """The back end cannot draw this frame, but another may."""


class NoDevice(SplatError):
    """This machine has no card, driver or package for the back end."""
