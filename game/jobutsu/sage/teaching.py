"""Put the next step into words: what to do, and the one fact of the position that matters most."""

from dataclasses import dataclass, fields
from itertools import pairwise, takewhile

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, HAND_SIZE, IN_DRAWS, Card
from game.jobutsu.legal import parse
from game.jobutsu.sage.advice import Advice
from game.jobutsu.state import Moved, Pile, Position, State, View
from game.reason import Reason, Text

_REACH = max(card.reach for card in CARDS.values())  # dearer cards go only by paying
_SOON = 2  # turns; an earlier warning of the toll would crowd out other lessons


def explain(view: View, advice: Advice) -> Reason:
    """Return a sentence or two on `advice.moves[0]`, or on why there is no hope."""
    if advice.doom:
        return advice.doom
    if not advice.moves:
        return Reason("sage.step.won")
    plan = _Plan.of(view, advice.moves)
    if not plan.left:
        return Reason("sage.step.last", card=plan.trashed[0].name)
    step, why = _step(plan)
    return Reason("sage.step.with_why", step=step, why=why) if why else step


@dataclass(frozen=True, slots=True)
class _Plan:
    """What a line does before its draw."""

    view: View
    moves: tuple[str, ...]
    trashed: list[Card]
    put_back: list[Card]
    needs_merit: bool  # whether the merit already gained falls short
    left: list[Card]  # every card still to be trashed afterwards, the dearest first

    @classmethod
    def of(cls, view: View, moves: tuple[str, ...]) -> "_Plan":
        face_up = {field.name: getattr(view, field.name) for field in fields(Position)}
        past: tuple[Pile, ...] = ((),) * (view.crossings + 1)
        state = State(**face_up, deck=view.known + view.unseen, shuffles=past)
        moved: list[Moved] = []
        gathered, needs_merit = 0, False
        for move in moves:
            state, events = rules.apply(state, move)
            verb, card = parse(move)
            if verb == "use":
                gathered += CARDS[card].merit
            elif verb == "trash":
                forgiven = CARDS[card].merit if CARDS[card].kind == "reaction" else 0
                needs_merit |= state.merit - forgiven < gathered
            moved += [event for event in events if isinstance(event, Moved)]
        left = [CARDS[card] for card in state.deck + state.hand + state.used + state.discard]
        return cls(
            view,
            moves,
            [CARDS[event.card] for event in moved if event.target == "higan"],
            [CARDS[e.card] for e in moved if (e.source, e.target) == ("hand", "deck")],
            needs_merit,
            sorted(left, key=lambda card: (-card.cost, card.id)),
        )

    @property
    def paid(self) -> list[Card]:
        """The cards trashed by right, and so with merit."""
        return [CARDS[card] for verb, card in map(parse, self.moves) if verb == "trash"]

    @property
    def kept(self) -> list[Card]:
        """The hand without the cards that the line trashes."""
        cards = [CARDS[card] for card in self.view.hand]
        for card in self.trashed:
            if card in cards:
                cards.remove(card)
        return cards

    @property
    def turns_to_river(self) -> int:
        """How many more hands the deck can deal in full."""
        return (self.view.deck_size + len(self.put_back)) // HAND_SIZE

    def picked_next(self) -> Card | None:
        verb, card = parse(self.moves[1]) if len(self.moves) > 1 else ("", "")
        return CARDS[card] if verb == "pick" else None


_Lesson = tuple[Reason, Reason | None]  # the step, and why


def _names(cards: list[Card]) -> list[Text]:
    return [card.name for card in cards]


def _step(plan: _Plan) -> _Lesson:
    verb, name = parse(plan.moves[0])
    kind = plan.view.question.kind if plan.view.question else None
    if verb == "end":
        return Reason("sage.step.end"), _why_end(plan)
    if verb == "done":
        if kind != "put_back":
            return Reason("sage.step.no_copy"), _keeping(plan)
        if plan.trashed:
            return Reason("sage.step.keep_to_trash", cards=_names(plan.trashed)), _keeping(plan)
        return Reason("sage.step.keep_hand"), _toll(plan) or Reason("sage.why.fresh_cards")
    card = CARDS[name]
    if verb == "use":
        return _use(plan, card)
    if kind == "put_back":
        return Reason("sage.step.put_back", card=card.name), _why_put_back(plan, card)
    if kind in ("copy_action", "copy_reaction"):
        return Reason("sage.step.copy", card=card.name), _effect(plan, card)
    reaction = _effect(plan, card) if card.kind == "reaction" or card.id == "en" else None
    return Reason("sage.step.trash", card=card.name), reaction or _why_trash(plan, card)


def _use(plan: _Plan, card: Card) -> _Lesson:
    if card.kind == "merit" and plan.needs_merit:
        target = max(plan.paid, key=lambda each: each.cost)
        step = Reason("sage.step.pay", card=card.name, target=target.name, cost=target.cost)
        keeping = _keeping(plan) if target.cost <= _REACH else None
        return step, _chain(plan, target) or keeping or _why_trash(plan, target)
    effect = _effect(plan, card)
    if not effect and plan.trashed:
        effect = Reason("sage.why.out_of_reach")
    return Reason("sage.step.use", card=card.name), effect or _keeping(plan)


def _chain(plan: _Plan, target: Card) -> Reason | None:
    """Name the cards that go for nothing when `target` is paid for."""
    later = map(parse, plan.moves[plan.moves.index(f"trash {target.id}") + 1 :])
    picks = [CARDS[card] for _, card in takewhile(lambda move: move[0] == "pick", later)]
    # The pick after a 縁 names what it copies, and trashes nothing.
    taken = [card for before, card in pairwise([target, *picks]) if before.id != "en"]
    return Reason("sage.why.chain", cards=_names(taken)) if taken else None


