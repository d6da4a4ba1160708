"""`random`: any kind of move, then any move of that kind."""

from game.shinsengumi.rules.legal import playable, write
from game.shinsengumi.rules.state import View
from game.shuffle import Dice


def choose(view: View, dice: Dice) -> str:
    question = view.question
    assert question
    if question.kind == "by_hand":
        return "done"
    treasures = playable(view)
    barred = ("pass",) if treasures else ("use", "play")
    verb = dice.choice([verb for verb in question.verbs if verb not in barred])
    troops = dice.shuffled(troop.id for troop in question.troops)
    match verb:
        case "raid" | "retreat" | "target":
            return write(verb, dice.choice(question.seats))
        case "use" | "play":
            return write(verb, dice.choice(treasures).id)
        case "operate":
            return write(verb, dice.choice(question.plots), *troops[: dice.below(len(troops) + 1)])
        case "block":
            return write(verb, *troops[: 1 + dice.below(len(troops))])
        case "pick":
            return write(verb, *troops[: question.n])
    return verb
