"""Operators that place, crop, clean and light a scan. The geometry is in backend/editing."""
