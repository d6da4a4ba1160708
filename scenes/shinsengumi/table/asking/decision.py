"""A person's answer to the present question, while it is being put together."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.shinsengumi.analysis import head_count
from game.shinsengumi.analysis.forecast import Pledges, forecast, natural_pick
from game.shinsengumi.analysis.head_count import rivals_of
from game.shinsengumi.analysis.line_up import field_power
from game.shinsengumi.analysis.muster import best_first, fewest
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Held, Piece, Question, View


class Deeds(NamedTuple):
    """What a decision can ask of the table."""

    play: Callable[[str], None]
    peek: Callable[[], None]
    fight_to_the_end: Callable[[str], None]  # starting with this move
    block: Callable[[Pledges], None]  # record the people's answers, in turn order


def deciders(question: Question) -> tuple[int, ...]:
    """The people of one side share the prompt to retreat."""
    return question.seats if question.kind == "retreat" else (question.seat,)


def yet_to_answer(view: View) -> list[int]:
    """Return those who may still block, in turn order."""
    if not view.question or view.question.kind != "block":
        return []
    order = rivals_of(view, view.turn)
    return order[order.index(view.question.seat) :]


class WorstCase(NamedTuple):
    """An operation against any one rival's whole field."""

    needed: int | None  # the fewest troops that beat each rival alone, if any number does
    against: list[int]  # the rival who holds out longest, unless nobody can block


def worst_case(view: View, plot: int) -> WorstCase:
    """Power alone would mislead: a first strike or a stun can matter more."""
    assert view.question
    troops = best_first(view.question.troops, "operating")
    rivals = rivals_of(view, view.question.seat)
    rivals.sort(key=lambda one: -field_power(view, one, "blocking"))
    for n in range(len(troops) + 1):
        move = legal.write("operate", plot, *troops[:n])
        ends = ((one, forecast(view, move, [one])) for one in rivals)
        stopper = next((one for one, end in ends if not end or end.winner), None)
        if stopper is None:
            return WorstCase(n, rivals[:1])
        rivals = [stopper, *(one for one in rivals if one != stopper)]
    return WorstCase(None, rivals[:1])


