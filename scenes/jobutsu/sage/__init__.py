"""The sage on screen: hints, the guided game and the review."""
