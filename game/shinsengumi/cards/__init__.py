"""Cards, card sets and their file format."""
