"""A scan's surface as a mesh, which an engine can light and which casts its shadows."""
