"""Thin commands over the packages beneath."""
