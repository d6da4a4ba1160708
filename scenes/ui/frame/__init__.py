"""Building a frame, and painting what changed."""
