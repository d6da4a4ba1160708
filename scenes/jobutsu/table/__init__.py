"""Jobutsu-kun's table and its parts."""
