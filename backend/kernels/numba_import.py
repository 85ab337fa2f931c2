"""Import Numba beside numpy 2.6, which it refuses by its version number alone.

Numba 0.68, the latest, accepts numpy up to 2.5. The bpy module of 5.2 and 5.3 is installed with
the latest numpy, and an extension must use the one that its Blender has. So for 2.6 only, and only
while Numba is being imported, numpy says that it is 2.5. tests/packaging renders this way.
Delete that part when a Numba that accepts 2.6 is released.
"""

import numpy as np

from ..host.packages import LLVMLITE, NUMBA, SCIPY, require_packages


def _import_numba() -> None:
    try:
        require_packages(SCIPY, LLVMLITE, NUMBA)
    except ImportError:
        true_version = np.__version__
        if not true_version.startswith("2.6."):
            raise
        try:
            np.__dict__.update(__version__="2.5.0")
            require_packages(SCIPY, LLVMLITE, NUMBA)
        finally:
            np.__dict__.update(__version__=true_version)


_import_numba()
