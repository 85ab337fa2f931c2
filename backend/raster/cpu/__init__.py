"""The cpu back end: vectorised Numba kernels."""
