"""Puzzles: a position from a real game, and a goal that can be forced against every unseen draw.

- `goal`: the three kinds of goal, and how far a position has come towards one.
- `puzzle`: a puzzle, its stored form, and the realms of the pilgrimage.
- `prover`: whether a goal can still be forced, and by which moves.
- `refutation`: why it no longer can.
"""
