"""The log beside the table, and the banner of what is happening."""

import json
from pathlib import Path

import pytest
from pygame import FRect

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import word
from game.reason import Reason
from game.shinsengumi import record
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events, party
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Setup
from game.shinsengumi.rules.state import Piece
from scenes.shinsengumi.table.board import chronicle
from scenes.shinsengumi.table.board.side_log import SideLog, passages
from tests.scenes.shinsengumi.playing import (
    arranged,
    asked,
    company,
    finished,
    history_until,
    mixed,
    people,
    sensible,
    sit,
)

PARTY = Path(__file__).parents[4] / "samples/shinsengumi/version-2-party.json"


def turns(history):
    told = len(history.events[history.cursor - 1])
    return list(chronicle.turns(history, told, lambda p: [seat.name for seat in p.seats]))[::-1]


def test_every_turn_comes_once_in_order_under_the_seat_that_took_it():
    history = finished(Setup(people(4), 3, **mixed(*societies.IDS[:4])))
    seats = {state.turn_number: state.turn for state in history.states}
    assert [(turn.number, turn.seat) for turn in turns(history)] == list(seats.items())
    for turn in turns(history):
        assert turn.entries[0].line.seat == turn.seat


def test_earlier_turns_keep_the_name_of_whoever_played_them(launch):
    history = arranged(people(2), ["ronin"] * 3)
    history.replay(["draw", "draw", "seat 0 person Izō", "draw"])
    headings = [word(turn.heading, "en") for turn in turns(history)]
    assert headings == ["Ryōma's turn", "Katsura's turn", "Izō's turn"]
    driver = sit(launch, history)
    for _ in ("beside the table", "on its sheet"):
        assert driver.says("Ryōma draws") and driver.says("Izō draws")
        driver.press("l")


def test_an_act_is_logged_in_the_turn_of_its_card():
    history = record.from_record(json.loads(PARTY.read_text(encoding="utf-8")))
    late = [at for at, move in enumerate(history.moves) if move in party.MOVES]
    assert any(history.states[at].turn != history.states[at - 1].turn for at in late)
    acts = 0
    for turn in turns(history):
        for at, entry in enumerate(turn.entries):
            if isinstance(entry.event, events.Performed):
                name, acts = entry.event.piece.card.name.en, acts + 1
                assert any(name in word(one.line.words, "en") for one in turn.entries[:at])
    assert acts == len(late)


def test_a_plots_act_leaves_no_score_on_show_through_the_block(launch):
    def launched(state):
        return asked("block")(state) and party.waiting(state)

    driver = sit(launch, history_until(people(3), launched, sensible, party=True))
    driver.click("done")
    turn = turns(driver.scene.session.history)[-1]
    assert [type(one.event) for one in turn.entries[-3:]] == [
        events.Operated,
        events.Performed,
        events.Gained,
    ]
    assert driver.spot("decline")
    shown = driver.ui.texts[driver.ui.texts.index(driver.ui.say(turn.heading)) :]
    start = max(at for at, words in enumerate(driver.ui.texts) if words == shown[0])
    assert not any("Nobody blocks, and" in words for words in driver.ui.texts[start:])


def test_a_poached_troop_is_told_in_words_and_never_as_a_number_by_a_seat(launch):
    def poached(history):
        return any(getattr(event, "fate", "") == "poach" for event in history.events[-1])

    whole = finished(Setup(people(2), 1, **mixed("traders", "headlong")))
    history = ShinsengumiHistory(whole.setup)
    while not (history.cursor and poached(history)):
        history.play(whole.moves[history.cursor])
    driver = sit(launch, history)
    assert driver.says(" poaches “")
    assert not [words for words in driver.ui.texts if words.strip("0123456789") in ("−", "+")]
    for standing, society in zip(
        driver.scene.claims.standings, history.state.societies, strict=True
    ):
        assert (standing.points, standing.troops.values["n"]) == (
            society.points,
            len(society.field),
        )


def test_after_five_computers_the_wheel_reaches_each_of_their_turns(launch):
    def own(state):
        return asked("action")(state) and state.turn == 0 and state.turn_number > 6

    history = history_until(company(None, *["normal"] * 5), own, sensible, **mixed(*societies.IDS))
    driver, seen = sit(launch, history), set()
    driver.hover("log")
    for _ in range(120):
        seen.update(driver.ui.texts)
        driver.wheel(-1)
    assert {f"{seat.name}'s turn" for seat in history.state.seats} <= seen
    assert driver.says("wins the lot")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_kings_handicap_is_told(launch, language):
    match = Match(handicap=True, earlier=(Result(1, (3, 7, 2, 0)),))
    history = history_until(people(4), lambda s: s.first != 1, match=match)
    driver = sit(launch, history, language=language, large_text=True)
    handicap = Reason("shinsengumi/table.log.handicap", name="Katsura", n=2)
    assert driver.says(handicap) and driver.says(Reason("shinsengumi/table.tab.handicap"))
    assert [one.points for one in driver.scene.claims.standings] == [2, 0, 2, 2]
    driver.hover("seat:1")
    driver.settle()
    assert driver.says(Reason("shinsengumi/table.about.handicap", n=2))
    assert not driver.ui.cramped


@pytest.mark.parametrize("large_text", [False, True])
def test_only_the_oldest_lines_give_way_and_a_mark_stands_for_them(launch, large_text):
    whole = finished(Setup(people(3), 3, **mixed(*societies.IDS[:3])))
    ui, history = launch(large_text=large_text).ui, ShinsengumiHistory(whole.setup)
    log, cuts = SideLog(history, lambda position: [seat.name for seat in position.seats]), 0
    for move in whole.moves[:40]:
        history.play(move)
        told = len(history.events[-1])
        every = list(passages(history, told, log._naming))[::-1]
        shown = [one for one, _ in log._fitting(ui, FRect(0, 0, 312, 500), told)]
        [mark] = [at for at, one in enumerate(shown) if "See all" in ui.say(one.words)]
        kept = shown[mark + 1 :]
        assert kept == every[-len(kept) :]
        cut = kept != every
        assert ("…" in ui.say(shown[mark].words)) == cut
        headings = [one for one in every[: -len(kept)] if one.crest]
        assert shown[:mark] == ([] if kept[0].crest else headings[-1:])
        cuts += cut
    assert 0 < cuts < 40


def test_a_score_names_its_plot_and_a_rival_who_owns_it():
    plot = Piece(1, 0, societies.load("ninja").card("giant_cat"))
    own, taken = (
        word(log_line(events.Scored(seat, (plot,), 3, 5), "AB").words, "en") for seat in (0, 1)
    )
    assert own == f"A scores 3 for “{plot.card.name.en}”, making 5."
    assert taken == f"B scores 3 for A's “{plot.card.name.en}”, making 5."
