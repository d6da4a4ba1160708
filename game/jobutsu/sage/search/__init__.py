"""The sage's moves, network and search."""
