"""Rules, records and computer players. Nothing here draws, waits or opens a user file."""

__version__ = "2.0.0"
GAMES = ("jobutsu", "shinsengumi")
RUNS = {"kyoto": "shinsengumi", "rebirth": "jobutsu"}  # each kind of run, and its game
