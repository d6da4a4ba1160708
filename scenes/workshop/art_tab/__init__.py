"""The Workshop's tab for art packs."""
