"""A scan as a Blender object."""
