"""The table that a date fixes."""

from collections import Counter
from datetime import date, timedelta

from game.shinsengumi import bots
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from saves.shinsengumi.daily_table import table


def test_a_date_always_gives_the_same_table():
    tables = [table(day, "ABCD") for day in (date(2026, 12, 30), date(2027, 1, 2))]
    found = [(one.deal, [deck.id for deck in one.decks], one.seats[1].level) for one in tables]
    assert found == [
        (20261230, ["ninja", "headlong"], "normal"),
        (20270102, ["tea_circle", "clockwork", "octopus"], "hard"),
    ]


def test_each_society_comes_equally_often_and_never_meets_itself():
    first = date.fromordinal(6 * 123_400)
    tables = [table(first + timedelta(n), "ABCD") for n in range(60)]
    assert Counter(one.decks[0].id for one in tables) == dict.fromkeys(societies.IDS, 10)
    assert {len(one.seats) for one in tables} == {2, 3, 4}
    for one in tables:
        assert len({deck.id for deck in one.decks}) == len(one.seats)
        assert [seat.level is None for seat in one.seats] == [True] + [False] * (len(one.seats) - 1)


def test_the_names_change_nothing_in_play():
    def opening(names):
        history = ShinsengumiHistory(table(date(2026, 12, 30), names))
        while history.state.question and history.cursor < 20:
            view = engine.view(history.state, history.state.question.seat)
            history.play(bots.choose("normal", view, history.setup.deal))
        return history.played

    assert opening("ABCD") == opening("龍桂西高")
