"""The sage's reasons, each held against its position by the plain rules."""

import re
from dataclasses import replace

import pytest

from assets.wording.words import catalogue, word
from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.reasons.contrast import Cards
from game.jobutsu.sage.reasons.odds import per_cent
from game.jobutsu.sage.reasons.reasons import against
from game.jobutsu.sage.search.piles import pack
from game.jobutsu.state import Question
from game.reason import Reason
from game.shuffle import Dice
from tests.game.jobutsu.sage.positions import hopeless_game, position, random_position
from tools.benchmarks import reasons
from tools.benchmarks.claims import facts
from tools.benchmarks.claims.sentences import comparison_holds, falsehoods

PUT_BACK = {"used": "in", "question": Question("put_back", "in", 3)}
CONTRADICTED = (
    "end, use toku3, trash shokuyoku, end, use en, pick in, done, use in, done, use in, done,"
    " use toku2, use toku2, use en, pick in, pick toku1, done, use toku2, trash yurushi,"
    " use kizuki, use kizuki, trash toku1, trash shikiyoku, use akirame, pick shokuyoku, end,"
    " use toku3, use toku1, use toku1, trash zaiyoku, end, use toku2, use kizuki, trash yurushi"
)


def hint(state):
    view = rules.view(state)
    advice = sage.advise(view)
    return advice, sage.explanation(view, advice)


@pytest.mark.parametrize("hints", [40, pytest.param(300, marks=pytest.mark.long)])
def test_hints_from_strong_and_weak_play_are_true_and_seldom_generic(hints):
    tally = reasons.Tally()
    for state in reasons.positions(hints, first_deal=101):
        words = tally.add(state).words
        assert re.fullmatch("[^a-zA-Z{}]+。", word(words, "ja"))
        assert re.fullmatch(r"[A-Z][A-Za-z0-9 ,:().'×%-]+\.", word(words, "en"))
    assert (tally.hints, tally.false) == (hints, [])
    assert tally.generic <= hints / 10


def test_a_hint_never_warns_against_its_own_move():
    history = JobutsuHistory(1)
    history.replay(CONTRADICTED.split(", "))
    advice, told = hint(history.state)
    assert not falsehoods(history.state, advice, told)
    assert told.step and "Do not" not in word(told.words, "en")


def test_every_fact_has_a_check():
    keys = (key.split(".")[1:] for key in catalogue("jobutsu/sage"))
    assert {name for group, name in keys if group in ("fact", "point")} == facts.CHECKS.keys()


def test_the_checks_catch_any_number_that_is_wrong():
    caught = 0
    for state in (random_position(seed, 6 + seed % 20, 14) for seed in range(60)):
        advice, told = hint(state)
        claim = [one for one in told.claims if one.words.key != "jobutsu/sage.why.slight"][-1]
        fact = claim.words.values.get("fact", claim.words)
        for name in re.findall(r"{(\w+)}", catalogue("jobutsu/sage")[fact.key]["en"]):
            if claim.rival and isinstance(fact.values[name], int):
                words = Reason(fact.key, **fact.values | {name: fact.values[name] + 2})
                if fact is not claim.words:
                    words = Reason(claim.words.key, **claim.words.values | {"fact": words})
                lie = replace(told, claims=(replace(claim, words=words),))
                assert falsehoods(state, advice, lie) == [words]
                caught += 1
    assert caught > 20


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (  # 279 of the 286 draws, though few single cards would do it
            position(
                "kizuki toku2 akirame in toku2",
                "toku1 " * 6 + "toku2 toku2 toku3 toku3 in en kizuki",
                higan=2,
            ),
            "Use Cause. This hand can trash 2 cards at most. The chance that this one draw lets"
            " you trash more is 98%.",
        ),
        (  # the advised line is short of the toll too
            position(
                "en toku2 toku1 en toku1",
                "toku1 toku2 toku3 toku3",
                "toku2 in toku1 toku1 kizuki akirame toku2",
                higan=2,
            ),
            "Trash Merit 1. If you leave Merit 1, you must trash 2 more cards before the toll after"
            " this turn's, not just 1.",
        ),
        (  # both Merit 3s are left, so Merit 2 is not missed
            position(
                "toku2 toku2 toku1 toku1 en",
                "toku1 toku1 toku2 toku2 toku3 toku3 in in en akirame kizuki kizuki yurushi",
                "akirame toku1 toku1 shikiyoku",
                higan=6,
            ),
            "Trash Merit 1. Little is at stake in whether you trash Merit 1 or Merit 2.",
        ),
        (  # nobody would put a card back only to draw it again
            position("toku1 akirame toku1 toku3 satori en kizuki", "toku2 toku2 in en", **PUT_BACK),
            "Put nothing back, and use Bond to copy Cause. You cannot trash Merit 3 now, and"
            " this one draw puts it in reach 50% of the time.",
        ),
        (
            position("akirame satori zaiyoku", "toku1 toku1 toku2 toku2 shokuyoku shokuyoku"),
            "Use Letting Go, then trash Awakening and Greed.",  # in the order of play
        ),
        (position("toku1 toku1"), "Trash Merit 1. That leaves Merit 1, which needs no merit"),
    ],
)
def test_a_hint_says_what_decides(state, words):
    advice, told = hint(state)
    assert word(told.words, "en").startswith(words)
    assert sum(claim.words.key != "jobutsu/sage.why.slight" for claim in told.claims) == 1
    assert not falsehoods(state, advice, told)


