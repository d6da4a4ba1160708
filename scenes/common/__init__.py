"""Screens and parts that both games use."""
