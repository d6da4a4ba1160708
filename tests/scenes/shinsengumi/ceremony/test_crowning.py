"""The crowning: the scores, the story and the awards."""

import json

import pytest

from assets.wording.words import catalogue
from game.reason import Reason
from game.shinsengumi import record
from game.shinsengumi.adviser import course
from game.shinsengumi.analysis import awards, story
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import lots, party
from game.shinsengumi.rules.setup import Setup
from game.shinsengumi.rules.state import Act, Party, Piece
from saves.games.endings import Ending
from saves.games.game_folders import unfinished_folder
from saves.past_games import queries
from saves.past_games.queries import Filter
from saves.shinsengumi.company import CompanyFile, Played
from scenes.shinsengumi.adviser.words import turning_words
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table.dialogs.party_act import PartyAct
from scenes.shinsengumi.table.layout import STREET
from scenes.ui.draw.layout import SMALL
from scenes.ui.draw.text import text_width
from tests.scenes.shinsengumi.ceremony.crowned import crowned
from tests.scenes.shinsengumi.playing import clicks, company, finished, people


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
    for deed, n, _ in awards.awards(history):
        assert driver.says(Reason(f"shinsengumi/story.award.{deed}.words", n=n))
    winner = history.state.seats[history.state.winner].name
    point = course.turning_point(history, course.chances_by_turn(history))
    assert driver.says(turning_words(point, [winner]))
    assert all(
        any(driver.says(one.name) for one in cards)
        for cards in story.unused_secrets(history)
        if cards
    )


@pytest.mark.parametrize("draft", [7, {"theme": 1}, {"begun": True, "poems": [{}]}])
def test_a_damaged_draft_starts_the_ceremony_again(launch, draft):
    crowned(launch, finished(Setup(people(2), points_to_win=1))).quit()
    (path,) = unfinished_folder("shinsengumi").iterdir()
    data = json.loads(path.read_text("utf-8"))
    data["session"]["tasks"]["ceremony"] = draft
    path.write_text(json.dumps(data), "utf-8")
    assert isinstance(launch("shinsengumi").scene, Crowning)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.long
def test_every_award_act_and_remark_fits(launch, language, monkeypatch):
    history = finished(Setup(people(6), points_to_win=1))
    driver = crowned(launch, history, language=language)
    deeds = [*awards.DEEDS, *awards.NEVER, awards.ATTENDANCE] * 2
    for first in range(0, len(deeds) // 2, 6):
        given = [awards.Award(deed, 12, "Ryōma") for deed in deeds[first : first + 6]]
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
        assert text_width(driver.ui, Reason(key), SMALL) < STREET.width / 2


def test_a_toast_keeps_below_a_ceremonys_heading(launch):
    driver = crowned(launch, finished(Setup(company(None, "normal"))))
    before = len(driver.ui.layers)
    driver.press("m", settle=False)
    toast = driver.ui.layers[before:]
    assert toast and all(layer.box[1] > 0.15 * driver.ui.size[1] for layer in toast)
