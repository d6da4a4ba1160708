"""A move of Shinsengumi in words, for the seat that makes it."""

from assets.wording.shinsengumi_log import cards_listed
from game.reason import Reason
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import View


def move_words(view: View, move: str) -> Reason:
    """`view` is the decider's own."""
    assert view.question
    kind, (verb, numbers) = view.question.kind, legal.parse(move)
    pieces = {piece.id: piece for piece in (*view.secrets, *(one for one, _ in view.face_up()))}

    def cards(ids: list[int]) -> Reason:
        return cards_listed(tuple(pieces[number] for number in ids))

    match verb:
        case "raid" | "target":
            return Reason(f"shinsengumi/moves.seat.{verb}", name=view.seats[numbers[0]].name)
        case "operate" if len(numbers) == 1:
            return Reason("shinsengumi/moves.operate.alone", plot=cards(numbers))
        case "operate" if len(numbers) - 1 == len(view.question.troops) > 1:
            return Reason("shinsengumi/moves.operate.all", plot=cards(numbers[:1]))
        case "operate":
            plot, troops = cards(numbers[:1]), cards(numbers[1:])
            return Reason("shinsengumi/moves.operate.some", plot=plot, cards=troops)
        case "block" if len(numbers) == len(view.question.troops) > 1:
            return Reason("shinsengumi/moves.block_all")
        case "block":
            return Reason("shinsengumi/moves.block", cards=cards(numbers))
        case "use" | "play" | "off":
            return Reason(f"shinsengumi/moves.card.{verb}", card=cards(numbers[:1]))
        case "pick":
            return Reason(f"shinsengumi/moves.pick.{kind}", cards=cards(numbers))
        case "decline" if kind == "fine":
            return Reason("shinsengumi/moves.refuse")
        case "fight" if kind != "retreat":
            return Reason("shinsengumi/moves.no_treasure")
    return Reason(f"shinsengumi/moves.plain.{verb}")
