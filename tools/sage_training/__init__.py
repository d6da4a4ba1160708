"""Self-play and learning for the sage's network."""
