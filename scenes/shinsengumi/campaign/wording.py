"""The words for a place, a twist, a table and a leader's line."""

from collections.abc import Iterator
from typing import Literal

from game.reason import Reason
from game.runs.run import Played
from game.shinsengumi import record
from game.shinsengumi.campaign.stages import Stage
from game.shinsengumi.campaign.twists import HOST
from game.shinsengumi.cards.model import Card
from game.shinsengumi.rules.setup import Setup

Occasion = Literal["meets", "again", "beaten", "gloats"]


def place(id: str) -> Reason:
    return Reason(f"shinsengumi/kyoto.place.{id}")


def twist(stage: Stage) -> tuple[Reason, Reason]:
    """Return its name, and its rule."""
    about = Reason(f"shinsengumi/kyoto.twist.{stage.twist}.about", n=stage.n)
    return Reason(f"shinsengumi/kyoto.twist.{stage.twist}.name"), about


def line(society: str, occasion: Occasion) -> Reason:
    return Reason(f"shinsengumi/kyoto.says.{society}.{occasion}")


def victor(lost: Played[Stage]) -> int:
    """Return the seat that won a game which the player lost. It need not be the host's."""
    return record.from_record(lost.record).state.winner or HOST


def gloat(stage: Stage, seat: int) -> Reason:
    said = line(stage.setup().cards_of(seat).id, "gloats")
    return Reason("shinsengumi/kyoto.fallen.words", name=stage.names[seat], line=said)


def several(card: Card, n: int) -> Reason:
    key = "shinsengumi/kyoto.deck.several" if n > 1 else "shinsengumi/kyoto.deck.single"
    return Reason(key, card=card.name, n=n)


def facts(stage: Stage, setup: Setup) -> Iterator[Reason]:
    """Yield the goal, and then each rival as the game will begin."""
    if first := setup.twist.first:
        yield Reason("shinsengumi/kyoto.facts.goal", n=setup.goal, name=stage.names[first])
    else:
        yield Reason("shinsengumi/kyoto.facts.goal_you_first", n=setup.goal)
    for seat in range(HOST, len(setup.seats)):
        level = Reason(f"shinsengumi/seats.player.{setup.seats[seat].level or 'person'}")
        troops, ahead = len(setup.cards_of(seat).opening_field), setup.head_start(seat)
        key = "shinsengumi/kyoto.facts.rival_ahead" if ahead else "shinsengumi/kyoto.facts.rival"
        yield Reason(key, name=stage.names[seat], level=level, troops=troops, n=ahead)
