"""What a card's text says is what the rules do, with one card among plain ones at random tables."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple, get_args

import pytest

from assets.wording.card_rules import brief, rules_text
from assets.wording.words import word
from game.shinsengumi.cards import card_file, societies, verbs
from game.shinsengumi.cards.model import Kind, Verb
from game.shinsengumi.rules import engine, events
from game.shinsengumi.rules.state import State
from tests.assets.wording import card_reader as reader
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import Game, card, seat

DECKS = map(societies.load, (societies.CLASSIC, *societies.IDS))
BUILT_IN = list({one.key: one for deck in DECKS for one in deck.cards}.values())
PLAIN = [card(kind, kind) for kind in ("shishi", "hime", "shinsengumi")]
PLAIN += [card("plot", "plot", points=1), card("treasure", "treasure", ("combat", "power", 0))]
QUICK = card("quick", "hime", ("combat", "first_strike"))
LIMITS = {  # each must be in both languages or in neither
    "one is always left|each side keeps one": "最後の1人は残る",
    "unless both sides do": "敵も先制なら相殺",
    "all who tie": "同数なら全員",
    "but never you": "自分は除く",
    "If standing": "勝ち残った",
    "at random": "無作為",
    "for its owner": "持ち主",
    "has no effect": "（不発）",
    "per enemy player": "敵プレイヤー1人につき",
    r"\b(other (troop|hime)|another)": "ほかの",
    "at the opening": "開戦時",
}


class Moment(NamedTuple):
    """An event, and the position just before it."""

    event: events.Event
    state: State


def invented(number):
    """Return a card with one effect, from the whole vocabulary but free text."""
    random = Random(number)
    kind = random.choice([one for one in get_args(Kind) for _ in verbs.times(one)])
    while True:
        effect = generated.any_effect(random, kind, random.choice(verbs.times(kind)))
        if effect["do"] != "by_hand":
            data = {"id": "it", "name": "It", "kind": kind, "copies": 2, "effects": [effect]}
            data["points"] = int(kind == "plot")
            table = {"opening_field": [], "opening_hand": {}}
            return card_file.from_data({"table": table, "card": [data]}).cards[0]


def one_turn(tested, random):
    """Play a turn at a random table, and return the tested card's piece and all that happened."""

    def some(names, most):
        return " ".join(random.choices(names.split(), k=random.randint(0, most)))

    seats = [
        seat(
            some("shishi " * 5 + "hime " * 3 + "quick", 5) or "shishi",
            hand=some("plot plain_plot treasure", 2),
            secret=some("plot treasure", 2),
            deck="hime " + some("shishi hime plot treasure shinsengumi", 6),
            discard=some("shishi hime treasure", 3),
            scored=some("plot", 2),
        )
        for _ in range(random.randint(2, 4))
    ]
    drawn, used = tested.works("drawn"), tested.works("main")
    holder = 0 if drawn or used or tested.kind == "plot" else random.randrange(2)
    zone = "deck" if drawn else "field" if tested.is_troop else "hand"
    seats[holder][zone] = f"tested {seats[holder][zone]}"
    seats[0]["hand"] += " plot"
    extra = [*PLAIN, QUICK, replace(tested, id="tested")]
    game = Game(*seats, pot=some("plot plain_plot", 2), extra=extra, goal=99, rally_below=0)
    plot = "tested" if tested.kind == "plot" else "plot"
    troops = [str(troop.id) for troop in game.state.societies[0].field]
    fights = [f"operate {plot} {' '.join(troops)}", *["raid 1"] * (tested.kind != "plot")]
    move = game.move("draw" if drawn else "use tested" if used else random.choice(fights))
    state, moments = game.state, []
    while True:
        states, happened = engine.apply_watched(state, move)
        told = [event for event in happened if not isinstance(event, events.Moved)]
        moments += map(Moment, told, states)
        if (state := states[-1]).turn_number > 1:
            return next(one for one, _ in state.face_up() if one.card.id == "tested"), moments
        move = answer(state, random)


