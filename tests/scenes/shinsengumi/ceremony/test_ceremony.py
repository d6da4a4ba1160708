"""Seats that change hands, party acts, remarks, and all that follows a game."""

import json
import shutil

import pytest
from PIL import Image

from assets.wording.words import catalogue
from game.reason import Reason
from game.shinsengumi import record
from game.shinsengumi.analysis import awards, remarks, story
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import lots, party
from game.shinsengumi.rules.setup import Setup
from game.shinsengumi.rules.state import Act, Party, Piece
from saves.games.endings import Ending
from saves.games.game_folders import unfinished_folder
from saves.games.session import Session
from saves.past_games import queries
from saves.past_games.queries import Filter
from saves.shinsengumi import poems
from saves.shinsengumi.company import CompanyFile, Played
from saves.shinsengumi.policy import POLICY
from scenes.shinsengumi.ceremony import poem_picture
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.ceremony.death_poems import DeathPoems
from scenes.shinsengumi.ceremony.story_page import turning_words
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.board.remark_bubble import words_of
from scenes.shinsengumi.table.dialogs.party_act import PartyAct
from scenes.shinsengumi.table.layout import PLAQUE
from scenes.shinsengumi.table.scene import Table
from scenes.ui.draw.layout import SMALL
from scenes.ui.draw.text import text_width
from tests.scenes.shinsengumi.playing import (
    click,
    company,
    history_until,
    people,
    sensible,
    sit,
    state_of,
)


def clicks(driver, *spots):
    for spot in spots:
        click(driver, spot)
        assert not driver.ui.cramped


def my_turn(state):
    return state.turn == 0 and state.question.kind == "action"


def finished(setup, *first_moves):
    history = ShinsengumiHistory(setup)
    history.replay(first_moves)
    while history.state.question:
        history.play(sensible(history.state))
    return history


def crowned(launch, history, **options):
    """Store a finished game, and open the app as after a window closed at the crowning."""
    session = Session.begin(POLICY, history, [])
    session.ending.close()
    session.close()
    driver = launch("shinsengumi", **options)
    assert isinstance(driver.scene, Crowning)
    return driver


def test_a_friend_joins_and_from_that_frame_no_secret_shows(launch):
    driver = sit(launch, history_until(company(None, "normal", "easy"), my_turn))
    table = driver.scene
    plot = table.timeline.shown.view.secrets[0]
    clicks(driver, f"card:{plot.id}")
    assert driver.says(plot.card.name)
    clicks(driver, "menu", "seats")
    assert not driver.says(plot.card.name)
    assert driver.spot("apply").why
    clicks(driver, "player:1:None")
    driver.type("以蔵")
    assert driver.says("secret cards lie face down")
    driver.click("apply", settle=False)
    assert table.session.history.moves[-1] == "seat 1 person 以蔵"
    assert (table.timeline.shown.view.secrets, table.decision.card) == ((), None)
    assert not driver.says(plot.card.name)
    assert driver.says("以蔵 arrives late")
    assert driver.spot("take_back").why
    driver.quit()
    assert launch("shinsengumi").scene.people == [0, 1]


def test_a_friend_leaves_a_double_plays_on_and_they_can_come_back(launch):
    driver = sit(launch, history_until(people(2), my_turn))
    table = driver.scene
    clicks(driver, "menu", "seats", "player:0:normal")
    assert driver.says("Katsura will be the only person")
    driver.click("apply")
    assert state_of(driver).seats[0].name == "Ryōma's double"
    assert table.decision.question.seat == table.timeline.shown.view.seat == 1
    clicks(driver, "menu", "seats", "player:0:None", "apply")
    assert state_of(driver).seats == people(2)
    assert record.from_record(table.record()).states == table.session.history.states


def test_two_people_leaving_at_once_show_nobodys_secrets(launch):
    driver = sit(launch, history_until(people(2), my_turn), speed="normal")
    table = driver.scene
    clicks(driver, "menu", "seats", "player:0:easy", "player:1:easy")
    driver.click("apply", settle=False)
    assert [table.timeline.shown.view.seat, table.timeline.last.view.seat] == [None, None]
    assert driver.says("Ryōma slips") and driver.says("Katsura slips")


