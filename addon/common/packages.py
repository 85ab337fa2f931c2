"""Keep the add-on from running on packages that do not load. It then says why, in one line."""

import sys
from functools import cache


@cache
def package_problem() -> str:
    """Empty if all is well. The first call imports the backend, so wait until that is needed."""
    try:
        from ...backend import kernels  # noqa: F401 - it checks Numba
        from ...backend.host.packages import SCIPY, XXHASH, require_packages

        require_packages(SCIPY, XXHASH)
    except ImportError as error:
        print(f"Tilesplat: {error}", file=sys.stderr)
        return str(error)
    return ""
