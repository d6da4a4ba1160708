"""The players' own card sets."""