@pytest.mark.parametrize(
    ("state", "ours", "theirs", "words"),
    [
        (
            position("toku2 toku2 in shokuyoku", "toku3 toku1 toku1 toku1 toku1 toku1 toku1"),
            "use toku2, trash shokuyoku, end",
            "use toku2, use toku2, trash in, end",
            "If you trash Cause instead of Gluttony, you lose 3 extra cards each time",
        ),
        (
            position("toku2 toku2 in", "shikiyoku toku1 toku1 toku1 toku1 toku1"),
            "end",
            "use toku2, use toku2, trash in, end",
            "If you trash Cause now, no hand of 5 can ever trash Infatuation (cost 8).",
        ),
        (
            position("toku1 yurushi", "shikiyoku yurushi toku3 toku2 toku1 in"),
            "end",
            "use toku1, trash yurushi, end",
            "only 7 towards Merit 3 (cost 6), and nearly all",  # 10 for Infatuation is not tight
        ),
        (
            position("toku3 toku1 satori shokuyoku", "toku1 toku1 toku1 toku2 toku2 toku2 en"),
            "use toku3, trash satori, pick shokuyoku, end",
            "end",
            "now Gluttony (cost 2) can go with it for nothing",
        ),
        (
            position("toku1 yurushi"),
            "use toku1, trash yurushi, end",
            "trash toku1, end",
            "no card of cost 0 is left",
        ),
        (
            position("toku1 toku1", "toku1", higan=1),
            "trash toku1, end",
            "end",
            "with 1 on the Far Shore, cannot pay the toll of 2, and lose",
        ),
        (  # the draw would not have paid it
            position("toku1 in", "", "toku1 toku1 toku2 toku2 en en", higan=1),
            "trash toku1, use in",
            "end",
            "If you leave Merit 1, you reach the river with 1 on the Far Shore",
        ),
        (
            position("toku1 toku1", "toku1 toku1 toku2 toku2 en en", higan=1),
            "trash toku1, end",
            "end",
            "you are 1 short of the next toll",
        ),
        (
            position("in toku3 toku2 toku1", "toku3 toku1 toku1 toku1 en"),
            "use in",
            "end",
            "Merit 3 now, and this one draw puts it in reach 70%",  # it cannot pay for itself
        ),
        (
            position("in toku1 toku2", "toku1 toku1 toku1 toku2", **PUT_BACK),
            "done, use in",
            "pick toku2, done, use in",
            "the next Cause spends one of its 3 draws on that same card",
        ),
        (
            position("zaiyoku toku3 toku2", "toku1 toku1 toku1 toku1 toku1 en", **PUT_BACK),
            "pick toku3, pick toku2, pick zaiyoku, end",
            "pick toku3, pick toku2, done, end",
            "the chance that your next hand can trash Greed falls from 100% to 0%",
        ),
    ],
)
def test_the_reason_is_what_separates_two_lines(state, ours, theirs, words):
    lines = ours.split(", "), theirs.split(", ")
    found = against(rules.view(state), *lines, chance=0.8).words
    assert words in word(found, "en")
    assert comparison_holds(state, found, *lines)
    assert not comparison_holds(state, found, *reversed(lines))


