"""The sounds that `tools/make_sounds.py` writes."""
