"""Draw scans over each 3D view."""
