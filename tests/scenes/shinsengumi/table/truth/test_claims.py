"""All that the table says outside the fight's panels, held against the rules."""

from collections import Counter
from fnmatch import fnmatch

import pytest

from assets.wording.words import catalogue
from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from scenes.shinsengumi.table import figures, layout, warm_up
from scenes.shinsengumi.table.asking import choices, muster, prompts
from scenes.shinsengumi.table.board import chronicle, pot, side_top, standings, unfolded
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, travelled
from tests.scenes.shinsengumi.playing import make, mixed, people, sensible, sit, watch
from tests.scenes.shinsengumi.table.truth import audit
from tests.scenes.shinsengumi.table.truth.evidence import PREFIX, key_of

CHECKED = {*audit.SEATS, *audit.QUESTIONS, *audit.LOG}
PARTS = ("game.log.card", "game.log.copies", "game.log.and", "game.log.secret.*", "game.log.turn")
PARTS += ("game.log.owned", "table.log.game")  # all are judged with the lines that they belong to
# Titles, instructions and rules that are the same in every position.
LABELS = (
    "king", "skip", "card.*", "about.field", "about.hand", "pot.name", "pot.tip", "tip.*",
    "hand.hidden.*", "take_back.*", "pick.*", "stop.*", "switch.*", "log.title", "keys.*",
    "peek.[!l]*", "peek.look_*", "log.see_all", "log.cut", "go_on",
)  # fmt: skip
# They are worded as they are drawn, so the audit cannot reach them.
UNAUDITED = (
    "seat.no_troops", "hand.empty", "about.none", "about.more", "piles.*", "ask.thinking",
    "ask.next", "ask.turned",
)  # fmt: skip
QUICK, LONG = (0, 8), (34, *range(100, 114), 120, 125, 130, 140, 141, 156, 216, 225)
# These games do not come to them, or only a real frame words them.
UNREACHED = {"game.log.fate.plant", "game.log.late", "game.log.passed", "table.ask.fine"}
UNREACHED |= {"table.choice.pass", "table.detail.pass"}
UNREACHED |= {"table.ask.named", "table.seat.goal", "table.seat.goal_short"}
UNREACHED |= {"game.log.scored"}  # points that come from no card
ON_THE_ROAD = {"kyoto.log.first", "kyoto.log.pot", "kyoto.log.ahead"}


def is_among(key, patterns, prefix=""):
    return any(fnmatch(key, prefix + pattern) for pattern in patterns)


def is_known(key):
    return key in CHECKED or is_among(key, PARTS) or is_among(key, LABELS + UNAUDITED, "table.")


def test_every_message_of_the_table_and_the_log_is_accounted_for():
    keys = {
        key.removeprefix(PREFIX) for file in ("table", "game") for key in catalogue(PREFIX + file)
    }
    assert not [
        key for key in keys if is_among(key, ("table.*", "game.log.*")) and not is_known(key)
    ]
    assert not {key for key in CHECKED if key.startswith(("table.", "game."))} - keys


def test_the_table_tells_the_truth():
    seen = audit.audited(QUICK)
    assert seen["positions"] > 100
    assert all(seen[key] for key in ("table.ask.block", "table.muster.needs", "game.log.won"))


@pytest.mark.long
def test_it_does_in_thousands_of_positions():
    seen = audit.audited(LONG)
    assert seen["positions"] > 2000
    assert CHECKED - set(seen) <= UNREACHED | ON_THE_ROAD


@pytest.mark.long
def test_it_does_under_every_twist_of_the_road():
    seen = Counter()
    for wins in range(6):
        for stage in travelled(TO_MIBU[: 2 * wins], level=1 + wins).stages:
            audit.Game(stage.dealt(wins, "en"), seen, wins).play_out()
    assert set(seen) >= ON_THE_ROAD


def more(words, value="n"):
    """Return a message with one of its numbers one too high."""
    if not isinstance(words, Reason) or value not in words.values:
        return words
    return Reason(words.key, **words.values | {value: words.values[value] + 1})


def renamed(words, old, new):
    return Reason(words.key.replace(old, new), **words.values)


def in_line(change):
    return lambda line: line and line._replace(words=change(line.words))


FALSEHOODS = {
    "points": (figures, "standings", lambda all_: [one._replace(points=0) for one in all_]),
    "goal": (figures, "standings", lambda all_: [one._replace(goal=one.goal + 1) for one in all_]),
    "troops": (
        figures,
        "standings",
        lambda all_: [o._replace(troops=more(o.troops)) for o in all_],
    ),
    "tab": (
        standings,
        "_part_in_a_block",
        lambda tab: tab and tab._replace(words=renamed(tab.words, "captain", "ally")),
    ),
    "deck": (unfolded, "about", lambda facts: [more(fact) for fact in facts]),
    "pot": (pot, "worth", more),
    "first to": (side_top, "goal", more),
    "stake": (prompts, "prompt", lambda words: more(words) if "block" in words.key else words),
    "outlook": (prompts, "outlook", lambda words: renamed(words, "too_few", "unopposed")),
    "button": (choices, "_with", more),
    "advice": (muster, "_remark", more),
    "unknown": (prompts, "prompt", lambda words: renamed(words, "ask.action", "ask.new")),
    "total": (chronicle, "log_line", in_line(lambda words: more(words, "total"))),
    "power": (chronicle, "log_line", in_line(lambda words: more(words, "own"))),
    "fate": (chronicle, "log_line", in_line(lambda words: renamed(words, "losses", "rally"))),
}


@pytest.mark.long
@pytest.mark.parametrize("falsehood", FALSEHOODS)
def test_a_planted_falsehood_is_caught(monkeypatch, falsehood):
    module, name, falsify = FALSEHOODS[falsehood]
    true = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: falsify(true(*given)))
    with pytest.raises(AssertionError, match=r"false: |nothing checks"):
        audit.audited(QUICK)


@pytest.mark.long
def test_the_real_frames_say_nothing_but_what_is_audited(launch, monkeypatch):
    setup = audit.Setup(people(3), 2, **mixed("ninja", "traders", "octopus"))
    driver, said, seen = sit(launch, ShinsengumiHistory(setup), language="en"), [], Counter()
    table, say = driver.scene, type(driver.ui).say
    history = table.session.history
    monkeypatch.setattr(warm_up.WarmUp, "go_on", lambda *_, **__: None)  # it words unseen frames
    monkeypatch.setattr(type(driver.ui), "say", lambda ui, one: said.append(one) or say(ui, one))
    for count in range(45):
        game = audit.Game(history, seen)
        now = audit.Moment(game, table.timeline.shown, game.ledger)
        now.hold_claims(table.claims, table.decision)
        now.hold_unfolded()
        said.clear()
        driver.resize((1366 + count % 2, 768))  # or what has not changed is not worded again
        driver.hover(layout.plaque(3, count % 3).center)
        driver.send(seconds=1)
        for words in (one for one in said if isinstance(one, Reason)):
            key = key_of(words)
            assert is_known(key) or not key.startswith("table."), key
            checks = audit.SEATS if key in audit.SEATS else audit.QUESTIONS
            # The pot's words also give the points of a plot in a hand.
            if key in checks and repr(words) not in now.held and key != "table.pot.worth":
                now.hold(checks, words)
            seen[f"drawn {key}"] += 1
        assert game.goals == {setup.goal}
        make(driver, sensible(history.state))
        watch(driver)
    drawn = ("seat.troops", "seat.goal", "about.deck", "ask.named", "muster.title", "detail.deck")
    assert not [key for key in drawn if not seen[f"drawn table.{key}"]]