def said(state):
    advice, told = hint(state)
    assert not falsehoods(state, advice, told)
    return word(told.why, "en")


def test_an_unpaid_toll_comes_first():
    rest = "toku1 toku1 toku2 toku2 toku3 toku3 in en yurushi shokuyoku zaiyoku shikiyoku"
    state = position("toku1 akirame kizuki kizuki satori", "toku1", rest, higan=0)
    assert said(state).startswith("The river comes when this turn ends, and you are 2 short")


def test_a_share_of_hands_is_counted_from_the_cards_now_left():
    deck = "toku1 toku1 toku1 toku2 in en en akirame akirame kizuki kizuki satori zaiyoku"
    hand, discard = "toku2 toku2 toku3 toku3 shikiyoku", "toku2 in yurushi yurushi"
    assert "now left, only 3% of" in said(position(hand, deck, discard, higan=5, toll=3))


def test_a_second_draw_is_named_only_if_it_is_in_the_hand():
    deck = "toku3 in toku1 toku1 toku2 toku3 en satori zaiyoku"
    asked = {"used": "en akirame", "question": Question("trash", "akirame", 1), "put_back": 2}
    assert "another draw" not in said(position("toku2 in akirame yurushi", deck, higan=9, **asked))


def test_no_card_is_called_spare_where_the_tolls_decide():
    deck = "toku1 toku1 toku2 toku2 toku2 toku3 in en en akirame akirame zaiyoku shikiyoku"
    state = position("toku1 yurushi", deck, used="toku1 toku2 toku3", higan=6, toll=3, merit=6)
    assert "The Far Shore now covers 2 crossings, with 18 cards to go" in said(state)


def test_a_hopeless_game_with_few_tolls_saved_blames_the_tolls():
    hand, deck = "toku1 toku2 toku2 toku3 en akirame satori", "toku1 toku2 in akirame yurushi"
    state = position(hand, deck + " shikiyoku", higan=4, toll=3, **PUT_BACK)
    assert "the river comes about every 2 turns and takes 3. The Far Shore has 4" in said(state)


def test_a_stake_within_the_networks_error_is_not_claimed():
    state = position("toku1 toku2 en en akirame", "toku1 toku2 in", higan=14)
    assert said(state).startswith("It is too close for the sage to be sure")


@pytest.mark.parametrize(
    ("share", "shown"),
    [(0, "0"), (0.0004, "0.04"), (0.0044, "0.4"), (0.126, "13"), (0.996, "99.6"), (1, "100")],
)
def test_a_share_is_never_rounded_to_a_certainty_or_away_from_one(share, shown):
    assert str(per_cent(share)) == shown


def test_a_saved_cause_is_no_small_matter():
    deck = "akirame toku1 toku1 toku1 toku2 toku2 toku3 en akirame yurushi zaiyoku"
    asked = {"used": "in en", "question": Question("put_back", "in", 2), "put_back": 1}
    state = position("toku1 toku1 toku3 in zaiyoku", deck, higan=8, **asked)
    assert "Cause will do more for next turn" in said(state)


def test_a_kind_that_the_plan_also_trashes_is_called_another():
    state = position("toku2 toku2 toku2 akirame zaiyoku", "toku1 toku1 toku3 toku3 toku2", merit=3)
    last = ["use akirame", "pick toku2", "end"]
    found = against(
        rules.view(state), ["use toku2", "trash zaiyoku", *last], ["trash toku2", *last]
    )
    assert word(found.words, "en").startswith("Trashing another Merit 2 instead of Greed")