def test_whoever_finishes_is_crowned_listed_and_plays_the_rematch(launch):
    setup = lots.dealt(Setup(people(2), points_to_win=2, by_lot=(0, 1)), 3)
    history = finished(setup, "seat 0 person Zero", "seat 1 person One")
    winner, driver = history.state.seats[history.state.winner].name, crowned(launch, history)
    assert driver.says(f"{winner} is King")
    assert CompanyFile([]).load().crowns == {winner: 1}
    (entry,) = queries.find(Filter(words="zero")).entries
    assert entry.winner.name == winner
    clicks(driver, "rematch", "skip")
    again = driver.scene.session.history.setup
    assert again.seats == history.state.seats
    assert all(new != old for new, old in zip(again.decks, setup.decks, strict=True))


def test_a_replay_follows_the_names(launch):
    history = ShinsengumiHistory(Setup(people(2)))
    history.play("seat 1 person Renamed")
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    assert not driver.says("Renamed")
    driver.click("later")
    assert driver.says("Renamed")


@pytest.mark.parametrize(("spot", "bonus"), [("done", 1), ("skipped", 0)])
def test_an_act_holds_the_table_up_until_it_is_judged(launch, spot, bonus):
    history = history_until(company(None, "easy"), party.waiting, sensible, party=True)
    points, cursor = history.state.societies[0].points, history.cursor
    driver = sit(launch, history)
    assert isinstance(driver.scene, PartyAct)
    played = driver.app.stack[-2].session.history
    assert played.cursor == cursor
    clicks(driver, spot)
    assert played.moves[cursor] == f"act {spot}"
    assert played.states[cursor + 1].societies[0].points == points + bonus


def test_a_computers_remark_shows_by_its_plaque_and_then_goes(launch):
    history = finished(lots.dealt(Setup(company("normal", "normal"), by_lot=(0, 1)), 2))
    remark = next(remarks.remarks(history))
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    assert isinstance(driver.scene, Table)
    driver.scene.script.seek(remark.move)
    driver.settle()
    assert not driver.says(words_of(remark))
    driver.click("later", settle=False)
    driver.scene.hurry()
    driver.send()
    assert driver.says(words_of(remark))
    driver.send(seconds=5)
    assert not driver.says(words_of(remark))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_end_tells_the_scores_the_story_and_the_awards(launch, language):
    file = CompanyFile([])
    file.score(Played("long ago", "Old King", {"Old King": 1}, ended=0))
    file.score(Played("earlier", "Went Home", {"Went Home": 77, "Ryōma": 66}))
    history = finished(lots.dealt(Setup(people(6), points_to_win=3, by_lot=tuple(range(6))), 1))
    driver = crowned(launch, history, language=language)
    assert not driver.ui.cramped
    assert all(map(driver.says, ("Went Home", "77", "66", "Old King ×1")))
    clicks(driver, "next")
    for deed, n in awards.awards(history):
        assert driver.says(Reason(f"shinsengumi/story.award.{deed}.words", n=n))
    winner = history.state.seats[history.state.winner].name
    king = f"King {winner}" if language == "en" else f"キング{winner}"
    assert driver.says(turning_words(story.turning_point(history), king))
    assert all(driver.says(cards[0].name) for cards in story.unused_secrets(history) if cards)


def test_a_kill_at_any_point_of_the_poems_loses_no_letter(launch, home, monkeypatch, tmp_path):
    def killed(driver):
        """Open what is on the disk at this moment, with no scene told of any closing."""
        copy = tmp_path / f"copy{len(list(tmp_path.iterdir()))}"
        shutil.copytree(unfinished_folder("shinsengumi").parents[1], copy)
        monkeypatch.setenv("FUDAYA_HOME", str(copy))
        return launch("shinsengumi")

    driver = crowned(launch, finished(Setup(people(3), points_to_win=1)))
    clicks(driver, "next", "next", "theme")
    driver.type("Half a th")
    driver = killed(driver)
    assert driver.says("Half a th")
    clicks(driver, "next")
    driver.type("Signed")
    clicks(driver, "next", "line:1")
    driver.type("Half a li")
    driver = killed(driver)
    assert isinstance(driver.scene, DeathPoems)
    assert driver.says("“Half a th”")
    clicks(driver, "next")
    (page,) = (poems.read(path, []) for path in poems.pages())
    assert [poem.lines for poem in page.poems] == [["Signed"], ["Half a li"]]
    assert len({poem.poet for poem in page.poems}) == 2
    assert not list(unfinished_folder("shinsengumi").iterdir())
    assert sum(CompanyFile([]).load().crowns.values()) == 1