def answer(state, random):
    question = state.question
    troops = [str(troop.id) for troop in question.troops]
    if question.kind == "block":
        return random.choice(["decline", *[f"block {' '.join(troops)}"] * 2])
    if question.n:
        return f"pick {' '.join(random.sample(troops, question.n))}"
    moves = (one for one in engine.legal_moves(state) if not one.startswith(("on", "off")))
    return random.choice(list(islice(moves, 9)))


def fighting(combat, side):
    own = combat.sides[side]
    pieces = [own.plot, own.treasure, *(troop.piece for troop in own.standing)]
    return [(one, clause) for one in pieces if one for clause in reader.clauses(one.card)]


def check_strikes(moments, seen):
    strikes = [event for event, _ in moments if isinstance(event, events.Struck)]
    for number, event in enumerate(strikes):
        combat, target = event.combat, 1 - event.strike.side
        struck = number > 1  # a blow is reckoned before it lands, and the sides take turns
        combat = combat.with_side(target, combat.sides[target]._replace(struck=struck))
        quick = []
        for side in (0, 1):
            live = [(p, c) for p, c in fighting(combat, side) if reader.holds(c, p, combat, side)]
            added = [reader.amount(c, p, combat, side) for p, c in live if "power" in c.words]
            power = max(0, len(combat.sides[side].standing) + sum(added))
            assert event.strike.powers[side].total == power
            quick.append([clause.words for _, clause in live if "strike first" in clause.words])
            seen["power"] += any(added)
        for side in (0, 1) if not number else ():
            if quick[side] and not (quick[1 - side] and "unless both" in quick[side][0]):
                assert event.strike.side == side
                seen["first_strike"] += 1


def check_shots(piece, clause, moments, seen):
    """A shot is taken at its side's opening, or else once that side's first losses have gone."""
    expected = 0
    for (event, state), (_, after) in pairwise(moments):
        if not (state.combat and after.combat):
            continue
        opening = "at the opening" in clause.words
        if isinstance(event, events.Opened | events.Befell):
            side = state.combat.side_of(event.seat)
            if isinstance(event, events.Opened):
                due = opening != state.combat.sides[side].struck
            else:
                due = not opening and event.fate == "losses"
            if due and (piece, clause) in fighting(after.combat, side):
                if reader.holds(clause, piece, after.combat, side):
                    expected = reader.victims(clause, piece, after.combat, side)
                break
    fates = [one for one, _ in moments if isinstance(one, events.Befell)]
    shots = [one for one in fates if one.source == piece and one.fate in clause.words]
    assert sum(len(one.pieces) for one in shots) == expected
    if expected:
        after = fates[fates.index(shots[0]) + 1 :][:1]
        spent = [(one.fate, one.pieces) for one in after] == [("spent", (piece,))]
        assert spent == ("discard this card" in clause.words)
        seen[shots[0].fate] += 1


def is_due(piece, clause, moments):
    """Tell whether a clause outside a combat should work in this turn, and whom its side beat."""
    for event, _ in moments:
        if isinstance(event, events.Drew | events.Used) and event.piece == piece:
            lead = "When drawn" if isinstance(event, events.Drew) else "Main action"
            if clause.lead.startswith(lead):
                return True, ()
        if isinstance(event, events.Decided):
            won, lost = event.combat.sides[event.winner], event.combat.sides[1 - event.winner]
            sides = (one.combat.sides[event.winner] for _, one in moments if one.combat)
            sent = {troop.piece for side in sides for troop in side.troops} | {won.plot}
            standing = piece in [troop.piece for troop in won.standing]
            if piece in sent and reader.wins(clause, won.role, standing):
                return True, lost.seats
    discarded = any(piece in state.societies[piece.owner].discard for _, state in moments)
    return discarded and clause.lead.startswith("When discarded"), ()


