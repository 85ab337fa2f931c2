"""The means to write Numba kernels: how they are compiled, and explicit vectors."""

from . import numba_import  # before any module of this package imports Numba

__all__ = ["numba_import"]
