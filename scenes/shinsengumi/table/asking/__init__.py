"""Asking the deciding seat for its move."""
