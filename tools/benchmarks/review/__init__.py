"""The parts of `python tools/bench.py review`."""
