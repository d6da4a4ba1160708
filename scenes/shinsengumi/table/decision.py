"""A person's answer to the present question, while it is being put together."""

from collections.abc import Callable

from game.shinsengumi import legal
from game.shinsengumi.state import Held, Piece, Question, View


def deciders(question: Question) -> tuple[int, ...]:
    """The people of one side share the prompt to retreat."""
    return question.seats if question.kind == "retreat" else (question.seat,)


class Decision:
    """It knows only the screen's own view, so nothing that it offers can betray a secret."""

    def __init__(
        self, view: View, question: Question, play: Callable[[str], None], peek: Callable[[], None]
    ) -> None:
        self.view, self.question = view, question
        self.play = play
        self.peek = peek  # draws the folding screen
        self.barred: set[str] = set()  # the actions that the guided round keeps for later
        self.cancel()

    def cancel(self) -> None:
        self.verb = ""  # `raid`, `operate` or `use`, once such an action has been begun
        self.card: Held | None = None  # the plot or treasure
        self.rival: int | None = None  # the one raided or expected to block; None for all
        self.picked: list[int] = []

    @property
    def hand(self) -> tuple[Held, ...]:
        return self.view.hand(self.question.seat)

    @property
    def rivals(self) -> list[int]:
        """Those who have troops to fight with, in turn order."""
        seat, societies = self.question.seat, self.view.societies
        return [n for n in (*range(seat + 1, len(societies)), *range(seat)) if societies[n].field]

    @property
    def treasures(self) -> list[Held]:
        """Those that work now, and then those that might, being hidden from this screen."""
        working = {piece.id for piece in legal.playable(self.view)}
        offered = [held for held in self.hand if held.id in self.question.treasures]
        return [one for one in offered if one.id in working] + [o for o in offered if not o.card]

    @property
    def abilities(self) -> list[Held]:
        """The troops on the field that can be used as the action."""
        able = (troop for troop in self.question.troops if troop.id in self.question.abilities)
        return [Held(troop.id, troop.card.kind, troop.card, False) for troop in able]

    @property
    def candidates(self) -> tuple[Piece, ...]:
        """The troops that a click picks or puts back."""
        idle = self.question.kind == "action" and self.verb != "operate"
        return () if idle else self.question.troops

    @property
    def unescorted(self) -> bool:
        """The operation being planned would fall to any block, and someone could make one."""
        return self.verb == "operate" and not self.picked and bool(self.rivals)

    @property
    def move(self) -> str:
        return self.move_with(self.picked)

    def move_with(self, troops: list[int]) -> str:
        if self.verb == "raid" and self.rival is not None:
            return legal.write("raid", self.rival)
        if self.card:
            return legal.write(self.verb or "play", self.card.id, *troops)
        return legal.write("block" if self.question.kind == "block" else "pick", *troops)

    def commit(self) -> None:
        self.play(self.move)

    def offers(self, held: Held) -> bool:
        if held.id in self.question.plots:
            return "operate" not in self.barred
        return held in self.treasures + self.abilities and "use" not in self.barred

    def take(self, held: Held) -> None:
        """Choose a card of the hand, or put it back."""
        if held == self.card:
            self.cancel()
        elif held.kind == "plot":
            if self.verb != "operate":
                self.cancel()
                self.rival = max(self.rivals, key=self._troops_of, default=None)
            self.verb, self.card = "operate", held
        elif held.card:
            self.cancel()
            self.verb, self.card = "use" if self.question.kind == "action" else "", held
        else:
            self.peek()

    def begin_raid(self) -> None:
        self.verb, self.rival = "raid", min(self.question.seats, key=self._troops_of)

    def begin_operation(self) -> None:
        plots = [held for held in self.hand if held.id in self.question.plots]
        self.take(max(plots, key=lambda held: held.card.points if held.card else -1))

    def begin_treasure(self) -> None:
        self.take((self.treasures + self.abilities)[0])

    def toggle(self, troop: int) -> None:
        """Where a number is asked for, one pick too many puts the earliest back."""
        if troop in self.picked:
            self.picked.remove(troop)
        else:
            self.picked = [*self.picked, troop][-self.question.n :]

    def toggle_all(self) -> None:
        everyone = [troop.id for troop in self.candidates]
        self.picked = [] if len(self.picked) == len(everyone) else everyone

    def _troops_of(self, seat: int) -> int:
        return len(self.view.societies[seat].field)
