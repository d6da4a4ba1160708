"""Buttons, forms, lists and dialogs."""
