"""Jobutsu-kun's screens other than the table."""
