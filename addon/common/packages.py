"""Keep the add-on from running on packages that do not load. It then says why, in one line."""

import sys
from functools import cache

from .wheels import wheel_problem


def package_problem() -> str:
    """Empty if all is well. The first call imports the backend, so wait until that is needed."""
    return wheel_problem() or _import_problem()


@cache
def _import_problem() -> str:
    try:
        from ...backend import kernels  # noqa: F401 - it has its own way to import Numba
        from ...backend.host.packages import LATER, require_packages, require_versions

        require_packages(*LATER)
        require_versions(*LATER)
    except ImportError as error:
        print(f"Tilesplat: {error}", file=sys.stderr)
        return str(error)
    return ""
