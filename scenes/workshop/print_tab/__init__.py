"""The Workshop's tab for printing."""
