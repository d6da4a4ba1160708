"""Line-ups without a window: what a person has chosen so far, and what the table then says."""

from types import SimpleNamespace

from game.shinsengumi.rules import engine, legal
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.fight.line_up import line_up
from tests.game.shinsengumi.positions import NAMES


def shown_for(state, move, *, viewer=None, against=(), pledges=None):
    """Return the line-up while `move`, or the blockers' `pledges`, wait to be confirmed."""
    view, question = engine.view(state, viewer), state.question
    verb, numbers = legal.parse(move or "decline")
    held = [one for one in view.hand(question.seat) if [one.id] == numbers[:1]]
    card = numbers[:1] if verb == "operate" else []
    decision = SimpleNamespace(
        view=view,
        question=question,
        seat=question.seat,
        verb=verb if verb in ("raid", "operate") else "",
        card=held[0] if verb in ("operate", "play") else None,
        move=move,
        move_with=lambda troops: legal.write(verb, *card, *troops) if card else move,
        candidates=() if verb == "raid" else question.troops,
        against=numbers if verb == "raid" else list(against),
        pledges=pledges,
    )
    return line_up(animation.at_rest(view, ()), decision, NAMES, hands_on=True)


def name_of(words):
    return words.key.removeprefix("shinsengumi/fight.")


def number(words):
    return words.values["n"]
