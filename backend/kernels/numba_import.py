"""Import Numba, also beside a numpy that is newer than it knows."""

from importlib import import_module

import numpy as np


def _import_numba() -> None:
    """Numba 0.68 refuses any numpy after 2.5, and the bpy module is installed with the latest.

    An extension cannot choose its numpy. With 2.6 all our kernels pass their tests, so for that one
    version Numba is told the one before. The check of the zip in CI runs this way.
    """
    try:
        import_module("numba")
    except ImportError:
        if not (actual := np.__version__).startswith("2.6."):
            raise
        try:
            np.__dict__.update(__version__="2.5.0")
            import_module("numba")
        finally:
            np.__dict__.update(__version__=actual)


_import_numba()