class Decision:
    """It knows only the screen's own view, so nothing that it offers can betray a secret."""

    def __init__(
        self,
        view: View,
        question: Question,
        deeds: Deeds,
        pledges: Pledges,
        *,
        on_auto: bool = False,
    ) -> None:
        """`pledges` are the blockers' ticks from before a computer's answer."""
        self.asked_again = question.kind == "block" and question.seat in pledges
        self.on_auto = on_auto  # the rest of the combat has been left to the table
        self.view, self.question = view, question
        self.play, self.peek, self.fight_to_the_end, self._block = deeds
        self.barred: set[str] = set()  # the choices that the guided round keeps for later
        self.seat = question.seat  # whose troops and hand are on offer
        self.laid_out = question.seat  # whose cards free text may move, without any peek at them
        people = (seat for seat in yet_to_answer(view) if not view.seats[seat].level)
        self.pledges = {seat: list(pledges.get(seat, ())) for seat in people}
        self._picked: list[int] = []
        self._by_number = False
        self.cancel()

    def cancel(self) -> None:
        """`verb` is `raid`, `plot`, `operate` or `use`, once such an action has been begun.

        A `plot` is being chosen, or is yet to be turned up. Then troops are picked to `operate`.
        """
        question = self.question
        self.verb = ""
        self.card: Held | None = None  # the plot, treasure or troop
        self.against: list[int] = []  # who is raided or named, or those expected to block
        self._worst = WorstCase(None, [])  # for the plot that is lined up
        # The least sure of the plain picks is the first to make way for another.
        self._picked = natural_pick(self.view)[::-1] if "pick" in question.verbs else []
        if question.kind == "send":
            self._line_up(next(held for held in self.hand if held.id in question.plots))
        if question.kind == "target":
            self.against = [max(question.seats, key=self._threat)]

    # As it stands

    @property
    def progress(self) -> Hashable:
        """It changes whenever the answer does."""
        ticks = tuple(map(tuple, (self.against, self.picked, *self.pledges.values())))
        return self.verb, self.card and self.card.id, self.seat, ticks

    @property
    def picked(self) -> list[int]:
        return self.pledges.get(self.seat, self._picked)

    @property
    def hand(self) -> tuple[Held, ...]:
        return self.view.hand(self.seat)

    @property
    def has_backs(self) -> bool:
        """Some of the hand lies face down, and so can be peeked at."""
        return not all(held.card for held in self.hand)

    @property
    def rivals(self) -> list[int]:
        return rivals_of(self.view, self.question.seat)

    @property
    def choosable(self) -> Sequence[int]:
        """The seats whose plaques a click chooses."""
        if self.question.kind == "target":
            return self.question.seats
        return self.rivals if self.verb in ("raid", "operate") else ()

    @property
    def plots(self) -> list[Held]:
        return [held for held in self.hand if held.id in self.question.plots]

    @property
    def treasures(self) -> list[Held]:
        """Those that work now, and those that might, being hidden from this screen."""
        working = {piece.id for piece in legal.playable(self.view)}
        offered = (held for held in self.hand if held.id in self.question.treasures)
        return [held for held in offered if held.id in working or not held.card]

    @property
    def abilities(self) -> list[Held]:
        """The troops on the field that can be used as the action."""
        able = (troop for troop in self.question.troops if troop.id in self.question.abilities)
        return [Held(troop.id, troop.card.kind, troop.card, False) for troop in able]

    @property
    def candidates(self) -> tuple[Piece, ...]:
        """The troops that a click picks or puts back."""
        if self.pledges:
            return self.view.societies[self.seat].field
        idle = self.question.kind == "action" and self.verb != "operate"
        return () if idle else self.question.troops

    @property
    def senders(self) -> list[int]:
        """The seats that may say how many troops they send."""
        return [self.seat] if self.verb == "operate" and self.candidates else list(self.pledges)

    @property
    def supposes_the_worst(self) -> bool:
        """The one rival supposed to block is the one who would do best."""
        return self.verb == "operate" and self.against == self._worst.against

    @property
    def move(self) -> str:
        """The move that confirming would make. Until enough is picked, it is not a legal one."""
        return self.move_with([troop.id for troop in self.candidates if troop.id in self.picked])

    def move_with(self, troops: list[int]) -> str:
        kind = self.question.kind
        if self.verb == "raid" or kind == "target":
            return legal.write(self.verb or kind, *self.against)
        if self.card:
            verb = "reveal" if self.verb == "plot" else self.verb or "play"
            return legal.write(verb, self.card.id, *troops)
        if "fight" in self.question.verbs:
            return "fight"
        return legal.write("block" if kind == "block" else "pick", *troops)

    def counted(self, seat: int, n: int) -> list[int]:
        """Return the troops that a sender's number stands for, as all else stands."""
        if self.card:
            return head_count.operators(self.view, self.card.id, n, self.against)
        return head_count.blockers(self.view, seat, n, self.pledges)

    def sent_by(self, seat: int) -> list[int]:
        return self.pledges.get(seat, self._picked)

    def needed_from(self, seat: int) -> int | None:
        """Return how few of a sender's troops would win, as all else stands."""
        if self.supposes_the_worst:
            return self._worst.needed
        field = self.view.societies[seat].field
        if self.card:
            return fewest(
                best_first(field, "operating"),
                0,
                lambda sent: forecast(self.view, self.move_with(list(sent)), self.against),
            )
        return fewest(
            best_first(field, "blocking"),
            1,
            lambda sent: forecast(self.view, pledges={**self.pledges, seat: sent}),
        )

    def offers(self, held: Held) -> bool:
        if held.id in self.question.plots:
            return "operate" not in self.barred
        if "use" in self.barred:
            return False
        return held.id in self.question.abilities or held in self.treasures

    def wants(self, held: Held) -> bool:
        """Tell whether a card on offer is what is being asked for. An action may be any."""
        if self.question.kind == "action":
            return not self.card and self.verb == ("plot" if held.kind == "plot" else "use")
        return not self.card

    def has_chosen(self, stack: Sequence[Held | Piece]) -> bool:
        return any(self.card and one.id == self.card.id for one in stack)

    # Changing it

    def commit(self) -> None:
        if self.pledges:
            self._block(self.pledges)
        else:
            self.play(self.move)

    def show(self, move: str) -> None:
        """Put a hint's picks in place of the plain ones."""
        verb, numbers = legal.parse(move)
        if verb == "pick":
            self._tick(numbers)

    def follow(self, move: str) -> None:
        """Make a hint's move. Among several blockers it only ticks, since they answer together."""
        if len(self.pledges) > 1:
            self._tick(legal.parse(move)[1])
        else:
            self.play(move)

    def let_it_pass(self) -> None:
        self._block(dict.fromkeys(self.pledges, ()))

    def take(self, held: Held) -> None:
        """Choose a card of the hand or a troop to use, or put it back."""
        if not held.card:
            self.peek()
            return
        again = held == self.card
        self.cancel()
        if again:
            return
        if held.kind == "plot" and not held.secret:  # there is nothing to turn up
            self._line_up(held)
        elif self.question.kind == "action":
            self.verb, self.card = "plot" if held.kind == "plot" else "use", held
        else:
            self.card = held

    def begin_raid(self) -> None:
        weakest = min(self.question.seats, key=lambda seat: field_power(self.view, seat, "raided"))
        self.verb, self.against = "raid", [weakest]

    def begin_operation(self) -> None:
        self._begin("plot", self.plots)

    def begin_use(self) -> None:
        self._begin("use", self.treasures + self.abilities)

    def choose(self, seat: int) -> None:
        """Name a rival. Of those who might block, any number can be named, but not none."""
        if self.verb != "operate":
            self.against = [seat]
        elif self.against != [seat]:
            self._suppose([one for one in self.rivals if (one in self.against) != (one == seat)])

    def toggle_everyone(self) -> None:
        everyone = self.against == self.rivals
        self._suppose(self._worst.against if everyone else self.rivals)

    def turn_to(self, seat: int) -> None:
        self.seat = seat

    def send(self, seat: int, n: int) -> None:
        self.seat = seat
        self._tick(self.counted(seat, n))
        self._by_number = True

    def pick_from(self, stack: Sequence[int]) -> None:
        """Pick one more of these like troops, or put them all back if no more can be picked.

        Where a number is asked for, one pick too many puts back the earliest of another stack.
        """
        others = [troop for troop in self.picked if troop not in stack]
        count, most = len(self.picked) - len(others) + 1, self.question.n
        if count > min(len(stack), most or len(stack)):
            self._tick(others)
        else:
            self._tick([*others, *stack[:count]][-most:])

    def _suppose(self, against: list[int]) -> None:
        """Troops that were picked one by one stay. A number is filled anew, for the new fight."""
        self.against = against
        if self._by_number:
            self.send(self.seat, len(self._picked))

    def _tick(self, troops: list[int]) -> None:
        self._by_number = False
        if not self.pledges:
            self._picked = troops
            return
        if troops and self.view.combat and not self.view.combat.sides[0].troops:
            self.pledges = {seat: [] for seat in self.pledges}  # one block is enough (rule 22)
        self.pledges = {**self.pledges, self.seat: troops}

    def _begin(self, verb: str, cards: list[Held]) -> None:
        """A secret card is never taken unasked, even if it is the only one."""
        self.verb = verb
        if not any(held.card for held in cards):
            self.peek()
        elif len({held.card and held.card.key for held in cards}) == 1 and (
            known := [held for held in cards if not held.secret]
        ):
            self.take(known[0])

    def _line_up(self, plot: Held) -> None:
        self.verb, self.card = "operate", plot
        self._worst = worst_case(self.view, plot.id)
        needed, self.against = self._worst
        self.send(self.seat, needed or 0)  # troops that cannot win would only be thrown away

    def _threat(self, seat: int) -> tuple[int, int]:
        society = self.view.societies[seat]
        return society.points, len(society.field)
