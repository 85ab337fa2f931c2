"""Spherical harmonics, sRGB, rotations, Morton order and fitted transforms, on plain arrays."""
