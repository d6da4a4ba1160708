"""Every number and sentence of a line-up and of a fight, held against what the rules then do."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from assets.wording.words import word
from game.shinsengumi import bots
from game.shinsengumi.analysis.forecast import natural_pick
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.events import Befell, Decided, Fired, Scored, Struck, Won
from game.shinsengumi.rules.setup import Setup, host
from game.shinsengumi.rules.state import around
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.fight.line_up import line_up
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import NAMES, Game, company, ronin
from tests.game.shinsengumi.positions import seat as dealt
from tests.scenes.shinsengumi.table.fight.asking import name_of, number, shown_for

_MOST_MOVES = 250


def game(seed):
    """Societies, Classic and generated sets in turn, at two to six seats."""
    seats, options = company(2 + seed % 5), {}
    if seed % 4 == 3:
        options = {"cards": generated.card_set(seed, later=True)}
    elif seed % 4:
        decks = tuple(map(societies.load, societies.by_lot(seed)[: len(seats)]))
        options = {"cards": host(decks), "decks": decks}
    history = ShinsengumiHistory(Setup(seats, seed + 1, **options))
    while (question := history.state.question) and history.cursor < _MOST_MOVES:
        level = "normal" if seed % 4 < 3 and question.seat % 2 else "easy"
        history.play(bots.choose(level, engine.view(history.state, question.seat), seed))
    return history


def fought(state, move, blocks, arms=lambda seat: False, *, whole_turn=False):
    """Play the real position on, with its real secrets. The seats that `arms` play treasures."""
    events, turn = [], state.turn_number
    while not of(Decided, events) or state.combat or (whole_turn and state.turn_number == turn):
        question = state.question
        if move:
            pass
        elif question.kind == "block":
            sent = blocks.get(question.seat)
            move = legal.write("block", *sent) if sent else "decline"
        elif "pick" in question.verbs:
            move = legal.write("pick", *natural_pick(state))
        elif "play" in question.verbs and arms(question.seat) and legal.playable(state):
            move = legal.write("play", legal.playable(state)[-1].id)
        else:
            move = "fight" if "fight" in question.verbs else next(legal.legal_moves(state))
        state, happened = engine.apply(state, move)
        events, move = [*events, *happened], None
        if state.winner is not None:
            break
    return events


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def hold_figures(shown, events, seen):
    def hold(words, value):
        assert number(words) == value, words

    if not (blows := of(Struck, events)):
        return
    first, tallies = blows[0].strike, shown.tallies
    for tally, power in zip(tallies, first.powers, strict=True):
        hold(tally.heads, power.troops)
        hold(tally.power, power.total)
        added = sum(
            entry.copies * int(words.values["amount"].replace("−", "-"))
            for entry in tally.entries
            for words in entry.working
            if words.key.endswith(("do.power", "panel.counted"))
        )
        assert max(0, power.troops + added) == power.total
    own, other = tallies[first.side], tallies[1 - first.side]
    assert name_of(own.blow) == "panel.strike"
    assert not other.order
    hold(own.blow, first.losses)
    if name_of(other.blow) == "panel.no_reply":
        assert len(blows) == 1
    else:
        hold(other.blow, blows[1].strike.losses)
    if shown.sent.striker is None:
        hold_why_first(own.order[0].values["why"], blows[0], seen)


def hold_entries(shown):
    """Troops who stay behind are marked, and an amount without a rule is the card's own."""
    for tally, side in zip(shown.tallies, shown.sent.sides, strict=True):
        sent = sum(one.copies for one in tally.entries if one.card.is_troop and not one.reserve)
        assert side.by_hand or sent == len(side.troops)
        for entry in tally.entries if not side.by_hand else ():
            flat = {e.n for e in entry.card.effects if not (e.per_foe or e.per_hime)}
            for words in (one for one in entry.working if one.key.endswith("do.power")):
                assert int(words.values["amount"].replace("−", "-")) in flat


def hold_why_first(why, blow, seen):
    side, powers, _ = blow.strike
    own, other = powers[side].troops, powers[1 - side].troops
    seen[kind := name_of(why)] += 1
    if kind == "order.card":
        ours = blow.combat.sides[side]
        pieces = [ours.plot, ours.treasure, *(troop.piece for troop in ours.standing)]
        named = [one.card for one in pieces if one and one.card.name == why.values["card"]]
        assert any(effect.do == "first_strike" for card in named for effect in card.effects)
    else:
        assert own < other if kind == "order.fewer" else (own, side) == (other, 0)


