"""Runs: a seed, a start, a level, and stages with a pick after each. No game is known here."""
