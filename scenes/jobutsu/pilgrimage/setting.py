"""A puzzle's table: its realm's backdrop, and only the parts that can bear on its goal."""

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.puzzles.puzzle import REALMS, Puzzle
from scenes.jobutsu.table.script import Setting


def setting_of(puzzle: Puzzle) -> Setting:
    view = rules.view(puzzle.start)
    deck = view.known + view.unseen
    if puzzle.goal.turns > 1:
        river, counted = True, view.hand + view.used + view.discard + deck
    else:
        cards = view.hand
        asked = view.question is not None and view.question.kind == "copy_action"
        draws = int("in" in cards or ("in" in view.used and ("en" in cards or asked)))
        if draws:  # what is drawn may draw again
            draws = asked + sum(card in ("in", "en") for card in cards + deck)
        river = bool(view.discard) and draws * view.variant.draws > len(deck)
        unseen = draws * view.variant.draws > len(view.known) and (view.unseen or river)
        counted = deck + view.discard * river if unseen else ()
    kinds = tuple(card for card in CARDS if card in counted)
    backdrop = f"realm-{REALMS[puzzle.realm - 1]}"
    return Setting(backdrop, whole_game=False, river=river, kinds=kinds, known=not puzzle.face_up)
