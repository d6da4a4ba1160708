"""The rules: `engine.apply` makes a move in a position."""
