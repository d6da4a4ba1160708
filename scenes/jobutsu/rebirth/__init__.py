"""Rebirth's screens, beside those that every run shares."""
