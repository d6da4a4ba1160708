"""What each twist and each level's rule does to a table. The player has seat 0, the host seat 1."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import partial
from typing import assert_never

from game.shinsengumi.campaign import decks
from game.shinsengumi.campaign.road import LocalTwist, Rule
from game.shinsengumi.cards import editing, societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules.setup import Level
from game.shuffle import Dice

PLAYER, HOST = 0, 1


@dataclass
class Table:
    """A game while it is being laid out. The player's deck gives the rulings."""

    decks: list[CardSet]
    levels: list[Level | None]
    points: list[int]
    pot: int = 0
    first: int = PLAYER
    open_hands: bool = False
    shown: list[int] = field(default_factory=list)

    def change_all(self, change: Callable[[CardSet], CardSet], *, but: int | None = None) -> None:
        self.decks = [one if at == but else change(one) for at, one in enumerate(self.decks)]

    def rule(self, **rulings: int) -> None:
        own = self.decks[PLAYER]
        self.decks[PLAYER] = replace(own, rulings=own.rulings._replace(**rulings))  # type: ignore[arg-type]


def apply_twist(table: Table, twist: LocalTwist) -> None:
    n, classic = twist.n, built_in()
    match twist.id:
        case "offerings":
            table.pot = n
        case "sake":
            table.open_hands = True
        case "duel":
            table.change_all(lambda deck: replace(deck, rally_below=0))
        case "swords":
            sword = classic.card("famous_sword")
            table.change_all(partial(decks.with_copies, card=sword, n=n))
            table.change_all(partial(decks.with_dealt, kind="treasure", n=n))
        case "leap":
            table.change_all(partial(_with_dearer_plots, n=n))
        case "pilgrims":
            table.change_all(partial(decks.with_troops, n=n))
        case "festival":
            table.rule(captain_draws=n, draws_up_to=len(table.decks))
        case "teahouse":
            table.change_all(partial(decks.with_troop, card=classic.card("lecture_hime"), n=n))
        case "bonfire":
            table.change_all(partial(decks.with_troop, card=classic.card("firework_maker"), n=n))
        case "spirits":
            table.rule(rallied=n)
        case "gate":
            table.points[HOST] += n
        case "wall":
            table.decks[PLAYER] = decks.with_troops(table.decks[PLAYER], -n)
            table.shown.append(HOST)
        case _:
            assert_never(twist.id)


def apply_rule(table: Table, rule: Rule, beaten: Collection[str], dice: Dice) -> None:
    """`beaten` are the societies whose leaders have lost to the player as hosts."""
    match rule.id:
        case "ambush":
            table.first = HOST
        case "patrols":
            patrol = built_in().card("okita")
            table.decks[PLAYER] = decks.with_copies(table.decks[PLAYER], patrol, rule.n)
        case "veterans":
            table.change_all(_with_leader_promoted, but=PLAYER)
        case "informer":
            table.shown.append(PLAYER)
        case "grudges":
            for seat, deck in enumerate(table.decks):
                table.points[seat] += rule.n * (deck.id in beaten)
        case "no_amateurs":
            table.levels = ["normal" if one == "easy" else one for one in table.levels]
        case "officers":
            mibu = societies.load(societies.MIBU)
            fighters = [one for one in societies.own_cards(mibu) if one.works("combat")]
            officer = dice.choice([one for one in fighters if one.id != mibu.leader])
            table.decks[HOST] = decks.with_troop(table.decks[HOST], officer)
        case _:
            assert_never(rule.id)


def _with_dearer_plots(deck: CardSet, n: int) -> CardSet:
    cards = (replace(one, points=one.points + n * (one.kind == "plot")) for one in deck.cards)
    return replace(deck, cards=tuple(cards))


def _with_leader_promoted(deck: CardSet) -> CardSet:
    return editing.with_card(deck, decks.promoted(deck.card(deck.leader)))
