"""What goes into a frame and what comes out: splats, cameras, settings and frames."""
