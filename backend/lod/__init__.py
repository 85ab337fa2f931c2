"""Level of detail: which splats a frame draws when it may not draw them all."""
