"""Fonts, line breaks and fitting text, for cards and print."""
