"""Decks on paper: pages are laid out once, then drawn as a PDF or as previews."""
