"""The prompt, the buttons, the senders' panels and the offers in a peek."""

from copy import copy
from itertools import combinations

from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules import events as happened
from scenes.shinsengumi.table.asking.auto_answers import AutoAnswers
from tests.scenes.shinsengumi.table.truth.evidence import Checks, PlayedOn, ids, of, whole_fields

CHECKS = check = Checks()  # each is given a `Moment`, what it is about, and the end of its key
_PICKS = {  # where the picked cards go from, and to
    "blast": ("combat", "discard"),
    "losses": ("combat", "discard"),
    "slip_home": ("combat", "field"),
    "rally": ("discard", "field"),
    "revive": ("discard", "field"),
    "poach": ("field", "field"),
    "arrest": ("field", "discard"),
    "recover": ("discard", "hand"),
}


def _can(state, verb):
    """Tell whether the real position has a legal move with this verb."""
    tried = {"draw": [()], "raid": [(seat,) for seat in range(len(state.seats))]}.get(verb)
    seat = state.question.seat
    own = (*state.secrets[seat], *state.societies[seat].hand, *state.societies[seat].field)
    tried = tried or [(piece.id,) for piece in own]
    return any(not engine.refusal(state, legal.write(verb, *numbers)) for numbers in tried)


# The prompt


@check("table.ask.action", "table.ask.first_action")
def _(now, _about, key, **_unused):
    first = now.state.turn_number <= len(now.state.seats) and now.state.secrets[now.seat]
    return now.kind == "action" and (key == "action" or first)


@check("table.ask.plot", "table.ask.use_what")
def _(now, _about, key):
    return _can(now.state, "operate" if key == "plot" else "use") or now.hides_a_treasure


@check("table.ask.raid", "table.ask.raid_whom")
def _(now, _about, key):
    played, societies = now.confirmed, now.state.societies
    target, end = played.first(happened.Raided).target, played.first(happened.Decided).combat
    fields = {*ids(societies[now.seat].field), *ids(societies[target].field)}
    survivors = {troop.piece.id for side in end.sides for troop in side.troops}
    rivals = sum(bool(one.field) for one in societies) - 1
    return (
        played.moved("field", "combat") == fields
        and played.moved("combat", "field") == survivors
        and (rivals > 1) == (key == "raid_whom")
    )


@check("table.ask.reveal")
def _(now, _about, _key, outlook):
    now.hold(CHECKS, outlook, now.decision.card.id)
    return _is_final(now.state, now.decision.move)


def _is_final(state, move):
    after, events = engine.apply(state, move)
    verbs = {one.split()[0] for one in legal.legal_moves(after)}
    return of(happened.Revealed, events) and verbs == {"operate"}


@check("table.ask.send", "table.ask.send_nobody")
def _(now, _about, key):
    blocked = PlayedOn(now.state, now.decision.move, blocks=whole_fields(now.state, now.rivals))
    sent = set(ids(blocked.first(happened.Operated).troops))
    gone = all(sent <= one.moved("combat", "discard") for one in (now.confirmed, blocked))
    return gone and bool(now.ledger.troops(now.seat)) == (key == "send")


@check("table.ask.use", "table.ask.use_to_win")
def _(now, _about, key, card):
    used = now.confirmed.first(happened.Used).piece.card
    return used.name == card and now.wins(now.decision.move) == (key == "use_to_win")


@check("table.ask.again")
def _(now, about, _key, name, question):
    """A computer has blocked since this person's answer was given."""
    now.hold(CHECKS, question, about)
    seat, then = now.names.index(name), now.since
    lately = seat in now.ledger.blockers and seat not in then.ledger.blockers
    return lately and now.state.seats[seat].level and now.seat in then.people_to_answer


@check("table.ask.on_auto")
def _(now, about, _key, question):
    now.hold(CHECKS, question, about)
    return now.seat == now.since.seat and now.kind in ("opening", "trick")


@check("table.ask.block", "table.ask.block_to_win")
def _(now, _about, key, name, n):
    """If nobody has blocked yet, it is what letting it pass does."""
    actor, pot = now.state.turn, sum(card.points for card in now.ledger.cards(None, "pot"))
    effects = now.state.combat.sides[0].plot.card.effects
    won = [one for one in effects if one.when == "won" and one.condition in (None, "operating")]
    bonus = sum(one.n for one in won if one.do == "score")
    wins = now.ledger.points(actor) + pot + bonus >= now.state.goal
    if now.plainly.winner == 0:
        scored = now.plainly.first(happened.Scored)
        assert (scored.seat, scored.points) == (actor, n)
        assert not wins or now.plainly.state.winner == actor
    return (name, n, wins) == (now.names[actor], pot, key == "block_to_win")


