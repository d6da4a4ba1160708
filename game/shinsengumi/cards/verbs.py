"""The vocabulary of effects: when each verb is valid, and the fields that it takes.

A file is checked against these definitions, and a form can be built from them:

    for when in times(kind): for do in verbs(kind, when): for field in fields(when, do): ...

A new verb goes into `model.Verb`. mypy then names each place that must handle it: `define` here,
`rules.effects` or `rules.fight_maths`, `assets.wording.card_rules`, and the `bots`.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, assert_never, get_args

from game.shinsengumi.cards.model import HELD, Condition, Kind, Verb, When, Who

MAX_N = 99
MAX_TEXT = 200  # characters of free text

ROLES: tuple[Condition, ...] = ("operating", "blocking", "raiding")


class Field(NamedTuple):
    """Something that an effect may say beside `when` and `do`."""

    name: str  # in a file
    attribute: str  # of `Effect`
    shape: Literal["number", "word", "flag", "text"]
    values: Sequence[int] | Sequence[str]  # a range of numbers, the words, or False and True
    default: int | None = None
    required: bool = False


class Definition(NamedTuple):
    """One verb. `fields` leaves out `if`, which depends on the time alone."""

    times: tuple[When, ...]
    fields: tuple[Field, ...] = ()
    since: int = 1  # the version of the card-set format that brought it


_COMBAT: tuple[When, ...] = ("combat",)
_OUTSIDE: tuple[When, ...] = ("drawn", "main", "won", "discarded")
_N = Field("n", "n", "number", range(1, MAX_N + 1), 1)
_SIGNED_N = _N._replace(values=range(-MAX_N, MAX_N + 1))
_PER_FOE = Field("per_foe", "per_foe", "flag", (False, True), False)
_PER_HIME = Field("per_hime", "per_hime", "flag", (False, True), False)
_FINE = Field("fine", "fine", "number", range(MAX_N + 1), 0)
_WHO = Field("who", "who", "word", get_args(Who), required=True)
_OF = Field("of", "of", "word", get_args(Kind), required=True)
_OF_HELD = _OF._replace(values=HELD)
_IF = Field("if", "condition", "word", get_args(Condition))
_TEXT = Field("text", "text", "text", (), required=True)
FIELD_NAMES = ("n", "per_foe", "if", "who", "of", "per_hime", "fine", "text")


@cache
def define(do: Verb) -> Definition:
    match do:
        case "power":
            return Definition(_COMBAT, (_SIGNED_N, _PER_FOE, _PER_HIME))
        case "first_strike":
            return Definition(_COMBAT)
        case "stun" | "blast":
            return Definition(_COMBAT, (_N, _PER_FOE))
        case "draw":
            return Definition(_OUTSIDE, (_N,))
        case "search":
            return Definition(_OUTSIDE, (_N, _OF))
        case "revive":
            return Definition(_OUTSIDE, (_N,))
        case "poach":
            return Definition(_OUTSIDE, (_N, _WHO))
        case "arrest":
            return Definition(_OUTSIDE, (_N, _WHO, _FINE))
        case "seize":
            return Definition(_OUTSIDE, (_N, _WHO, _OF_HELD))
        case "loot":
            return Definition(_OUTSIDE, (_N, _WHO, _OF_HELD), since=2)
        case "recover":  # plots are never discarded but by `seize`, so this is for treasures
            return Definition(_OUTSIDE, (_N,), since=2)
        case "stash":
            return Definition(_OUTSIDE, (_N, _OF_HELD), since=2)
        case "plant" | "score" | "skim":
            return Definition(_OUTSIDE, (_N,), since=2)
        case "return":
            return Definition(("discarded",), since=2)
        case "by_hand":
            return Definition((*_COMBAT, *_OUTSIDE), (_TEXT,), since=2)
        case _:
            assert_never(do)


def times(kind: Kind) -> tuple[When, ...]:
    """Return the times that a kind of card may have. A treasure's effects must all share one."""
    match kind:
        case "shishi" | "hime":
            return ("combat", "drawn", "main", "won", "discarded")
        case "plot":
            return ("combat", "won")
        case "shinsengumi":
            return ("drawn",)
        case "treasure":
            return ("combat", "main")
        case _:
            assert_never(kind)


def verbs(kind: Kind, when: When) -> tuple[Verb, ...]:
    """Return the verbs that a kind of card may have at one time."""
    return tuple(do for do in get_args(Verb) if when in define(do).times and when in times(kind))


@cache
def fields(when: When, do: Verb) -> tuple[Field, ...]:
    """Return the fields that a verb takes at one time, with the values that are valid then."""
    own = define(do).fields
    if when == "won":
        return (*own, _IF._replace(values=ROLES))
    anyone = _WHO._replace(values=tuple(who for who in get_args(Who) if who != "foe"))
    own = tuple(anyone if field == _WHO else field for field in own)
    return (*own, _IF) if when == "combat" else own