def test_a_closed_window_offers_its_unsigned_poem_again_and_the_book_has_it_once(launch):
    driver = crowned(launch, finished(Setup(people(2), points_to_win=1)))
    clicks(driver, "next", "next", "theme:tea", "next")
    driver.type("Gone")
    driver.quit()
    driver = launch("shinsengumi")
    driver.type(" cold")
    clicks(driver, "next")
    assert [poem.lines for poem in poems.read(poems.pages()[0], []).poems] == [["Gone cold"]]


@pytest.mark.parametrize("draft", [7, {"theme": 1}, {"begun": True, "poems": [{}]}])
def test_a_damaged_draft_starts_the_ceremony_again(launch, draft):
    crowned(launch, finished(Setup(people(2), points_to_win=1))).quit()
    (path,) = unfinished_folder("shinsengumi").iterdir()
    data = json.loads(path.read_text("utf-8"))
    data["session"]["tasks"]["ceremony"] = draft
    path.write_text(json.dumps(data), "utf-8")
    assert isinstance(launch("shinsengumi").scene, Crowning)


@pytest.mark.long
def test_a_poem_is_saved_as_a_picture(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("saves.disk.folders.documents", lambda: tmp_path)
    first = poems.Poem("../桂", 2, ["名月や", "逃げる背中を", "よく照らす"])
    poems.write("a", poems.Page("King X", 1, "月", [first, poems.Poem("../桂", 2, ["Oh"])]), [])
    driver = launch()
    driver.click("shinsengumi:poem_book")
    for spot in ("save:0", "save", "save:1", "save"):
        driver.click(spot)
    assert driver.says("Saved as")
    one, other = (Image.open(path).copy() for path in tmp_path.glob("*.png"))
    assert one.size == other.size == poem_picture.SIZE
    assert one.tobytes() != other.tobytes()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.long
def test_every_award_act_and_remark_fits(launch, language, monkeypatch):
    history = finished(Setup(people(6), points_to_win=1))
    driver = crowned(launch, history, language=language)
    deeds = [*awards.DEEDS, *awards.NEVER, awards.ATTENDANCE] * 2
    for first in range(0, len(deeds) // 2, 6):
        given = [awards.Award(deed, 12) for deed in deeds[first : first + 6]]
        monkeypatch.setattr("scenes.shinsengumi.ceremony.story_page.awards", lambda _, g=given: g)
        driver.app.push(Crowning(driver.app, Ending(POLICY, record.to_record(history), {}, None)))
        driver.settle()
        clicks(driver, "next")
        assert driver.says(Reason(f"shinsengumi/story.award.{given[0].deed}.title"))
    decks = map(societies.load, (societies.CLASSIC, *societies.IDS))
    cards = {card.id: card for deck in decks for card in deck.cards}
    for one in party.CARDS:
        asking = Party(Act(0, Piece(1, 0, cards[one])))
        driver.app.push(PartyAct(driver.app, asking, "Ryōma", Faces(), print))
        driver.send()
        assert not driver.ui.cramped
        driver.scene.close()
    for key in catalogue("shinsengumi/remarks"):
        assert text_width(driver.ui, Reason(key), SMALL) < PLAQUE[0]


def test_a_toast_keeps_below_a_ceremonys_heading(launch):
    driver = crowned(launch, finished(Setup(company(None, "normal"))))
    before = len(driver.ui.layers)
    driver.press("m", settle=False)
    toast = driver.ui.layers[before:]
    assert toast and all(layer.box[1] > 0.15 * driver.ui.size[1] for layer in toast)
