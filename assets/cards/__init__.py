"""Composing a card's face, and keeping its pixels."""
