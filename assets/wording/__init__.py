"""Putting reasons, cards' rules and events into Japanese and English."""
