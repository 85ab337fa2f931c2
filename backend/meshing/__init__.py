"""Meshes that stand for scans in another engine's render."""
