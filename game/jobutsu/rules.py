"""The rules: `start` a game, `apply` a move, take the player's `view`."""

from dataclasses import fields

from game.jobutsu.cards import ORDER
from game.jobutsu.legal import candidates, legal_moves, parse, refusal
from game.jobutsu.state import (
    ZONES,
    CrossingDue,
    Event,
    Fired,
    Moved,
    Pile,
    Position,
    Question,
    Shuffled,
    State,
    Status,
    TurnBegan,
    View,
    Zone,
)
from game.jobutsu.variant import ORDINARY, Variant
from game.reason import IllegalMoveError
from game.shuffle import Dice

__all__ = ["apply", "decider", "legal_moves", "outcome", "refusal", "start", "view"]

_FACE_UP = [field.name for field in fields(Position)]


def start(deal: int = 1, variant: Variant = ORDINARY, shuffles: tuple[Pile, ...] = ()) -> State:
    """Shuffle and draw the first hand. `shuffles` are obeyed while they hold the right cards."""
    step = _Step(State(deal=deal, variant=variant, discard=variant.deck, shuffles=shuffles))
    step.merit, step.rights, step.coins = variant.income, variant.rights, variant.coins
    step.shuffle()
    step.draw(variant.hand + variant.extra)
    return step.result()


def decider(position: Position) -> int | None:
    """Return the seat that must decide now: the only one, until the game is over."""
    return 0 if position.status == "playing" else None


def outcome(position: Position) -> Status | None:
    return None if position.status == "playing" else position.status


def view(state: State) -> View:
    return View(
        **{name: getattr(state, name) for name in _FACE_UP},
        known=state.deck[: state.put_back],
        unseen=tuple(sorted(state.deck[state.put_back :], key=ORDER.__getitem__)),
    )


def apply(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """Return the position after `move`, and what happened on the way."""
    if reason := refusal(state, move):
        raise IllegalMoveError(reason)
    verb, card = parse(move)
    step = _Step(state)
    if verb == "use":
        step.use(card)
    elif verb == "trash":
        step.rights -= 1
        step.merit -= state.variant.cards[card].cost
        step.trash(card)
    elif verb == "end":
        step.end_turn()
    elif verb == "pick" and state.question:
        step.answer(state.question, card)
    return step.result(), tuple(step.events)


class _Step:
    """A position while one move changes it."""

    def __init__(self, state: State) -> None:
        self.deal, self.variant, self.shuffles = state.deal, state.variant, state.shuffles
        self.turn, self.merit, self.rights = state.turn, state.merit, state.rights
        self.status, self.coins = state.status, state.coins
        self.put_back = state.put_back
        self.piles: dict[Zone, list[str]] = {zone: list(getattr(state, zone)) for zone in ZONES}
        self.question: Question | None = None
        self.events: list[Event] = []

    def result(self) -> State:
        piles = self.piles
        won = len(piles["higan"]) + len(piles["beyond"]) == len(self.variant.deck)
        return State(
            deal=self.deal,
            variant=self.variant,
            shuffles=self.shuffles,
            status="won" if won else self.status,
            turn=self.turn,
            merit=self.merit,
            rights=self.rights,
            coins=self.coins,
            put_back=self.put_back,
            question=self.question,
            deck=tuple(piles["deck"]),
            hand=tuple(piles["hand"]),
            used=tuple(piles["used"]),
            discard=tuple(piles["discard"]),
            higan=tuple(piles["higan"]),
            beyond=tuple(piles["beyond"]),
        )

    def move(self, card: str, source: Zone, target: Zone) -> None:
        self.piles[source].remove(card)
        pile = self.piles[target]
        pile.insert(0 if target == "deck" else len(pile), card)
        self.events.append(Moved(card, source, target))

    def use(self, card: str) -> None:
        self.move(card, "hand", "used")
        if card == "en":
            self.ask(Question("copy_action", card))
        else:
            self.fire(card)

    def trash(self, card: str) -> None:
        self.move(card, "hand", "higan")
        if card == "en":
            self.ask(Question("copy_reaction", card))
        elif self.variant.cards[card].kind == "reaction":
            self.fire(card)

    def fire(self, ability: str, *, copied: bool = False) -> None:
        self.events.append(Fired(ability, copied))
        self.merit += self.variant.cards[ability].merit
        if ability == "kizuki":
            self.rights += 1
        elif self.variant.cards[ability].reach:
            self.ask(Question("trash", ability))
        elif ability == "in":
            self.draw(self.variant.draws)
            self.ask(Question("put_back", ability, self.variant.puts_back))

    def ask(self, question: Question) -> None:
        hand, used = tuple(self.piles["hand"]), tuple(self.piles["used"])
        answers = candidates(question, hand, used, self.variant)
        if self.status == "playing" and question.left and answers:
            self.question = question

    def answer(self, question: Question, card: str) -> None:
        if question.kind == "trash":
            self.trash(card)
        elif question.kind == "put_back":
            self.move(card, "hand", "deck")
            self.put_back += 1
            self.ask(Question("put_back", question.ability, question.left - 1))
        else:
            self.fire(card, copied=True)

    def end_turn(self) -> None:
        for zone in ("used", "hand"):
            for card in tuple(self.piles[zone]):
                self.move(card, zone, "discard")
        self.turn, self.merit, self.rights = self.turn + 1, self.variant.income, self.variant.rights
        self.events.append(TurnBegan(self.turn))
        self.draw(self.variant.hand)

    def draw(self, count: int) -> None:
        for _ in range(count):
            if not self.piles["deck"] and not (self.piles["discard"] and self.cross()):
                return
            self.move(self.piles["deck"][0], "deck", "hand")
            self.put_back = max(0, self.put_back - 1)

    def cross(self) -> bool:
        """Cross the Sanzu river, or lose for want of the toll."""
        cards = max(0, self.variant.toll - self.coins)
        paid = len(self.piles["higan"]) >= cards
        self.events.append(CrossingDue(paid))
        if paid:
            self.coins -= self.variant.toll - cards
            for card in self.piles["higan"][:cards]:
                self.move(card, "higan", "beyond")
            self.merit += self.variant.river_merit
            self.rights += self.variant.river_rights
            self.shuffle()
        else:
            self.status = "lost"
        return paid

    def shuffle(self) -> None:
        number = (len(self.piles["beyond"]) + self.variant.coins - self.coins) // self.variant.toll
        cards = sorted(self.piles["discard"])
        if number >= len(self.shuffles) or sorted(self.shuffles[number]) != cards:
            deck = Dice(self.deal, number, *(ORDER[card] for card in cards)).shuffled(cards)
            self.shuffles = (*self.shuffles[:number], tuple(deck))
        self.piles["deck"], self.piles["discard"] = list(self.shuffles[number]), []
        self.events.append(Shuffled())
