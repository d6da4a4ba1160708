"""The people at a Shinsengumi table: they make given choices with the fewest presses."""

from collections import Counter
from collections.abc import Callable

from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import State
from scenes.shinsengumi.table.board.hand import stacks_in
from scenes.shinsengumi.table.board.stacks import stacked
from scenes.shinsengumi.table.fight.fight_view import alike
from scenes.shinsengumi.table.scene import Table
from tools.benchmarks.offscreen import Offscreen


class People:
    """Each peeks when a secret card that they have not seen could matter, and to play one."""

    def __init__(self, hands: Offscreen, table: Table, choose: Callable[[State], str]) -> None:
        self._hands, self._table, self._choose = hands, table, choose
        self._seen: set[int] = set()

    def answer(self) -> None:
        state, click = self._table.session.history.state, self._hands.click
        question = state.question
        assert question
        verb, numbers = legal.parse(self._choose(state))
        secrets = {piece.id for piece in state.secrets[question.seat]}
        card = numbers.pop(0) if verb in ("operate", "use", "play") else None
        matter = question.kind in ("action", "block", "opening", "trick")
        if card in secrets or (matter and secrets - self._seen):
            self._seen |= secrets
            click("secrets")
            click(f"show:{question.seat}")
            while card in secrets and not self._hands.ui.find(f"take:{card}"):
                click("secrets:down")
            click(f"take:{card}" if card in secrets else "close")
        if card is not None and card not in secrets:
            piles = [*stacks_in(self._table.timeline.shown.view.hand(question.seat))]
            ids = [*([one.id for one in pile] for pile in piles), *self._stacks(state)]
            click(f"card:{next(pile[0] for pile in ids if card in pile)}")
        decision = self._table.decision
        if verb in ("use", "play"):
            if card not in secrets:
                click("confirm")
        elif verb in ("raid", "target"):
            assert decision
            if verb == "raid":
                click("raid")
            if decision.against != numbers:
                click(f"rival:{numbers[0]}")
            click("confirm")
        elif verb in ("operate", "block", "pick"):
            self._pick(state, numbers)
            click("confirm")
            if self._hands.app.top is not self._table and self._hands.ui.find("confirm"):
                click("confirm")
        else:
            click(verb)
            if verb == "retreat" and len(question.seats) > 1:
                click(f"retreat:{numbers[0]}")

    def _stacks(self, state: State) -> list[list[int]]:
        assert state.question
        sides = state.combat.sides if state.combat and state.question.kind != "block" else ()
        fighters = {troop.piece.id: alike(troop) for side in sides for troop in side.troops}
        stacks = stacked(state.question.troops, lambda one: fighters.get(one.id, one.card.key))
        return [[troop.id for troop in stack] for stack in stacks]

    def _pick(self, state: State, wanted: list[int]) -> None:
        decision, stacks = self._table.decision, self._stacks(state)
        assert decision

        def counted(troops: list[int]) -> Counter[int]:
            return Counter(stack[0] for stack in stacks for troop in stack if troop in troops)

        if not decision.question.n and 1 < len(wanted) == len(decision.candidates):
            self._hands.click("all")
        for _ in range(30):
            have, want = counted(decision.picked), counted(wanted)
            if have == want:
                return
            self._hands.click(f"card:{next(iter((want - have) or (have - want)))}")
        raise AssertionError("those troops cannot be picked")
