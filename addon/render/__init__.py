"""Put scans into Blender's own render. The method is in docs/architecture.md."""
