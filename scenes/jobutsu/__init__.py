"""Jobutsu-kun's table, and the screens around it."""
