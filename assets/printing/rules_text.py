"""What the rules sheets say, with the numbers and rulings of the decks that are printed.

A section is a message whose first line is its heading.
"""

from collections import Counter

from assets.printing.options import Options
from assets.wording.words import catalogue
from game.reason import Reason
from game.shinsengumi.cards import societies, versions
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet, Rulings
from game.shinsengumi.rules import last_round, setup


def sections(options: Options) -> list[Reason]:
    decks = _card_sets(options)
    values = _table(decks) if decks else {}
    return _under(f"workshop/printing.rules.{options.deck.game}.", values)


def society_sections(options: Options) -> list[Reason]:
    """Return the societies and the further effects, unless Classic's rules cover the decks."""
    decks = _card_sets(options)
    listed = [] if options.deck.is_own else [deck for deck in decks if deck.id]
    if listed:  # the others may be printed another day
        listed = [*map(societies.load, societies.IDS)]
    dawn = (
        Reason("workshop/printing.societies.dawn", last=last_round.LAST_ROUND)
        if last_round.needed([*decks, *listed])
        else ""
    )
    effects = Reason("workshop/printing.societies.effects")
    if listed:
        return [
            *map(_entry, listed),
            Reason("workshop/printing.societies.table", dawn=dawn),
            effects,
        ]
    own, found = decks[0] if decks else None, []
    if own and own.leader:
        leader = own.card(own.leader).name
        found.append(Reason("workshop/printing.further.leader", leader=leader))
    if dawn:
        found.append(Reason("workshop/printing.further.dawn", dawn=dawn))
    return found + [effects] * bool(own and versions.has_later_effects(own))


def _card_sets(options: Options) -> list[CardSet]:
    return [deck.card_set for deck in (options.deck, *options.others) if deck.card_set]


def _under(prefix: str, values: dict[str, object]) -> list[Reason]:
    return [
        Reason(key, **values) for key in catalogue("workshop/printing") if key.startswith(prefix)
    ]


def _table(decks: list[CardSet]) -> dict[str, object]:
    """Return all that a card set may change."""
    host = setup.host(decks)
    rulings = host.rulings
    own = len(decks) > 1
    saved = Reason(
        "workshop/printing.rules.saved.each"
        if rulings.each_ally
        else "workshop/printing.rules.saved.captain",
        n=rulings.survivors,
    )
    return {
        "size": Reason("workshop/printing.rules.size.own")
        if own
        else Reason("workshop/printing.rules.size.one", n=host.size),
        "opening": Reason("workshop/printing.rules.opening.own") if own else _opening(host),
        "rally": " / ".join(map(str, sorted({deck.rally_below for deck in decks}))),
        "goals": [
            Reason("workshop/printing.rules.goal", seats=n, n=host.goal(n)) for n in SEAT_COUNTS
        ],
        "saved": saved,
        "treasure": Reason(
            "workshop/printing.rules.treasure.ally"
            if rulings.ally_treasure
            else "workshop/printing.rules.treasure.captain"
        ),
        "rallied": Reason("workshop/printing.rules.rallied.several", n=rulings.rallied)
        if rulings.rallied > 1
        else Reason("workshop/printing.rules.rallied.one"),
        "reward": _reward(rulings),
    }


def _reward(rulings: Rulings) -> Reason | str:
    tables = [seats for seats in SEAT_COUNTS if rulings.reward(seats)]
    if not tables:
        return ""
    key = "reward.always" if tables[-1] == SEAT_COUNTS[-1] else "reward.small"
    return Reason(f"workshop/printing.rules.{key}", n=rulings.captain_draws, seats=tables[-1])


def _opening(deck: CardSet) -> Reason:
    field = [(deck.card(card).name, n) for card, n in Counter(deck.opening_field).items()]
    hand = [(Reason(f"shinsengumi/game.kind.{kind}"), n) for kind, n in deck.opening_hand if n]
    shown = (
        [Reason("workshop/printing.rules.some", card=card, n=n) for card, n in cards]
        for cards in (field, hand)
    )
    return Reason(
        "workshop/printing.rules.opening.one",
        field=next(shown) or Reason("workshop/printing.rules.none"),
        hand=next(shown) or Reason("workshop/printing.rules.none"),
    )


def _entry(deck: CardSet) -> Reason:
    leader = deck.card(deck.leader).name if deck.leader else Reason("workshop/printing.rules.none")
    values = {"name": deck.name, "motto": deck.motto, "leader": leader, "opening": _opening(deck)}
    return Reason("workshop/printing.societies.entry", **values)
