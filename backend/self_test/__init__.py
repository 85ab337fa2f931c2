"""Test This Computer: start another Blender, judge what it draws, and write the report."""
