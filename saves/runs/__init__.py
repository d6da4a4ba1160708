"""Runs in the user's folder. A run's file holds its games too, so that one write saves both."""
