"""A person's answer to the present question, while it is being put together."""

from collections.abc import Callable, Hashable, Sequence

from game.shinsengumi.analysis.forecast import natural_pick
from game.shinsengumi.analysis.line_up import field_power
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Held, Piece, Question, View, around


def deciders(question: Question) -> tuple[int, ...]:
    """The people of one side share the prompt to retreat."""
    return question.seats if question.kind == "retreat" else (question.seat,)


class Decision:
    """It knows only the screen's own view, so nothing that it offers can betray a secret."""

    def __init__(
        self,
        view: View,
        question: Question,
        play: Callable[[str], None],
        peek: Callable[[], None],
        fight_to_the_end: Callable[[str], None],
    ) -> None:
        self.view, self.question = view, question
        self.play = play
        self.peek = peek  # draws the folding screen
        self.fight_to_the_end = fight_to_the_end  # starting with this move
        self.barred: set[str] = set()  # the choices that the guided round keeps for later
        self.switching = False  # the troops' switches are on show
        self.cancel()

    def cancel(self) -> None:
        question = self.question
        self.verb = ""  # `raid`, `operate` or `use`, once such an action has been begun
        self.card: Held | None = None  # the plot, treasure or troop
        self.against: list[int] = []  # who is raided or named, or those expected to block
        self.picked = natural_pick(self.view) if "pick" in question.verbs else []
        if question.kind == "send":
            self.card = next(held for held in self.hand if held.id in question.plots)
            self.verb, self.against = "operate", self._strongest_blocker()
        if question.kind == "target":
            self.against = [max(question.seats, key=self._threat)]

    @property
    def progress(self) -> Hashable:
        """It changes whenever the answer does."""
        return self.move, tuple(self.against), self.switching

    @property
    def hand(self) -> tuple[Held, ...]:
        return self.view.hand(self.question.seat)

    @property
    def rivals(self) -> list[int]:
        """Those who have troops to fight with, in turn order."""
        societies = self.view.societies
        return [seat for seat in around(societies, self.question.seat)[1:] if societies[seat].field]

    @property
    def choosable(self) -> Sequence[int]:
        """The seats whose plaques a click chooses."""
        if self.question.kind == "target":
            return self.question.seats
        return self.rivals if self.verb in ("raid", "operate") else ()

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
        """The move that confirming would make. Until enough is picked, it is not a legal one."""
        return self.move_with([troop.id for troop in self.candidates if troop.id in self.picked])

    def move_with(self, troops: list[int]) -> str:
        kind = self.question.kind
        if self.verb == "raid" or kind == "target":
            return legal.write(self.verb or kind, *self.against)
        if self.card:
            return legal.write(self.verb or "play", self.card.id, *troops)
        if "fight" in self.question.verbs:
            return "fight"
        return legal.write("block" if kind == "block" else "pick", *troops)

    def commit(self) -> None:
        self.play(self.move)

    def offers(self, held: Held) -> bool:
        if held.id in self.question.plots:
            return "operate" not in self.barred
        if "use" in self.barred:
            return False
        return held.id in self.question.abilities or held in self.treasures

    def has_chosen(self, stack: Sequence[Held | Piece]) -> bool:
        return any(self.card and one.id == self.card.id for one in stack)

    def take(self, held: Held) -> None:
        """Choose a card of the hand or a troop to use, or put it back."""
        if held == self.card:
            self.cancel()
        elif held.kind == "plot":
            if self.verb != "operate":
                self.cancel()
                self.against = self._strongest_blocker()
            self.verb, self.card = "operate", held
        elif held.card:
            self.cancel()
            self.verb, self.card = "use" if self.question.kind == "action" else "", held
        else:
            self.peek()

    def begin_raid(self) -> None:
        weakest = min(self.question.seats, key=lambda seat: field_power(self.view, seat, "raided"))
        self.verb, self.against = "raid", [weakest]

    def begin_operation(self) -> None:
        plots = [held for held in reversed(self.hand) if held.id in self.question.plots]
        self.take(max(plots, key=lambda held: held.card.points if held.card else -1))

    def begin_treasure(self) -> None:
        self.take(min(self.treasures + self.abilities, key=lambda held: not held.card))

    def choose(self, seat: int) -> None:
        """Name a rival. Of those who might block, any number can be named, but not none."""
        if self.verb != "operate":
            self.against = [seat]
        elif self.against != [seat]:
            self.against = [one for one in self.rivals if (one in self.against) != (one == seat)]

    def toggle_everyone(self) -> None:
        self.against = self._strongest_blocker() if self.against == self.rivals else self.rivals

    def pick_from(self, stack: Sequence[int]) -> None:
        """Pick one more of these like troops, or put them all back if no more can be picked.

        Where a number is asked for, one pick too many puts back the earliest of another stack.
        """
        others = [troop for troop in self.picked if troop not in stack]
        count, most = len(self.picked) - len(others) + 1, self.question.n
        if count > min(len(stack), most or len(stack)):
            self.picked = others
        else:
            self.picked = [*others, *stack[:count]][-most:]

    def toggle_all(self) -> None:
        everyone = [troop.id for troop in self.candidates]
        self.picked = [] if len(self.picked) == len(everyone) else everyone

    def _strongest_blocker(self) -> list[int]:
        return sorted(self.rivals, key=lambda seat: -field_power(self.view, seat, "blocking"))[:1]

    def _threat(self, seat: int) -> tuple[int, int]:
        society = self.view.societies[seat]
        return society.points, len(society.field)