@check("table.ask.together")
def _(now, about, _key, question):
    now.hold(CHECKS, question, about)
    return len(now.people_to_answer) > 1


@check("table.ask.named")
def _(now, about, _key, name, question):
    now.hold(CHECKS, question, about)
    return [name] == [now.names[seat] for seat in now.deciders]


@check("table.ask.opening", "table.ask.trick", "table.ask.switch")
def _(now, _about, key, **_unused):
    fight, armed = now.state.combat, _can(now.state, "play")
    if key == "switch":
        switchable = [one for one in now.state.question.switches if one in now.ledger.places]
        return fight.striker is None and switchable and not armed
    timely = (
        fight.sides[fight.side_of(now.seat)].struck if key == "trick" else fight.striker is None
    )
    return timely and (armed or now.hides_a_treasure)


@check("table.ask.retreat", "table.choice.retreat")
def _(now, _about, _key, **_unused):
    side = now.state.combat.side_of(now.seat)
    return all(PlayedOn(now.state, f"retreat {seat}").winner != side for seat in now.deciders)


@check("table.ask.rally_more")
def _(now, about, _key, n):
    leader = now.state.cards_of(now.seat).leader
    back = now.state.societies[now.seat].field[-1].card.id == leader
    return back and CHECKS["table.ask.rally"](now, about, "rally", n, "")


@check("table.ask.target")
def _(now, _about, _key, **_unused):
    return now.confirmed.first(happened.Targeted).target != now.seat


@check(*(f"table.ask.{kind}" for kind in (*_PICKS, "stun")))
def _(now, _about, key, n, name):
    played, offered = now.plainly, set(ids(now.state.question.troops))
    fate = played.first(happened.Befell)
    picked, places = set(ids(fate.pieces)), [now.ledger.places[one] for one in offered]
    if key == "stun":
        fight = (played.first(happened.Struck) or played.first(happened.Decided)).combat
        standing = {troop.piece.id for side in fight.sides for troop in side.standing}
        return len(picked) == n and fate.fate == "stun" and not picked & standing
    if key == "slip_home":
        assert offered - picked <= {one.id for e in played.befell("caught") for one in e.pieces}
    if key in ("poach", "arrest"):
        owners = {(now.names[seat], card.kind) for _, seat, card in places}
        assert owners == {(name if key == "poach" else now.names[now.seat], "shishi")}
    if key == "rally":
        assert now.ledger.troops(now.seat) + n <= now.state.cards_of(now.seat).rally_below
    return len(picked) == n and picked <= played.moved(*_PICKS[key]) and fate.fate == key


@check("table.ask.fine", "table.ask.fine_to")
def _(now, _about, key, n, troops, name):
    _, events = engine.apply(now.state, "pay")
    changes = [(now.names[e.seat], e.points) for e in of(happened.Gained, events)]
    owed = [(now.names[now.seat], -n), *[(name, n)] * (key == "fine_to")]
    arrest = PlayedOn(now.state, "decline").befell("arrest")[0]
    return changes[: len(owed)] == owed and (arrest.seat, len(arrest.pieces)) == (now.seat, troops)


# The buttons. Each is about the `Pressed` that comes of pressing it.


@check("table.choice.draw")
def _(now, pressed, _key):
    return not pressed or pressed.first(happened.Drew).piece.card == now.state.decks[now.seat][-1]


@check("table.detail.deck", "table.detail.rally")
def _(now, pressed, key, n):
    """A rally that may come does, unless the card that is drawn does more than join the field."""
    if key == "rally":
        assert pressed and (pressed.befell("rally") or pressed.first(happened.Fired))
    return n == now.ledger.decks[now.seat]


@check("table.choice.pass", "table.detail.pass")
def _(now, _pressed, _key):
    public = [verb for verb in ("draw", "raid", "operate") if _can(now.state, verb)]
    return not public and (now.hides_a_treasure or not _can(now.state, "use"))


@check(*(f"table.{part}.{verb}" for part in ("choice", "detail") for verb in ("raid", "operate")))
def _(now, pressed, key):
    begun = ("raid",) if key == "raid" else ("plot", "operate")
    return not pressed or (_can(now.state, key) and pressed.begun in begun)


@check("table.choice.use", "table.detail.use")
def _(now, pressed, _key):
    return not pressed or (
        pressed.begun == "use" and (_can(now.state, "use") or now.hides_a_treasure)
    )


@check("table.choice.cancel", "table.detail.cancel")
def _(_now, pressed, _key):
    return not (pressed.moves or pressed.begun or pressed.decision.card)