def _effect(plan: _Plan, card: Card) -> Reason | None:
    """Say what the line gains from this card's ability, if anything."""
    picked, later = plan.picked_next(), plan.paid[plan.moves[0].startswith("trash") :]
    if card.id == "in":
        return _why_draw(plan)
    if card.id == "kizuki" and len(plan.paid) > plan.view.rights:
        return Reason("sage.why.more_rights", cards=_names(plan.paid), n=len(plan.paid))
    if card.id == "yurushi" and any(target.cost for target in later):
        target = max(later, key=lambda each: each.cost)
        return Reason("sage.why.forgiven", merit=card.merit, target=target.name)
    if card.reach and picked:
        return Reason("sage.why.takes", target=picked.name)
    if card.id == "en" and picked:
        return Reason("sage.why.copies", target=picked.name)
    return None


def _why_draw(plan: _Plan) -> Reason:
    view = plan.view
    if view.deck_size < IN_DRAWS and view.discard:
        return Reason("sage.why.draw_crosses", toll=view.toll)
    if not view.deck_size:
        return Reason("sage.why.draw_nothing")
    hand = [CARDS[card] for card in view.hand]
    merit = view.merit + sum(card.merit for card in hand if card.kind == "merit")
    dearest = max(hand, key=lambda card: card.cost, default=None)
    more_merit = any(CARDS[card].merit for card in view.known + view.unseen)
    if dearest and dearest.cost > max(merit, _REACH - 1) and more_merit:
        return Reason("sage.why.draw_merit", target=dearest.name, n=dearest.cost - merit)
    return Reason("sage.why.draw_first")


def _why_trash(plan: _Plan, card: Card) -> Reason:
    if card.cost > _REACH:
        return Reason("sage.why.dear", card=card.name)
    if reason := _toll(plan) or _keeping(plan):
        return reason
    if card.kind == "desire":
        return Reason("sage.why.desire", card=card.name)
    merit = sum(each.merit for each in plan.left if each.kind == "merit")
    dearest = plan.left[0]
    if card.kind == "merit" and merit - dearest.merit >= dearest.cost > 0:
        return Reason("sage.why.merit_to_spare", merit=merit, target=dearest.name)
    if not card.cost and (free := sum(not each.cost for each in plan.left)):
        return Reason("sage.why.free_to_spare", n=free)
    return Reason("sage.why.least_missed", card=card.name)


def _why_put_back(plan: _Plan, card: Card) -> Reason:
    on_top = [CARDS[name] for name in plan.view.known] + plan.put_back
    if plan.moves[-1] != "end":
        return Reason("sage.why.drawn_again")
    dearest = max(on_top, key=lambda each: (each.cost * (each.kind != "merit"), each.id))
    payers = [each for each in on_top if each.kind == "merit"]
    if dearest.kind == "desire" and payers and (card is dearest or card in payers):
        return Reason("sage.why.meet", cards=_names(payers), target=dearest.name)
    if plan.view.deck_size < HAND_SIZE and plan.turns_to_river:
        return Reason("sage.why.delay_river")
    if card.kind == "merit":
        waiting = [CARDS[name] for name in plan.view.unseen if CARDS[name].cost >= _REACH]
        if waiting:
            target = max(waiting, key=lambda each: each.cost)
            return Reason("sage.why.saved_for", target=target.name, cost=target.cost)
        return Reason("sage.why.merit_next_turn", merit=card.merit)
    return Reason("sage.why.works_next_turn" if card.usable else "sage.why.trash_next_turn")


def _why_end(plan: _Plan) -> Reason:
    view = plan.view
    if reason := _keeping(plan):
        return reason
    if plan.turns_to_river == 0:
        key = "sage.why.crossing" if len(view.higan) >= view.toll else "sage.why.toll_now"
        return Reason(key, toll=view.toll, higan=len(view.higan))
    if reason := _toll(plan):
        return reason
    return Reason("sage.why.nothing_worth" if view.rights and view.hand else "sage.why.turn_done")


def _toll(plan: _Plan) -> Reason | None:
    """Warn of a crossing that is near, while the far shore cannot pay for it."""
    view, turns = plan.view, plan.turns_to_river
    if len(view.higan) >= view.toll or turns > _SOON:
        return None
    key = "sage.why.toll_soon" if turns else "sage.why.toll_now"
    return Reason(key, n=turns, toll=view.toll, higan=len(view.higan))


def _keeping(plan: _Plan) -> Reason | None:
    """Name a card that the line leaves alone because it will be needed."""
    kept, view = plan.kept, plan.view
    free = [card for card in plan.left if not card.cost]
    if len(free) == 1 and (free[0] in kept or free[0].id in view.used):
        return Reason("sage.why.keep_for_last", card=free[0].name)
    dearest = plan.left[0]
    funds = view.merit + sum(CARDS[name].merit for name in view.hand if CARDS[name].usable)
    # Only a card that this hand could have paid for is being spared.
    spared = [
        card
        for card in kept
        if card.kind == "merit" and card is not dearest and 0 < card.cost <= funds - card.merit
    ]
    if dearest.cost >= _REACH and spared and view.rights:
        card = max(spared, key=lambda each: each.merit)
        return Reason(
            "sage.why.keep_to_pay", card=card.name, target=dearest.name, cost=dearest.cost
        )
    return None