def test_a_forced_end_looks_ahead():
    state = position("shikiyoku", "toku1 toku1 toku2 toku2 toku2 toku3 toku3 in en", rights=0)
    assert "The hurdle ahead is Infatuation" in said(state)


def test_a_quicker_line_is_not_called_a_small_matter():
    state = position(
        "akirame in satori satori toku1",
        "shokuyoku toku2 toku2",
        "akirame en en in shokuyoku toku1 toku1 toku1 "
        "toku1 toku2 toku2 toku3 toku3 yurushi zaiyoku zaiyoku",
        higan=6,
        toll=3,
    )
    advice, told = hint(state)
    assert "If you draw with Cause now, you will probably finish sooner" in word(told.why, "en")
    assert not falsehoods(state, advice, told)


def test_a_hopeless_game_is_called_so_without_a_proof():
    state = hopeless_game().state
    advice, told = hint(state)
    assert (advice.hopeless, advice.doomed) == (True, False)
    assert word(told.words, "en").startswith("The chance to win is below 0.5%.")
    assert not falsehoods(state, advice, told)


@pytest.mark.parametrize(
    ("hand", "moves", "clicked"),
    [
        (
            "toku3 toku1 toku1 shokuyoku",
            "use toku3, trash shokuyoku, end",
            ["use toku1, use toku1, trash shokuyoku", "end"],
        ),
        (  # one click would leave Merit 1 in Awakening's reach
            "toku2 toku1 satori",
            "use toku2, use toku1, trash satori, end",
            ["use toku1", "use toku2, trash satori", "end"],
        ),
    ],
)
def test_a_plan_pays_as_one_click_does_unless_that_changes_it(hand, moves, clicked):
    plan = sage.clicks(rules.view(position(hand, "toku1")), moves.split(", "))
    assert [", ".join(click.moves) for click in plan] == clicked


def test_cards_are_listed_with_their_copies():
    cards = Cards(pack(["toku1", "zaiyoku", "toku1", "en"]))
    assert word(cards, "en") == "Greed, Bond and Merit 1 ×2"
    assert word(cards, "ja") == "財欲、縁、徳1×2"


@pytest.mark.parametrize("games", [2, pytest.param(10, marks=pytest.mark.long)])
def test_each_mistake_of_a_review_has_a_true_reason(games):
    told = []
    for deal in range(games):
        history, dice = JobutsuHistory(deal), Dice(deal)
        while history.state.status == "playing" and history.state.turn < 12:
            state = history.state
            slip = dice.choice(rules.legal_moves(state))
            history.play(slip if not dice.below(5) else sage.advise(rules.view(state)).moves[0])
        for mistake in (each for each in sage.review(history).decisions if each.cost >= 0.01):
            told.append(mistake.why)
            state = history.states[mistake.cursor]
            assert comparison_holds(state, mistake.why, mistake.advised, mistake.played), mistake
    assert sum(why.key == "jobutsu/sage.why.judged" for why in told) <= len(told) / 5


@pytest.mark.parametrize(
    ("hand", "used"),
    [
        ("in toku3 akirame akirame toku2 toku1 toku2 toku1 in", "en en"),
        ("akirame toku2 akirame in toku1 toku1", "en"),
    ],
)
def test_hints_are_true_when_cause_has_nothing_to_draw(hand, used):
    state = position(hand, used=used, higan=11, question=PUT_BACK["question"])
    assert not falsehoods(state, *hint(state))


def test_merit_that_can_no_longer_be_spent_does_not_hide_a_doom():
    discard = "toku1 toku1 toku2 toku3 in en akirame kizuki shikiyoku"
    state = position("", "toku1 kizuki shokuyoku", discard, used="toku3 en", higan=11, merit=3)
    assert "cannot make 6 for the second" in said(state)
