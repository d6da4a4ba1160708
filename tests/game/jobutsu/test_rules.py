import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.record import JobutsuHistory, from_record, summary, to_record
from game.jobutsu.state import ZONES, Moved, Shuffled, State
from game.jobutsu.variant import BY_TOLL, ORDINARY
from game.reason import IllegalMoveError, MalformedMoveError, RecordError
from game.shuffle import MAX_DEAL, Dice
from tests.game.jobutsu.variants import any_variant

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
]
VARIANTS = st.sampled_from(list(BY_TOLL.values())) | st.integers(0, 10**6).map(any_variant)
EVERY_MOVE = ["end", "done", *(f"{v} {card}" for v in ("use", "trash", "pick") for card in CARDS)]


@st.composite
def games(draw):
    """A whole game of random moves, slow to end its turns so that it gets somewhere."""
    history = JobutsuHistory(draw(st.integers(0, MAX_DEAL)), draw(VARIANTS))
    dice = Dice(draw(st.integers(0, 2**32)))
    while (legal := rules.legal_moves(history.state)) and history.cursor < 3000:
        history.play(dice.choice([move for move in legal if move != "end"] * 4 + legal))
    return history


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    if case["expect"] == "error":
        with pytest.raises(RecordError):
            from_record(case["record"])
    else:
        assert summary(from_record(case["record"]).state) == case["expect"]


@given(games())
def test_every_game_ends_and_always_has_all_its_cards(history):
    assert rules.outcome(history.state) in ("won", "lost")
    assert rules.decider(history.state) is None
    for state in history.states:
        cards = [card for zone in ZONES for card in getattr(state, zone)]
        assert Counter(cards) == Counter(state.variant.deck)


@given(games())
def test_each_listed_move_applies_and_no_other_does(history):
    for state in history.states[::4]:
        applied = []
        for move in EVERY_MOVE:
            try:
                rules.apply(state, move)
            except IllegalMoveError:
                continue
            applied.append(move)
        assert sorted(applied) == rules.legal_moves(state)


@given(games())
def test_events_account_for_every_card_that_moves(history):
    for before, events, after in zip(
        history.states, history.events, history.states[1:], strict=False
    ):
        piles = {zone: Counter(getattr(before, zone)) for zone in ZONES}
        for event in events:
            if isinstance(event, Moved):
                piles[event.source][event.card] -= 1
                piles[event.target][event.card] += 1
            elif isinstance(event, Shuffled):
                piles["deck"], piles["discard"] = piles["discard"], Counter()
        assert piles == {zone: Counter(getattr(after, zone)) for zone in ZONES}


@given(games(), st.integers(0, 200))
def test_a_record_round_trips_with_its_undone_moves(history, cursor):
    history.seek(cursor)
    again = from_record(json.loads(json.dumps(to_record(history))))
    assert (again.played, again.undone) == (history.played, history.undone)
    assert [rules.view(state) for state in again.states] == list(map(rules.view, history.states))
    assert to_record(again) == to_record(history)


@given(games())
def test_a_record_needs_no_shuffles_and_no_generator(history):
    record = to_record(history)
    assert from_record(record | {"shuffles": []}).state == history.state
    assert summary(from_record(record | {"deal": 5}).state) == summary(history.state)


@pytest.mark.parametrize(
    ("deal", "hand"),
    [
        (0, "yurushi toku1 toku3 shokuyoku kizuki"),
        (1, "satori akirame satori toku3 zaiyoku"),
        (7, "kizuki toku1 yurushi toku2 zaiyoku"),
        (20261225, "toku2 toku1 shokuyoku toku2 in"),
        (9007199254740991, "yurushi toku1 satori toku1 zaiyoku"),
    ],
)
def test_deal_numbers_never_change(deal, hand):
    assert " ".join(rules.start(deal).hand) == hand


def test_the_shuffle_at_a_crossing_never_changes():
    history = JobutsuHistory(7)
    history.replay(["trash toku1", "end", "trash toku1", *["end"] * 5])
    assert " ".join(history.state.hand) == "yurushi shokuyoku toku1 in shikiyoku"


def test_a_view_hides_the_order_of_the_deck():
    one, other = (rules.start(1, ORDINARY, (DECK[:5] + rest,)) for rest in (DECK[5:], DECK[:4:-1]))
    assert one.deck != other.deck
    assert rules.view(one) == rules.view(other)


@pytest.mark.parametrize("move", ["", "use", "use joker", "end now", "USE toku1", "use  toku1"])
def test_a_malformed_move_is_not_merely_illegal(move):
    with pytest.raises(MalformedMoveError):
        rules.apply(rules.start(), move)


@pytest.mark.parametrize("toll", [2, 3])
def test_the_oldest_cards_pay_the_toll(toll):
    trashed = ("zaiyoku", "en", "toku3", "in")
    before = State(hand=("toku1",), higan=trashed, variant=BY_TOLL[toll], shuffles=((),))
    after = rules.apply(before, "end")[0]
    assert (after.beyond, after.higan) == (trashed[:toll], trashed[toll:])