@check("table.choice.pay", "table.detail.pay", "table.choice.refuse", "table.detail.refuse")
def _(_now, pressed, key):
    first = pressed.first(happened.Gained | happened.Befell)
    return getattr(first, "fate", "paid") == ("paid" if key == "pay" else "arrest")


@check(
    *(
        f"table.{part}.{name}"
        for part in ("choice", "detail")
        for name in ("decline", "nobody", "nobody_else", "we_pass")
    )
)
def _(now, pressed, key):
    """The computers block wherever they can, so only what people decide can be promised."""
    asked, people = now.plainly.blockers_asked, now.people_to_answer
    blockers = {event.seat for event in of(happened.Blocked, pressed.against_computers.events)}
    return (
        not blockers.intersection(people)
        and {
            "decline": len(people) == 1,
            "nobody": not (blockers or now.ledger.blockers),
            "nobody_else": now.ledger.blockers and not blockers,
            "we_pass": len(asked) > len(people) > 1,
        }[key]
    )


@check("table.choice.fight", "table.detail.fight", "table.choice.bare", "table.detail.bare")
def _(now, pressed, key):
    unarmed = now.seat not in {e.seat for e in of(happened.Opened, pressed.events) if e.treasure}
    goes_on = pressed.first(happened.Struck) or key == "bare"
    return pressed.moves == ["fight"] and unarmed and goes_on


@check("table.detail.retreat", "table.detail.retreat_spent")
def _(now, pressed, key):
    fight = now.state.combat
    survivors = {troop.piece.id for troop in fight.sides[fight.side_of(now.seat)].troops}
    return survivors <= pressed.moved("combat", "field" if key == "retreat" else "discard")


@check("table.choice.to_the_end", "table.detail.to_the_end")
def _(_now, pressed, _key):
    return not pressed or (pressed.to_the_end and not pressed.first(happened.Retreated))


def hold_auto_fight(now, move):
    """Until the combat ends or turns, that person is asked about treasure and nothing else."""
    auto = AutoAnswers()
    auto.fight_to_the_end(now.decision.view, move)
    for later in now.asked_later(auto, [move]):
        if auto.turned:
            return
        if later.seat == now.seat:
            assert later.claims.prompt.key.endswith("ask.on_auto"), "false: auto-fight"


def hold_pledges(now, moves):
    """Whoever has answered is told why, on being asked again."""
    auto = AutoAnswers()
    auto.pledge(now.decision.view, now.decision.pledges)
    later = next(now.asked_later(auto, moves), None)
    if later and later.kind == "block":
        assert later.claims.prompt.key.endswith("ask.again"), "false: a question that comes again"


@check(*(f"table.{p}.{n}" for p in ("choice", "detail") for n in ("all_block", "one_blocks")))
def _(now, pressed, key):
    against = pressed.decision.against
    return sorted(against) == now.rivals if key == "all_block" else len(against) == 1


@check(*(f"table.commit.{verb}" for verb in ("operate", "raid", "use", "play", "block", "pick")))
@check("table.commit.target", "table.commit.reveal")
def _(_now, pressed, key):
    if key == "block" and pressed:
        return pressed.first(happened.Blocked)
    return not pressed or [move.split()[0] for move in pressed.moves] == [key]


@check("table.detail.final")
def _(now, pressed, _key):
    return _is_final(now.state, *pressed.moves)


@check("table.detail.spent")
def _(now, pressed, _key):
    gone = {e.piece.id for e in of(happened.Moved, pressed.events) if e.target.zone == "discard"}
    chosen, known = now.decision.card, now.state.societies[now.seat].hand
    twins = [one.id for one in known if one.card.key == chosen.card.key]  # they go first (rule 5)
    played = twins[0] if twins and chosen.id not in twins else chosen.id
    return played in gone and not (now.kind == "action" and now.wins(*pressed.moves))


@check("table.detail.wins")
def _(now, pressed, _key):
    return now.wins(*pressed.moves)


@check("table.detail.with_troops", "table.detail.no_troops")
def _(now, pressed, key, n):
    sent = of(happened.Operated | happened.Blocked, pressed.events) if pressed else []
    return n == sum(len(event.troops) for event in sent) and bool(n) == (key == "with_troops")


@check("table.detail.picked")
def _(now, pressed, _key, n, of):
    return of == len(now.plainly.first(happened.Befell).pieces) and (n == of) == bool(pressed)


# Why a button is dull


@check(*(f"game.refused.{verb}" for verb in ("draw", "raid", "operate", "use")))
def _(now, _pressed, key):
    return not _can(now.state, key)


