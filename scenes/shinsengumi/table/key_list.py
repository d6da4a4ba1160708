"""The table's lines in the list of keys."""

from game.reason import Reason

_NAMES = {
    "D": "draw",
    "R": "raid",
    "O": "operate",
    "T": "use",
    "S": "secrets",
    "0–9  A": "send",
    "C": "confirm",
    "N": "decline",
    "F": "fight",
    "E": "to_the_end",
    "X": "retreat",
    "I": "what_if",
    "P": "stop",
    "W": "switches",
    "L": "log",
    "Ctrl+Z": "take_back",
}
PEEKING = Reason("shinsengumi/table.keys.secrets")
KEYS = tuple((key, Reason(f"shinsengumi/table.keys.{name}")) for key, name in _NAMES.items())
KEYS += (("H", Reason("shinsengumi/review.hint.key")),)
