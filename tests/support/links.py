from contextlib import suppress

import pytest


def symlink(link, target):
    """Windows allows it only in Developer Mode, and Wine only pretends."""
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("this system makes no symbolic links")
