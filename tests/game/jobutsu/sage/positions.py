"""Positions for the sage's tests, and a slow, plain search that uses only the rules."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, count
from pathlib import Path

from game.jobutsu import rules
from game.jobutsu.cards import DECK
from game.jobutsu.record import JobutsuHistory, from_record
from game.jobutsu.sage import advise
from game.jobutsu.state import CrossingDue, Moved, State
from game.jobutsu.variant import BY_TOLL, ORDINARY
from game.shuffle import Dice
from tests.game.jobutsu.variants import any_variant


def position(hand, deck="", discard="", used="", higan=10, toll=2, variant=None, **others):
    """Return a position from lists of words. Every card not named has been trashed."""
    named = {"hand": hand, "deck": deck, "discard": discard, "used": used}
    piles = {zone: tuple(words.split()) for zone, words in named.items()}
    variant = variant or BY_TOLL[toll]
    gone = Counter(variant.deck)
    gone.subtract(card for pile in piles.values() for card in pile)
    assert min(gone.values()) >= 0
    gone = tuple(gone.elements())
    past = ((),) * len(DECK)
    return State(
        **piles, higan=gone[:higan], beyond=gone[higan:], shuffles=past, variant=variant, **others
    )


def random_position(seed, cards, most_higan=6):
    """Deal a few cards, one of them free, and make up to three moves at random."""
    dice = Dice(seed)
    pile = list(DECK)
    pile.remove("toku1")
    pile = dice.shuffled(["toku1", *dice.shuffled(pile)[: cards - 1]])
    cut = ORDINARY.hand + dice.below(max(1, cards - ORDINARY.hand + 1))
    zones = (
        " ".join(part) for part in (pile[: ORDINARY.hand], pile[ORDINARY.hand : cut], pile[cut:])
    )
    state = position(*zones, higan=dice.below(most_higan + 1), toll=2 + seed % 2, deal=seed)
    return wander(state, dice, dice.below(4))


def variant_position(seed):
    """Play a random variant for a while, at random but for ending few turns."""
    dice, variant = Dice(seed), any_variant(seed)
    state = replace(rules.start(seed, variant), merit=variant.income + dice.below(3))
    for _ in range(dice.below(4)):
        state = wander(state, dice, 3)
        trashes = [move for move in rules.legal_moves(state) if move.startswith("trash")]
        after = rules.apply(state, dice.choice(trashes))[0] if trashes else state
        state = after if after.status == "playing" else state
    return state


def wander(state, dice, moves):
    for _ in range(moves):
        after, _ = rules.apply(state, dice.choice(rules.legal_moves(state)))
        if after.status == "playing":
            state = after
    return state


def endgame(seed):
    """Deal three to six cards that may or may not win, with a far shore that may not last."""
    dice = Dice(seed)
    others = "toku1 toku1 toku1 toku2 kizuki akirame akirame satori yurushi en shokuyoku in zaiyoku"
    pile = dice.shuffled(["toku1", "toku1", *dice.shuffled(others.split())[: 1 + seed % 4]])
    hand, deck = " ".join(pile[: ORDINARY.hand]), " ".join(pile[ORDINARY.hand :])
    state = position(hand, deck, higan=dice.below(7), deal=seed)
    return wander(state, dice, dice.below(3))


def drew(events):
    return any(
        isinstance(event, CrossingDue) or (isinstance(event, Moved) and event.source == "deck")
        for event in events
    )


def play(deal, toll=2, slips=()):
    """Return the sage's game, but with each turn in `slips` ended at once."""
    history = JobutsuHistory(deal, BY_TOLL[toll])
    while (state := history.state).status == "playing":
        history.replay(["end"] if state.turn in slips else advise(rules.view(state)).moves)
    return history


def hopeless_game():
    """Slip until the chance is below 0.5%, with no proof of doom and the next toll in hand."""
    deals = count(3)
    while True:
        history, dice = JobutsuHistory(deal := next(deals)), Dice(deal)
        while not (advice := advise(rules.view(history.state))).hopeless and advice.moves:
            slip = dice.choice(rules.legal_moves(history.state))
            history.play(advice.moves[0] if dice.below(3) else slip)
        if advice.moves and not advice.doomed and len(history.state.higan) >= 2:
            return history


def tidy(state):
    """Drop every order that cannot matter."""
    zones = {zone: tuple(sorted(getattr(state, zone))) for zone in ("hand", "used", "discard")}
    deck = state.deck[: state.put_back] + tuple(sorted(state.deck[state.put_back :]))
    higan, beyond = (("toku1",) * len(pile) for pile in (state.higan, state.beyond))
    past = ((),) * len(DECK)
    return replace(state, **zones, deck=deck, higan=higan, beyond=beyond, turn=1, shuffles=past)


def outcomes(state, move):
    """Yield the position after `move` for each equally likely draw."""
    after, events = rules.apply(state, move)
    moved = [event for event in events if isinstance(event, Moved)]
    drawn = [event.card for event in moved if event.source == "deck"]
    assert len(drawn) <= (state.variant.hand if move == "end" else state.variant.draws)
    crossed = CrossingDue(paid=True) in events
    by_chance = drawn[len(state.deck) if crossed else state.put_back :]
    if not by_chance or after.status != "playing":
        yield tidy(after)
        return
    pool = (*by_chance, *after.deck)
    for places in combinations(range(len(pool)), len(by_chance)):
        hand = after.hand[: -len(by_chance)] + tuple(pool[place] for place in places)
        deck = tuple(card for place, card in enumerate(pool) if place not in places)
        yield tidy(replace(after, hand=hand, deck=deck))


def best_chance(state, known):
    """Return the chance to win under perfect play."""
    if state.status != "playing":
        return float(state.status == "won")
    if state not in known:
        known[state] = 0.0
        for move in rules.legal_moves(state):
            chances = [best_chance(after, known) for after in outcomes(state, move)]
            known[state] = max(known[state], sum(chances) / len(chances))
            if known[state] == 1:
                break
    return known[state]


def recorded(name):
    """Return one of the games that an earlier review misjudged."""
    return from_record(json.loads((Path(__file__).parent / f"{name}.json").read_bytes()))
