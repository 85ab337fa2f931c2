"""The smooth filter: a frame is drawn larger where its splats are small, and scaled down."""