def check_effect(piece, effect, clause, moments, seen):
    due, losers = is_due(piece, clause, moments)
    starts = [at for at, (one, _) in enumerate(moments) if type(one) is events.Fired]
    own = [at for at in starts if moments[at].event.effect is effect]
    assert len(own) == due or (clause.is_idle and not own)
    if not own:
        return
    start, you = own[0], piece.owner
    end = next((at for at in starts if at > start), len(moments) - 1)
    before, after = moments[start].state, moments[end].state
    if "When discarded" in clause.lead:
        assert ("as the turn ends" in clause.lead, before.combat) == (True, None)
    told = [event for event, _ in moments[start:end]]
    named = [one.target for one in told if isinstance(one, events.Targeted)]
    payers = [one.seat for one in told if isinstance(one, events.Gained) and one.points < 0]
    expected = reader.carried_out(clause, piece, before, you, losers, named, payers)
    found = reader.census(after, piece)
    if "revived" in expected:
        for kind in ("shishi", "hime"):
            back = found["field", you, kind] - expected["field", you, kind]
            expected.subtract({("discard", you, kind): back, ("field", you, kind): -back})
            expected["revived"] -= back
    if piece in before.societies[you].field and piece not in after.societies[you].field:
        return  # it has arrested itself, and the census leaves it out
    assert {k: n for k, n in found.items() if n} == {k: n for k, n in expected.items() if n}
    secrets = len(after.secrets[you]) > len(before.secrets[you])
    assert secrets == ("in secret" in clause.words and found != reader.census(before, piece))
    if effect.when == "discarded":
        assert (piece in after.societies[you].field) == ("it comes back" in clause.words)
    seen[effect.do] += 1


def check(cards, tables):
    seen = Counter()
    for number, tested in enumerate(cards):
        for table in range(tables):
            piece, moments = one_turn(tested, Random(1000 * number + table))
            try:
                check_strikes(moments, seen)
                for effect, clause in zip(tested.effects, reader.clauses(tested), strict=False):
                    if effect.when != "combat":
                        check_effect(piece, effect, clause, moments, seen)
                    elif re.search("stun|blast", clause.words):
                        check_shots(piece, clause, moments, seen)
            except AssertionError as error:
                raise AssertionError(f"{rules_text(tested, 'en')} (table {table})") from error
    return {verb for verb, n in seen.items() if n}


@pytest.mark.parametrize("tables", [8, pytest.param(150, marks=pytest.mark.long)])
def test_every_built_in_card_does_what_it_says(tables):
    assert check(BUILT_IN, tables) >= {"power", "first_strike", "stun", "blast", "arrest", "loot"}


@pytest.mark.parametrize(
    ("cards", "tables"), [(250, 2), pytest.param(2000, 10, marks=pytest.mark.long)]
)
def test_every_verb_does_what_it_says(cards, tables):
    assert check(map(invented, range(cards)), tables) == set(get_args(Verb)) - {"by_hand"}


def test_the_japanese_and_the_brief_have_the_same_numbers_and_limits():
    for one in [*BUILT_IN, *map(invented, range(300))]:
        ja, en = rules_text(one, "ja"), rules_text(one, "en")
        for english, japanese in LIMITS.items():
            assert bool(re.search(english, en)) == (japanese in ja), (ja, en)
        assert set(re.findall(r"[+−]?[2-9]|[+−]1", ja)) == set(re.findall(r"[+−]?[2-9]|[+−]1", en))
        for line, clause in zip(brief(one), reader.clauses(one), strict=False):
            short = [word(line, language) for language in ("ja", "en")]
            assert clause.is_idle == ("No effect" in short)
            several = re.search(r"each (rival|loser)|every", clause.words)
            if several and not clause.is_idle and "Raid won" not in short[1]:
                assert re.search("[Ee]ach|Everyone|per (rival|loser)", short[1]), short
                assert re.search("各|全員|敵プレイヤー数", short[0]), short
            assert clause.is_idle or clause.n == 1 or all(str(abs(clause.n)) in s for s in short)
