"""The parts of `python tools/bench.py rebirth`."""
