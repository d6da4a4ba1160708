"""A fight, and the line-up before it."""
