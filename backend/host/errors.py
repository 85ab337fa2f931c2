"""The one error type that is shown to users."""


class SplatError(Exception):
    """A problem that the user can act on. Its text is one line that names the cause."""