@check("game.refused.no_field")
def _(now, _pressed, _key):
    return not now.ledger.troops(now.seat)


@check("game.refused.empty_block", "table.detail.how_many")
def _(now, _pressed, _key):
    return not any(sender.sent for sender in now.claims.senders)


@check("game.refused.count")
def _(now, _pressed, _key, n):
    return n == len(now.plainly.first(happened.Befell).pieces) != len(now.decision.picked)


# The senders. Each is about its seat.


@check("table.muster.title")
def _(now, seat, _key, name):
    return name == now.names[seat]


@check("table.muster.captain", "table.muster.joins", "table.muster.may_lead")
def _(now, seat, key):
    """Whether the computers between them block or not."""
    pressed = now.press("confirm")
    leads = {
        played.first(happened.Decided).combat.sides[1].seats.index(seat) == 0
        for played in (pressed, pressed.against_computers)
    }
    return leads == {"captain": {True}, "joins": {False}, "may_lead": {True, False}}[key]


@check("table.muster.needs", "table.muster.spare", "table.muster.too_few")
@check("table.muster.beats_any", "table.muster.beats_ticked", "table.muster.needs_help")
def _(now, seat, key, n=None):
    state, decision = now.state, now.decision
    if key in ("too_few", "needs_help") and state.question.kind == "block":
        order = [*range(state.turn + 1, len(state.seats)), *range(state.turn)]
        others = set(order[order.index(state.question.seat) :]) - {seat}
        kept = [len(state.societies[at].field) - len(decision.pledges.get(at, ())) for at in others]
        if any(kept) != (key == "needs_help"):
            return False
    if key != "beats_any" and n == _fewest(state, decision, seat, [decision.against]):
        return key != "needs" or decision.pledges
    singly = [[rival] for rival in now.rivals]
    return key in ("beats_any", "too_few") and n == _fewest(state, decision, seat, singly)


@check("fight.note.smaller")
def _(now, _about, _key, name, n):
    """Some part of that field stops the operation, which the block that is supposed would not."""
    state, move, rival = now.state, now.decision.move, now.names.index(name)
    field = ids(state.societies[rival].field)
    parts = (PlayedOn(state, move, blocks={rival: part}) for part in combinations(field, n))
    supposed = PlayedOn(state, move, blocks=whole_fields(state, now.decision.against))
    return n < len(field) and supposed.winner == 0 and any(one.winner for one in parts)


def _fewest(state, decision, seat, coalitions):
    """Click each number in turn, and fight it out. An operator must beat each of `coalitions`."""
    for n in range(len(state.societies[seat].field) + 1):
        tried = copy(decision)
        tried.send(seat, n)
        assert len(tried.picked) == n
        if tried.pledges:
            won = PlayedOn(state, blocks=tried.pledges).winner == 1
        else:
            blocks = (whole_fields(state, seats) for seats in coalitions)
            won = all(PlayedOn(state, tried.move, blocks=one).winner == 0 for one in blocks)
        if won:
            return n
    return None


# A peek. Each is about the id of a secret card.


@check("table.outlook.needs", "table.outlook.unopposed", "table.outlook.too_few")
def _(now, plot, key, n=None):
    """It is what comes of turning the plot up, against each rival's whole field, alone."""
    state = engine.apply(now.state, legal.write("reveal", plot))[0]
    decision = now.decision_at(state)
    unopposed = not PlayedOn(state, decision.move).blockers_asked
    singly = [[rival] for rival in now.rivals]
    return n == _fewest(state, decision, now.seat, singly) and unopposed == (key == "unopposed")


@check("table.outlook.wins", "table.outlook.loses")
def _(now, treasure, key, **_unused):
    end = PlayedOn(now.state, legal.write("play", treasure)).first(happened.Decided)
    return (end.winner == end.combat.side_of(now.seat)) == (key == "wins")


@check("table.peek.later.turn", "table.peek.later.combat", "table.peek.later.trick")
def _(now, secret, key):
    card = next(piece.card for piece in now.state.secrets[now.seat] if piece.id == secret)
    moves = (legal.write(verb, secret) for verb in ("reveal", "use", "play"))
    fighting = [one for one in card.effects if one.when == "combat" and card.kind == "treasure"]
    when = "combat" if any(one.condition != "struck" for one in fighting) else "trick"
    return all(engine.refusal(now.state, m) for m in moves) and key == (
        when if fighting else "turn"
    )


@check("table.detail.bare_to_the_end")
def _(now, pressed, _key):
    return now.kind in ("opening", "trick") and pressed.to_the_end and pressed.moves == ["fight"]