def hold_headline(shown, events, seen):
    [end], strikes = of(Decided, events), [blow.strike for blow in of(Struck, events)]
    winners, values = end.combat.sides[end.winner], shown.headline.values
    seen[kind := name_of(shown.headline)] += 1
    if kind == "forecast.unescorted":
        assert not end.combat.sides[0].troops
        assert end.winner == bool(end.combat.sides[1].seats)
    elif kind in ("forecast.unblocked", "forecast.no_rivals"):
        assert not end.combat.sides[1].seats
        assert values.get("n") in (None, of(Scored, events)[0].points)
    else:
        assert word(values["name"], "en").removesuffix("'s side") == NAMES[winners.seats[0]]
        lost = len(shown.sent.sides[end.winner].troops) - len(winners.troops)
        assert values["n"] == (len(winners.troops) if kind == "forecast.over" else lost)
        fitting = ("unhurt", "wins")[bool(lost)]
        if end.combat.sides[0].plot:
            fitting = ("succeeds", "stopped")[end.winner]
        assert kind in ("forecast.over", f"forecast.{fitting}")
    if "why" not in values:
        return
    why, ours, theirs = values["why"], end.winner, 1 - end.winner
    own, other = strikes[0].powers[ours].troops, strikes[0].powers[theirs].troops
    seen[name_of(why)] += 1
    if "note.idle_power" in map(name_of, shown.asides):
        assert strikes[0].powers[theirs].total > strikes[0].powers[ours].total
        assert {one.losses for one in strikes if one.side == theirs} == {1}
    match name_of(why):
        case "why.one_blow":
            assert [(one.side, one.losses) for one in strikes] == [(ours, other)]
        case "why.gap.next" | "why.gap.reply" | "why.gap.later":
            led = [n for s, p, n in strikes if s == ours and p[ours].total - p[theirs].total >= n]
            assert why.values["n"] == max(led) > 1
            at = [(one.side, one.losses) for one in strikes].index((ours, max(led)))
            assert why.key.endswith({0: "next", 1: "reply"}.get(at, "later"))
        case "why.heads":
            assert (why.values["n"], why.values["other"]) == (own, other)
            assert own > other
        case "why.first":
            assert (own, strikes[0].side) == (other, ours)
        case _:
            later = events[events.index(of(Struck, events)[0]) :]
            assert {"stun", "blast", "spent"} & {event.fate for event in of(Befell, later)}


def hold_stake(shown, events):
    [end] = of(Decided, events)
    assert bool(shown.stake) == (end.combat.sides[0].role == "operating")
    if shown.stake and end.winner == 0:
        scored = of(Scored, events[events.index(end) :])[0]
        assert shown.stake.values["n"] == scored.points


def hold_last(shown, events, seen):
    """The banner's promise is kept, and no fight's points win the game unannounced."""
    [end], won = of(Decided, events), of(Won, events)
    winners, kind = end.combat.sides[end.winner], shown.last and name_of(shown.last)
    standing = [troop.piece for troop in winners.standing]
    seen["last"] += bool(kind)
    if kind == "last.troops":
        named = [card.values["card"] for card in shown.last.values["cards"]]
        seat = NAMES.index(shown.last.values["name"])
        sent = shown.sent.sides[shown.sent.side_of(seat)].standing
        if all(one.piece in standing for one in sent if one.piece.card.name in named):
            assert won[0].seat == seat
    elif kind == "last.goal" and end.winner == 0:
        assert (NAMES[won[0].seat], won[0].at_dawn) == (shown.last.values["name"], False)
    if won and not won[0].at_dawn:
        fired = of(Fired, events[events.index(end) :])
        if all(one.effect.when == "won" and one.effect.do in ("score", "skim") for one in fired):
            assert kind in ("last.goal", "last.troops")


def some(random, pieces):
    return [piece.id for piece in pieces if random.random() < 0.7]


def line_ups(state, made, random):
    """Yield what a person might be about to do here, and who would then block with what."""
    question, fields = state.question, [society.field for society in state.societies]
    if made.startswith(("on ", "off ")):
        return
    if question.kind == "action":
        for seat in question.seats[:1]:
            yield legal.write("raid", seat), {}
        for plot in question.plots[:1]:
            rivals = [seat for seat in around(fields, state.turn)[1:] if fields[seat]]
            against = [seat for seat in rivals if random.random() < 0.5] or rivals[:1]
            blocks = {seat: [piece.id for piece in fields[seat]] for seat in against}
            yield legal.write("operate", plot, *some(random, question.troops)), blocks
    elif question.kind == "block":
        order = around(fields, state.turn)
        waiting = order[order.index(question.seat) :]
        yield None, {seat: some(random, fields[seat]) * random.randint(0, 1) for seat in waiting}
    elif state.combat and question.kind not in ("slip_home", "by_hand"):
        yield ("fight" if made.startswith("retreat") else made), {}


