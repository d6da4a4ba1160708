"""Records: one JSON object is a saved game, a shared game and a test case."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec

from game import document
from game.history import History
from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.state import Event, Pile, State
from game.jobutsu.variant import BY_TOLL, ORDINARY, Variant
from game.jobutsu.variant_numbers import Numbers, from_numbers, to_numbers
from game.reason import Reason, RecordError
from game.shuffle import MAX_DEAL

GAME = "jobutsu"
VERSION = 2  # written only for a variant, so that older copies of Fudaya still read the rest


class _Record(msgspec.Struct):
    """The keys of a record that the rules read."""

    moves: list[str]
    deal: Annotated[int, msgspec.Meta(ge=0, le=MAX_DEAL)] = 1
    toll: Literal[2, 3] = 2
    variant: Numbers | None = None
    shuffles: tuple[Pile, ...] = ()
    redo: list[str] = []


class JobutsuHistory(History[State, Event]):
    """One game of Jobutsu-kun."""

    def __init__(
        self, deal: int = 1, variant: Variant = ORDINARY, shuffles: tuple[Pile, ...] = ()
    ) -> None:
        super().__init__(rules.start(deal, variant, shuffles))

    def until(self, cursor: int) -> "JobutsuHistory":
        """Return a separate game of the first `cursor` moves, with nothing to redo."""
        state = self.states[cursor]
        copy = JobutsuHistory(state.deal, state.variant, state.shuffles[: state.crossings + 1])
        copy.replay(self.moves[:cursor])
        return copy

    def _apply(self, move: str) -> tuple[State, tuple[Event, ...]]:
        state = self.state
        if self.cursor < len(self.moves):  # shuffles not yet reached belong to the line being left
            state = replace(state, shuffles=state.shuffles[: state.crossings + 1])
        return rules.apply(state, move)


def from_record(data: dict[str, Any]) -> JobutsuHistory:
    """Replay a record, checking every field, move and shuffle."""
    document.check_game(data, GAME)
    document.check_version(data, VERSION)
    record = document.convert(data, _Record)
    for number, shuffle in enumerate(record.shuffles):
        if not set(shuffle) <= CARDS.keys():
            raise _wrong_shuffle(number)
    variant = BY_TOLL[record.toll]
    if record.variant:
        variant = from_numbers(record.variant, variant)
    history = JobutsuHistory(record.deal, variant, record.shuffles)
    _check_shuffles(history.state, record)
    for move in (*record.moves, *record.redo):
        history.replay([move])
        _check_shuffles(history.state, record)
    history.seek(len(record.moves))
    return history


def to_record(history: JobutsuHistory) -> dict[str, Any]:
    last = history.states[-1]
    record = {
        "game": GAME,
        "version": 1 if last.variant.is_authors else VERSION,
        "deal": last.deal,
        **_rules_in_force(last.variant),
        "shuffles": [list(shuffle) for shuffle in last.shuffles],
        "moves": history.played,
    }
    return record | {"redo": history.undone} if history.undone else record


def summary(state: State) -> dict[str, Any]:
    """Return the answer of `fudaya replay`."""
    answer: dict[str, Any] = {
        "status": state.status,
        "turn": state.turn,
        "higan": len(state.higan),
        "beyond": len(state.beyond),
    }
    if state.status == "playing":
        answer |= {"merit": state.merit, "rights": state.rights, "deck": list(state.deck)}
        answer |= {zone: sorted(getattr(state, zone)) for zone in ("hand", "used", "discard")}
        answer |= {"coins": state.coins} if state.variant.coins else {}
        answer["legal"] = rules.legal_moves(state)
    return answer


def _rules_in_force(variant: Variant) -> dict[str, Any]:
    if variant.is_authors:
        return {"toll": variant.toll}
    return {"variant": msgspec.to_builtins(to_numbers(variant))}


def _check_shuffles(state: State, record: _Record) -> None:
    """The rules pass over a listed shuffle that does not fit; in a record that is an error."""
    for number, listed in enumerate(record.shuffles[: state.crossings + 1]):
        if state.shuffles[number] != listed:
            raise _wrong_shuffle(number)


def _wrong_shuffle(number: int) -> RecordError:
    return RecordError(Reason("common/document.wrong_shuffle", field=f"shuffles[{number}]"))
