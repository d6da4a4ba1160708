"""The parts of `tools/bundle.py`: what goes in, the licences, and how the bundle starts."""