def hold_line_ups(history, random, seen):
    for state, made in zip(history.states, history.moves, strict=False):
        for move, blocks in line_ups(state, made, random):
            seat = state.question.seat
            viewer = seat if (move or "").startswith(("operate", "play")) else None
            shown = shown_for(state, move, viewer=viewer, against=blocks, pledges=blocks)
            events = fought(state, move, blocks, whole_turn=True)
            if not of(Decided, events):
                continue  # free text has ended the game
            seen["line-ups"] += 1
            assert not any("None" in word(shown.headline, one) for one in ("ja", "en"))
            hold_entries(shown)
            hold_headline(shown, events, seen)
            hold_figures(shown, events, seen)
            hold_stake(shown, events)
            hold_last(shown, events, seen)
            doubted = {"note.treasure", "note.by_hand", "note.threat"} & {
                *map(name_of, shown.notes)
            }
            seen["doubted" if doubted else "sure"] += 1
            if not doubted:  # then it holds whatever treasures the others play
                armed = fought(state, move, blocks, partial(int.__ne__, seat))
                hold_figures(shown, armed, seen)
                assert of(Decided, armed) == of(Decided, events)


def hold_beats(history, seen):
    left = None
    for move, events in enumerate(history.events):
        for step in animation.steps(history, move, partial(engine.view, seat=None)):
            beat, event = step.snapshot, step.snapshot.event
            shown = line_up(beat, None, NAMES, hands_on=True)
            assert bool(shown) == bool(beat.view.combat)
            if not shown:
                continue
            seen["beats"] += 1
            assert left is None or left[0] != beat.view.turn_number or left[1] == shown.left
            left = beat.view.turn_number, shown.left
            for tally, side in zip(shown.tallies, beat.view.combat.sides, strict=True):
                assert number(tally.heads) == len(side.standing)
            if isinstance(event, Struck):
                hold_blow(shown, beat, events[beat.told :], seen)


def hold_blow(shown, beat, later, seen):
    (side, powers, n), values = beat.event.strike, shown.headline.values
    assert [number(tally.power) for tally in shown.tallies] == [one.total for one in powers]
    assert number(shown.tallies[side].blow) == n
    if beat.winding_up:
        assert not beat.event.combat.sides[side].struck
        hold_why_first(values["why"], beat.event, seen)
        return
    assert (values["own"], values["other"]) == (powers[side].total, powers[1 - side].total)
    assert all(len(lost.pieces) == n for lost in of(Befell, later)[:1])
    seen[kind := name_of(shown.headline)] += 1
    assert {
        "news.gap": values["n"] == n == values["own"] - values["other"],
        "news.least": n == 1 and values["own"] <= values["other"],
        "news.all": n == len(beat.event.combat.sides[1 - side].standing),
    }[kind]


def held(seeds):
    seen = Counter()
    for seed in seeds:
        history = game(seed)
        hold_line_ups(history, Random(seed), seen)
        hold_beats(history, seen)
    return seen


def test_the_table_says_what_the_rules_then_do():
    seen = held(range(2))
    assert min(seen["line-ups"], seen["beats"]) > 50
    assert all(seen[f"why.gap.{when}"] for when in ("next", "reply", "later"))
    assert all(seen[kind] for kind in ("why.heads", "order.fewer", "sure", "doubted"))


@pytest.mark.long
@pytest.mark.parametrize("start", range(100, 220, 40))
def test_the_table_says_what_the_rules_then_do_in_thousands_of_positions(start):
    seen = held(range(start, start + 40))
    assert min(seen["line-ups"], seen["beats"]) > 2000
    kinds = ("why.first", "why.one_blow", "order.card", "order.tie", "news.least", "last")
    assert all(seen[kind] for kind in kinds)


@pytest.mark.parametrize(
    ("turns_left", "rivals_plot", "told", "winner"),
    [
        (1, "swap_signs", None, None),
        (0, "swap_signs", "last.lead", 0),
        (0, "drink_the_river", "last.dawn", 1),
        (0, "giant_cat", "last.dawn", 1),
    ],
)
def test_an_operation_that_dawn_follows_is_announced(turns_left, rivals_plot, told, winner):
    table = Game(dealt(ronin(2), hand="plain_plot"), dealt(ronin(1), scored=rivals_plot))
    table.state = replace(table.state, turns_left=turns_left)
    move = table.move(f"operate plain_plot {ronin(2)}")
    last = shown_for(table.state, move, against=[1]).last
    assert (last and name_of(last)) == told
    assert animation.at_rest(engine.view(table.play(move).state, None), ()).is_last == bool(told)
    assert table.play("decline").state.winner == winner
