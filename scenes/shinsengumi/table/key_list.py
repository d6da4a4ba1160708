"""The table's lines in the list of keys."""

from game.reason import Reason

_NAMES = {
    "D": "draw",
    "R": "raid",
    "O": "operate",
    "T": "use",
    "A": "all",
    "C": "confirm",
    "N": "decline",
    "F": "fight",
    "E": "to_the_end",
    "X": "retreat",
    "I": "what_if",
    "W": "switches",
    "B": "legend",
    "S": "secrets",
    "L": "log",
    "Ctrl+Z": "take_back",
}
KEYS = tuple((key, Reason(f"shinsengumi/table.keys.{name}")) for key, name in _NAMES.items())
