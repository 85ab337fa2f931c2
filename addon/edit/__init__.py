"""Place and clean a scan, and make meshes belong in it. The geometry is in backend/editing."""
