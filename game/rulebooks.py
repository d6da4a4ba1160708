"""Each game's rules by its name. A game is loaded only when it is asked for."""

from typing import Any

from game import GAMES
from game.protocol import AnyRules
from game.reason import Reason, RecordError


def rules_of(record: dict[str, Any]) -> AnyRules:
    """Return the rules of the game that a record names."""
    match record.get("game"):
        case "jobutsu":
            from game.jobutsu import adapter as jobutsu

            return jobutsu.RULES
        case "shinsengumi":
            from game.shinsengumi import adapter as shinsengumi

            return shinsengumi.RULES
    raise RecordError(Reason("common/document.unknown_game", games=list(GAMES)))
