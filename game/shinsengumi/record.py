"""Records: one JSON object holds a game's set-up, its card set and its moves."""

from dataclasses import replace
from typing import Annotated, Any

import msgspec

from game import document
from game.history import History
from game.reason import FudayaError, NewerVersionError, RecordError
from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.versions import version_of
from game.shinsengumi.rules import engine, last_round
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Seat, Setup, Twist
from game.shinsengumi.rules.state import State
from game.shuffle import MAX_DEAL

GAME = "shinsengumi"
VERSION = 3


class _Record(msgspec.Struct):
    """The keys of a record."""

    seats: tuple[Seat, ...]
    deal: Annotated[int, msgspec.Meta(ge=0, le=MAX_DEAL)]
    cards: dict[str, Any]
    moves: list[str]
    points_to_win: int | None = None
    open_hands: bool = False
    redo: list[str] = []
    decks: Annotated[list[dict[str, Any] | None], msgspec.Meta(max_length=6)] = []  # None: `cards`
    by_lot: Annotated[tuple[int, ...], msgspec.Meta(max_length=6)] = ()
    party: bool = False
    match: Match | None = None
    last_round_anyway: bool = False
    twist: Twist = Twist()


class ShinsengumiHistory(History[State, Event]):
    """One game of Gyosatsu Shinsengumi."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(engine.start(setup))
        self.setup = setup
        self.snapshots: list[tuple[State, ...]] = []  # by move, as `engine.apply_watched` gives

    @property
    def result(self) -> Result:
        """How the game ended, as it must have."""
        assert self.state.winner is not None
        return Result(self.state.winner, tuple(one.points for one in self.state.societies))

    def rematch(self) -> Setup:
        """Return the set-up of the next game for those who finished this one, yet to be dealt."""
        match = self.setup.match and self.setup.match.after(self.result)
        return replace(self.setup, seats=self.state.seats, match=match)

    def earliest_cursor(self) -> int:
        """Return how far back `seek` may go to mend a misclick; `cursor` if not at all.

        A person's move stands once it reveals a card or ends the game, or another seat has
        decided, even if that seat then took its own move back. So does a change of seats, and
        whatever asks for or settles a party act.
        """
        at = self.cursor
        seat = engine.decider(self.states[at - 1]) if at else None
        if seat is None or self.state.seats[seat].level is not None:
            return at
        if any(engine.decider(state) != seat for state in self.states[at:-1]):
            return at
        while at and engine.decider(self.states[at - 1]) == seat:
            if _is_final(self.states[at - 1], self.states[at]):
                break
            at -= 1
        return at

    def _apply(self, move: str) -> tuple[State, tuple[Event, ...]]:
        snapshots, events = engine.apply_watched(self.state, move)
        self.snapshots[self.cursor :] = [snapshots]
        return snapshots[-1], events


def _is_final(before: State, after: State) -> bool:
    revealed = (before.decks, before.secrets, before.rolls) != (
        after.decks,
        after.secrets,
        after.rolls,
    )
    social = (before.seats, before.party) != (after.seats, after.party)
    return revealed or social or not after.question or after.question.kind == "send"


def from_record(data: dict[str, Any]) -> ShinsengumiHistory:
    """Replay a record, checking every field and move. Unknown keys are ignored."""
    document.check_game(data, GAME)
    document.check_version(data, VERSION)
    if data["version"] < 3:
        data = {key: value for key, value in data.items() if key not in ("match", "twist")}
    record = document.convert(data, _Record)
    try:
        cards = card_file.from_data(record.cards)
        decks = tuple(cards if one is None else card_file.from_data(one) for one in record.decks)
        table = (record.seats, record.deal, record.points_to_win, record.open_hands)
        extras = (record.by_lot, record.party)
        setup = Setup(*table, cards, decks, *extras, match=record.match, twist=record.twist)
    except NewerVersionError:
        raise
    except FudayaError as error:
        raise RecordError(error.reason) from error
    if (data["version"] < 3 or record.last_round_anyway) and _rule_50_differs(setup):
        setup = replace(setup, last_round_anyway=True)
    history = ShinsengumiHistory(setup)
    history.replay([*record.moves, *record.redo])
    history.seek(len(record.moves))
    return history


def to_record(history: ShinsengumiHistory) -> dict[str, Any]:
    setup = history.setup
    record = {
        "game": GAME,
        "version": _version(history),
        "deal": setup.deal,
        "seats": msgspec.to_builtins(list(setup.seats)),
        "points_to_win": setup.points_to_win,
        "open_hands": setup.open_hands,
        "cards": card_file.to_data(setup.cards),
        "moves": history.played,
    }
    if decks := setup.decks:
        record["decks"] = [None if one == setup.cards else card_file.to_data(one) for one in decks]
    extras = {"by_lot": list(setup.by_lot), "party": setup.party}
    extras["match"] = setup.match and msgspec.json.decode(msgspec.json.encode(setup.match))
    if setup.twist != Twist():
        extras["twist"] = msgspec.json.decode(msgspec.json.encode(setup.twist))
    if record["version"] == 3:  # an earlier version says so by its number
        extras["last_round_anyway"] = setup.last_round_anyway
    record |= {key: value for key, value in extras.items() if value}
    return record | {"redo": history.undone} if history.undone else record


def _version(history: ShinsengumiHistory) -> int:
    """Return the earliest version that can hold a game, for the sake of older programs."""
    setup = history.setup
    revealed = any(move.startswith("reveal ") for move in history.moves)
    twisted = setup.twist != Twist()
    if (
        revealed
        or twisted
        or setup.match
        or (_rule_50_differs(setup) and not setup.last_round_anyway)
    ):
        return 3
    reseated = any(state.seats is not setup.seats for state in history.states)
    return 2 if setup.decks or setup.by_lot or setup.party or reseated else version_of(setup.cards)


def _rule_50_differs(setup: Setup) -> bool:
    """Before version 3, any deck whose file was of version 2 gave a game a last round."""
    decks = setup.decks or (setup.cards,)
    return not last_round.needed(decks) and any(version_of(deck) > 1 for deck in decks)
