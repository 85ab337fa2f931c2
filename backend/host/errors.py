"""The errors that are shown to users."""


class SplatError(Exception):
    """A problem that the user can act on. Its text is one line that names the cause."""


class DeviceError(SplatError):
    """The back end cannot draw this frame, but another may."""


class NoDevice(SplatError):
    """This machine has no card, driver or package for the back end."""
