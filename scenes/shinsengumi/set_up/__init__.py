"""Choosing the seats, the decks and the rules."""
