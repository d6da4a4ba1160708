"""One screen for all who may block."""

import pytest

from tests.scenes.shinsengumi.playing import arranged, clicks, company, people, sit, watch

FIELD = ["ronin", "ronin", "tomboy_hime"]


def launched(launch, seats, troops=3, **options):
    history = arranged(seats, FIELD, open_hands=True)
    question = history.state.question
    sent = [troop.id for troop in question.troops[:troops]]
    history.play(" ".join(map(str, ["operate", question.plots[0], *sent])))
    return sit(launch, history, **options)


def answers(driver):
    history = driver.scene.session.history
    moves = zip(history.states, history.played, strict=False)
    return [
        (s.question.seat, len(move.split()) - 1) for s, move in moves if s.question.kind == "block"
    ]


def tabs(driver):
    return [driver.ui.say(one.tab.words) for one in driver.scene.claims.standings]


def test_nobody_blocks_is_one_click_even_a_double_one(launch):
    driver = launched(launch, people(6))
    place = driver.hover("decline")
    for _ in range(2):
        driver.button(True, place)
        driver.button(False, place)
    assert answers(driver) == [(seat, 0) for seat in range(1, 6)]
    assert driver.scene.session.history.cursor == 6


def test_they_tick_in_any_order_and_are_recorded_in_turn_order(launch):
    driver = launched(launch, people(5))
    clicks(driver, "send:4:1")
    remarks = [driver.ui.say(sender.remark) for sender in driver.scene.claims.senders]
    assert remarks[3] == "Will be captain"
    clicks(driver, "send:2:3", "card:2001")
    remarks = [driver.ui.say(sender.remark) for sender in driver.scene.claims.senders]
    assert (remarks[1], remarks[3]) == ("Will be captain", "Will join")
    assert len(driver.scene.claims.line_up.sent.sides[1].troops) == 3
    assert not answers(driver)
    clicks(driver, "confirm")
    assert answers(driver) == [(1, 0), (2, 2), (3, 0), (4, 1)]
    assert tabs(driver)[1:] == ["Passed", "Deciding", "Passed", "Ally"]


def test_a_number_sends_the_best_where_needed_and_the_hint_is_the_least_that_wins(launch):
    driver = launched(launch, people(2), troops=1)
    (sender,) = driver.scene.claims.senders
    needed = sender.remark.values["n"]
    for n in range(1, needed + 1):
        clicks(driver, f"send:1:{n}")
        assert 1003 in driver.scene.decision.picked  # the princess
        assert driver.scene.claims.line_up.winning == (n == needed)


def test_the_princess_stays_at_home_when_ronin_would_do(launch):
    history = arranged(people(2), ["ronin"] * 4 + ["tomboy_hime"], open_hands=True)
    history.play(f"operate {history.state.question.plots[0]} 1")
    driver = sit(launch, history)
    clicks(driver, "send:1:4")
    assert sorted(driver.scene.decision.picked) == [1001, 1002, 1003, 1004]
    assert driver.scene.claims.line_up.winning


def test_the_seats_say_who_has_passed_who_is_captain_and_who_answers_next(launch):
    history = arranged(company(*[None] * 5, "easy"), FIELD, open_hands=True)
    history.replay([f"operate {history.state.question.plots[0]} 1", "decline", "block 2001"])
    driver = sit(launch, history)
    assert tabs(driver) == [
        "Attacker", "Passed", "Captain", "Deciding", "Conferring", "Answers later"
    ]  # fmt: skip
    assert all(driver.says(words) for words in tabs(driver))
    assert [sender.seat for sender in driver.scene.claims.senders] == [3, 4]
    clicks(driver, "send:4:1")
    assert tabs(driver)[3:] == ["Conferring", "Deciding", "Answers next"]
    assert [one.leading for one in driver.scene.claims.standings] == [n == 4 for n in range(6)]


@pytest.mark.parametrize("blocks", [False, True])
def test_a_computer_answers_in_its_turn_and_only_its_block_asks_again(launch, blocks):
    driver = launched(launch, company(None, None, "easy", None))
    table = driver.scene
    usual = table.script.choose
    answer = "block 2001" if blocks else "decline"
    table.script.choose = lambda level, view, progress: (
        answer if view.question.kind == "block" else usual(level, view, progress)
    )
    clicks(driver, "send:3:2", "confirm")
    watch(driver)
    if blocks:
        assert answers(driver) == [(1, 0), (2, 1)]
        assert len(table.decision.pledges[3]) == 2
        assert driver.says("お龍 has blocked, so think again") and not driver.ui.cramped
        clicks(driver, "confirm")
    assert answers(driver) == [(1, 0), (2, blocks), (3, 2)]


def test_an_operation_without_troops_takes_only_one_blocker(launch):
    driver = launched(launch, people(4), troops=0)
    clicks(driver, "send:1:1", "send:2:1", "confirm")
    assert answers(driver) == [(1, 0), (2, 1), (3, 0)]
    watch(driver)
    assert driver.scene.decision.question.kind == "action"


def test_each_blocker_peeks_at_their_own_cards(launch):
    history = arranged(people(3), FIELD)
    history.play(f"operate {history.state.question.plots[0]} 1")
    driver = sit(launch, history)
    clicks(driver, "sender:2", "secrets")
    assert driver.says("only for お龍")
    clicks(driver, "show")
    assert driver.spots("secret:") == [f"secret:{piece.id}" for piece in history.state.secrets[2]]
    assert not driver.spots("take:")


def test_nobody_is_told_to_stay_home_while_a_face_up_treasure_would_beat_the_block(launch):
    history = arranged(people(3), ["ronin"] * 7, open_hands=True)
    history.play(f"operate {history.state.question.plots[0]} 1 2 3")
    driver = sit(launch, history)
    for sent, safe in ((5, False), (7, True)):
        clicks(driver, f"send:1:{sent}")
        driver.settle()
        assert driver.scene.claims.line_up.winning
        assert (driver.says("None needed"), driver.says("can turn it")) == (safe, not safe)
