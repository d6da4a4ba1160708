"""A sheet on which a reader can label hints: `python tools/bench.py reasons --sheet`.

Beside each hint are play-outs of its line and of others, so the reader need not trust the sage.
They need numba: `uv sync --group train`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from assets.wording.jobutsu_rules import difference
from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.cards import CARDS, ORDER
from game.jobutsu.differences import differences
from game.jobutsu.sage.reasons.teaching import Explanation
from game.jobutsu.sage.search.choices import END, Choice, prospect
from game.jobutsu.sage.search.lines import choice_of, situation_of
from game.jobutsu.sage.search.piles import size, unpack
from game.jobutsu.sage.search.thinking import ranking
from game.jobutsu.state import State, View
from game.jobutsu.variant import ORDINARY
from tools import intervals

INSTRUCTIONS = """\
# Hints to label

A hint is a plan up to the next draw, and then its reason. Give each one label, as a player who
knows the rules and wants to play better would find it. Judge from the position and the play-outs.

| Label | The reason |
|---|---|
| false | States something untrue |
| misleading | Is true, but would teach the wrong thing: it does not separate the plan from \
what would tempt a player, it is not what matters, or the play-outs contradict it |
| useless | Is true, but restates the plan, or adds nothing that helps to choose or to learn |
| useful | Is true, and tells why the plan beats what would tempt a player, or rightly that a \
choice hardly matters |

Each line was played to the end by the sage's network. Turns are those of the wins, counting this
one, with a 95% margin. After a line that draws, the turn goes on. Read
docs/reference/jobutsu-rules.md first, for the rules and the cards.
"""
_QUESTIONS = {
    "trash": "{ability} must now trash a card",
    "put_back": "Cause has drawn, and up to {left} more cards may go back",
    "copy_action": "Bond was used, and may copy an action",
    "copy_reaction": "Bond was trashed, and may copy a reaction",
}


class Sheet:
    """Writes the entries, and keeps what the play-outs share."""

    def __init__(self, games: int) -> None:
        from tools.sage_training import play_outs  # compiles

        self._games, self._finisher = games, play_outs.Finisher(1)

    def entry(self, number: int, state: State, advice: sage.Advice, told: Explanation) -> str:
        view = rules.view(state)
        rows = [f"## {number}", *_position(view), f"**Hint: {word(told.words, 'en')}**"]
        if not advice.doomed:
            rows.append(f"- Advised moves: {', '.join(map(_move, advice.moves))}")
            for label, choice in _lines(view, advice, told):
                rows.append(f"- {label}: {_line(choice)}. {self._results(view, choice)}")
        return "\n".join(rows) + "\n"

    def _results(self, view: View, choice: Choice) -> str:
        ahead = prospect(situation_of(view), *choice)
        turns = self._finisher.turns(view.variant, ahead, self._games)
        wins = turns[turns > 0].tolist()
        won = f"Won {len(wins)} of {self._games}"
        if not (interval := intervals.of_mean(wins)):
            return won
        low, high = interval
        return f"{won}, in {(low + high) / 2:.2f} ± {(high - low) / 2:.2f} turns"


def _lines(view: View, advice: sage.Advice, told: Explanation) -> Iterator[tuple[str, Choice]]:
    """Yield the advised line, the hint's rival, and others that are picked without the hint."""
    ours, ranked = choice_of(view, advice.moves), ranking(situation_of(view))
    found = [ranked.at(at)[0] for at in range(len(ranked.win))]
    plain = [choice for choice in found if not choice[0]]
    greedy = max(
        (choice for choice in plain if choice[2] == END),
        key=lambda choice: max(
            (view.variant.cards[card].cost for card in unpack(choice[1])), default=-1
        ),
        default=None,
    )
    rival = told.claims[0].rival
    lines = {
        "Advised": ours,
        "Compared": choice_of(view, told.rival_moves(view, rival)) if rival else None,
        "Next best": next((choice for choice in found if _line(choice) != _line(ours)), None),
        "Drawing": next((choice for choice in plain if choice[2] != END), None),
        "Costliest card": greedy,
    }
    seen = set()
    for label, choice in lines.items():
        if choice and _line(choice) not in seen:
            seen.add(_line(choice))
            yield label, choice


def _position(view: View) -> list[str]:
    rows = [
        f"Toll {view.toll}, Far Shore {view.purse}. Merit {view.merit} points,"
        f" trash rights {view.rights}. Hand: {_cards(view.hand)}. Used: {_cards(view.used)}.",
        f"Deck ({view.deck_size}): {_cards(view.unseen)}"
        + (f"; put back on top: {_cards(view.known)}" if view.known else "")
        + f". Discards ({len(view.discard)}): {_cards(view.discard)}.",
    ]
    if not view.variant.is_authors:
        found = (one for one in differences(ORDINARY, view.variant) if one.name != "copies")
        changes = "; ".join(word(difference(one), "en") for one in found)
        rows.append(f"Rules that differ from the usual: {changes or 'none'}.")
    if question := view.question:
        ability = CARDS[question.ability].name.en
        rows.append(_QUESTIONS[question.kind].format(ability=ability, left=question.left) + ".")
    return rows


def _cards(cards: Sequence[str]) -> str:
    counted = Counter(sorted(cards, key=ORDER.__getitem__)).items()
    return ", ".join(CARDS[card].name.en + f" ×{n}" * (n > 1) for card, n in counted) or "none"


def _move(move: str) -> str:
    verb, _, card = move.partition(" ")
    return f"{verb} {CARDS[card].name.en}" if card else verb


def _line(choice: Choice) -> str:
    back, trashed, after = choice
    parts = [f"put back {_cards(unpack(back))}"] * bool(back)
    parts += [f"trash {_cards(unpack(trashed))}"] * bool(size(trashed))
    return "; ".join([*parts, "end the turn" if after == END else "draw"])
