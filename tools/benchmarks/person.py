"""The people at a Shinsengumi table, who make given choices there with the fewest presses."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.state import Held, Piece, State
from scenes.shinsengumi.table.asking import peek
from scenes.shinsengumi.table.asking.auto_answers import foregone
from scenes.shinsengumi.table.board.hand import stacks_in
from scenes.shinsengumi.table.board.stacks import by_card, stacked
from scenes.shinsengumi.table.scene import Table
from scenes.ui.frame.canvas import Canvas


class Hands(Protocol):
    """What presses the mouse and the keys."""

    @property
    def ui(self) -> Canvas: ...

    def click(self, spot_id: str, /) -> None: ...

    def watch(self, busy: Callable[[], bool], /) -> None: ...

    def holding(self, key: str, /) -> AbstractContextManager[None]: ...


class People:
    """Each peeks when a secret card that they have not seen could matter, and to play one.

    They look no further ahead than the blockers' talk, and so never press "Auto-fight".
    """

    def __init__(self, hands: Hands, table: Table, choose: Callable[[State], str]) -> None:
        self._hands, self._table, self._choose = hands, table, choose
        self._history = table.session.history
        self._seen: set[int] = set()

    def speak_up(self) -> None:
        """Call it while the table is busy. They ask to be asked, if it would answer amiss."""
        state = self._history.state
        if (seat := engine.decider(state)) not in self._table.people:
            return
        view = engine.view(state, seat if len(self._table.people) == 1 else None)
        plain = foregone(view, stopping=self._table.stopping)
        if plain == "fight" and self._choose(state) != plain:
            self._hands.click("stop")

    def answer(self) -> None:
        """Answer the question that the table is asking."""
        state, click = self._history.state, self._hands.click
        assert state.question
        if state.question.kind == "block":
            self._block(state)
            return
        verb, numbers = legal.parse(self._choose(state))
        if verb in ("operate", "use", "play"):
            self._play(state, verb, numbers[0], numbers[1:])
            return
        if state.question.kind == "action" or state.question.treasures:
            self._look(state, state.question.seat)
        if verb in ("raid", "target"):
            if verb == "raid":
                click("raid")
            assert self._table.decision
            if self._table.decision.against != numbers:
                click(f"rival:{numbers[0]}")
            click("confirm")
        elif verb == "pick":
            self._tick(numbers)
            click("confirm")
        elif verb in ("on", "off"):
            for spot in ("menu", "switches", f"switch:{numbers[0]}:{numbers[1]}", "close"):
                click(spot)
        else:
            click(verb)

    def _look(self, state: State, seat: int) -> None:
        if len(self._table.people) > 1 and (unseen := self._unseen(state, seat)):
            assert self._table.decision
            if self._table.decision.seat != seat:
                self._hands.click(f"sender:{seat}")
            with self._hands.holding(peek.KEY):
                self._seen |= unseen

    def _unseen(self, state: State, seat: int) -> set[int]:
        return {piece.id for piece in state.secrets[seat]} - self._seen

    def _play(self, state: State, verb: str, card: int, troops: list[int]) -> None:
        decision, click = self._table.decision, self._hands.click
        assert decision
        held = next(one for one in (*decision.hand, *decision.abilities) if one.id == card)
        if not held.card:
            with self._hands.holding(peek.KEY):
                self._seen |= self._unseen(state, decision.seat)
                while not self._hands.ui.find(f"take:{card}"):
                    click("more")
                click(f"take:{card}")
        elif decision.question.kind != "send":
            self._look(state, decision.seat)
            hand, field = stacks_in(decision.hand), stacked(decision.question.troops, by_card)
            stacks = [*map(_ids, hand), *map(_ids, field)]
            click(next(f"card:{ids[0]}" for ids in stacks if card in ids))
            if decision.verb != "operate":
                click("confirm")
        if verb == "operate":
            self._hands.watch(lambda: self._table.waiting)
            self._send(decision.seat, troops)
            click("confirm")

    def _block(self, state: State) -> None:
        """They settle it aloud: each knows what those before them will do."""
        decision = self._table.decision
        assert decision
        while (question := state.question) and question.kind == "block":
            if question.seat not in decision.pledges:
                break
            self._look(state, question.seat)
            move = legal.foregone(state) or self._choose(state)
            self._send(question.seat, legal.parse(move)[1])
            state = engine.apply(state, move)[0]
        self._hands.click("confirm" if any(decision.pledges.values()) else "decline")

    def _send(self, seat: int, wanted: list[int]) -> None:
        """Click a number first, unless the troops alone take fewer clicks."""
        decision = self._table.decision
        assert decision
        field = decision.view.societies[seat].field

        def clicks(ticked: Sequence[int]) -> int:
            have, want = (
                Counter(t.card.key for t in field if t.id in ids) for ids in (ticked, wanted)
            )
            return ((have - want) + (want - have)).total()

        if not (alone := clicks(decision.sent_by(seat))):
            return
        numbers = [n for n in range(len(field) + 1) if self._hands.ui.find(f"send:{seat}:{n}")]
        after, n = min((clicks(decision.counted(seat, n)), n) for n in numbers)
        if 1 + after < alone or decision.seat != seat:
            self._hands.click(f"send:{seat}:{n}")
        self._tick(wanted)

    def _tick(self, wanted: list[int]) -> None:
        decision = self._table.decision
        assert decision
        sides = decision.view.combat.sides if decision.view.combat else ()
        fighters = {troop.piece.id: troop[1:] for side in sides for troop in side.troops}
        troops, ui = decision.candidates, self._hands.ui

        def kind(troop: Piece) -> Hashable:
            return troop.card.key, fighters.get(troop.id)

        for _ in range(3 * len(troops) + 1):
            have, want = (
                Counter(kind(troop) for troop in troops if troop.id in ids)
                for ids in (decision.picked, wanted)
            )
            if have == want:
                return
            # A full pick makes room by itself, but not always by putting back the right troop.
            earliest = next((troop for troop in troops if [troop.id] == decision.picked[:1]), None)
            full = 0 < decision.question.n == len(decision.picked)
            adding = bool(want - have) and not (
                full and earliest and kind(earliest) not in have - want
            )
            sought = next(iter(want - have if adding else have - want))
            like = [troop.id for troop in troops if kind(troop) == sought]
            like.sort(key=lambda troop: (troop in decision.picked) == adding)
            self._hands.click(next(spot for troop in like if ui.find(spot := f"card:{troop}")))
        raise AssertionError("those troops cannot be picked")


def unmeant(history: ShinsengumiHistory, choose: Callable[[State], str]) -> list[int]:
    """Return where people's moves are not what `choose` gives, counting like cards as one."""
    wrong = []
    for at, (state, move) in enumerate(zip(history.states, history.played, strict=False)):
        question = state.question
        assert question
        if question.kind == "send" or state.seats[question.seat].level or legal.foregone(state):
            continue
        if "pick" in question.verbs and foregone(engine.view(state, None)):
            continue  # the rules cannot tell those troops apart
        made = history.moves[at + 1] if move.startswith("reveal") else move
        if _gist(state, made) != _gist(state, choose(state)):
            wrong.append(at)
    return wrong


def _gist(state: State, move: str) -> Hashable:
    verb, numbers = legal.parse(move)
    if verb not in ("operate", "use", "play", "block", "pick"):
        return move
    cards = {piece.id: (piece.card.key, place.seat) for piece, place in state.face_up()}
    cards |= {one.id: (one.card.key, at) for at, hand in enumerate(state.secrets) for one in hand}
    return verb, *sorted(cards[number] for number in numbers)


def _ids(stack: Sequence[Piece | Held]) -> list[int]:
    return [one.id for one in stack]
