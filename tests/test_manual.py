"""The manual says the same in both languages, and its example turns are true."""

import re
from collections import defaultdict

import pytest

from game.jobutsu.cards import CARDS
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi.rules import events
from saves.games import records
from tests.assets.wording.messages import ENTRIES
from tests.paths import ROOT
from tests.test_docs import PAGES, links, text

MANUAL = ROOT / "docs" / "manual"
NAMES = sorted(page.name for page in (MANUAL / "en").glob("*.md"))
WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
BOLD, CODE, TARGET = r"\*\*(.+?)\*\*", r"(?s)```.*?```|`.*?`", r"\]\((.*?)\)"


def sections(language, name):
    return re.split(r"(?m)^(?=#+ )", text(MANUAL / language / name))[1:]


def place(page, target):
    """Name a link's target alike in both languages: a translated heading, by its number."""
    path, _, anchor = target.partition("#")
    file = page.parent / path if path else page
    if anchor and "reference" not in path:
        headings = re.findall(r"(?m)^#+ (.*)", re.sub(CODE, "", text(file)))
        anchor = [one.lower().replace(" ", "-") for one in headings].index(anchor)
    return re.sub(r"\.ja\b|/(en|ja)(?=/)", "", path), anchor


def outline(page, section):
    words = re.sub(f"{CODE}|{BOLD}|{TARGET}", "", section).lower()
    numbers = {int(n) for n in re.findall(r"\d+", words)}
    numbers |= {n for n, word in enumerate(WORDS, 2) if re.search(rf"\b{word}\b", words)}
    return {
        "marks": re.findall(r"(?m)^(?:#+ |- |\d+\. |!)", section),
        "tables": [line.count("|") for line in section.splitlines() if line.startswith("|")],
        "code": re.findall(CODE, section),
        "links": [place(page, target) for target in re.findall(TARGET, section)],
        "numbers": numbers - {1},  # English often says "a"
    }


def test_both_languages_have_the_same_files():
    en, ja = ({file.name for file in (MANUAL / one).iterdir()} for one in ("en", "ja"))
    assert NAMES and en == ja


@pytest.mark.parametrize("name", NAMES)
def test_twins_have_the_same_outline(name):
    en, ja = (
        [outline(MANUAL / language / name, one) for one in sections(language, name)]
        for language in ("en", "ja")
    )
    assert en == ja
    assert f"(../ja/{name})" in text(MANUAL / "en" / name)
    assert f"(../en/{name})" in text(MANUAL / "ja" / name)


@pytest.mark.parametrize("name", NAMES)
def test_twins_name_the_same_real_labels(name):
    """A label may leave out its message's "…", or its key or number in brackets."""
    japanese = defaultdict(set)
    for entry in ENTRIES.values():
        en, ja = (re.sub(r"(…| \(.*\)|（.*）)$", "", entry[one]) for one in ("en", "ja"))
        japanese[en].add(ja)
    en, ja = (re.findall(BOLD, text(MANUAL / one / name)) for one in ("en", "ja"))
    assert not [pair for pair in zip(en, ja, strict=True) if pair[1] not in japanese[pair[0]]]


def test_every_picture_is_shown_and_in_its_pages_language():
    shown = set()
    for page in PAGES:
        pictures = {target for _, target, _ in links(page) if target.suffix == ".jpg"}
        is_japanese = page.parent.name == "ja" or ".ja" in page.suffixes
        assert all((".ja" in one.suffixes) == is_japanese for one in pictures), page
        shown |= pictures
    assert shown == set((ROOT / "docs" / "images").iterdir())


def says(name, *claims):
    page = " ".join(text(MANUAL / "en" / name).split())
    assert not [claim for claim in claims if claim not in page]


def test_the_turn_of_jobutsu_kun():
    game = JobutsuHistory(7)

    def after(*moves):
        game.replay(moves)
        return game.state

    hand = [CARDS[id] for id in CARDS if id in game.state.hand]
    says(
        "jobutsu.md",
        f"--deal {game.state.deal}",
        "You hold {}, {}, {}, {} and {}.".format(*(card.name.en for card in hand)),
        f"costs {CARDS['zaiyoku'].cost}, and your merit cards come to only"
        f" {sum(card.merit for card in hand if card.kind == 'merit')}.",
        f"and now you have {after('use kizuki').rights}.",
        f"Click Merit 1, and you have {after('use toku1').merit} merit.",
        f"its cost of {CARDS['yurushi'].cost}.",
        f"it gives you {after('trash yurushi').merit} merit.",
        f"Use Merit 2, and you have {after('use toku2').merit}.",
        f"and {30 - after('trash zaiyoku').trashed} are left",
    )
    assert (game.state.merit, game.state.rights, game.state.higan) == (0, 0, ("yurushi", "zaiyoku"))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_turn_of_shinsengumi(language):
    game = records.from_file(MANUAL / language / "example-game.json").history
    start, end = game.states[0], next(state for state in game.states if state.turn_number == 2)
    turn = game.moves[: game.states.index(end)]
    told = [move for move in turn if move != "fight"]
    assert told == ["reveal 4", "operate 4 1 2", "block 1001 1002 1003", "play 5", "retreat 1"]
    plot, sword = (next(one.card for one in start.secrets[0] if one.id == id) for id in (4, 5))
    page = text(MANUAL / language / "shinsengumi.md")
    assert all(card.name.of(language) in page for card in (plot, sword))
    assert all(seat.name in page for seat in start.seats)

    happened = [event for move in game.events[: len(turn)] for event in move]
    rows = [
        f"| {start.seats[side].name} | {powers[side].total} against {powers[1 - side].total}"
        f" | {losses} |"
        for side, powers, losses in (e.strike for e in happened if isinstance(e, events.Struck))
    ]
    strikes = " ".join(rows).replace("龍馬", "Ryōma").replace("桂", "Katsura")
    says(
        "shinsengumi.md",
        f"with {len(start.societies[0].field)} Ronin on the field",
        f"and {len(start.secrets[0])} secret cards",
        f"The goal is {game.setup.goal} points",
        f"is worth {plot.points} points",
        f"for +{sword.effects[0].n} power",
        f"|---| {strikes} ![",
        f"Ryōma scores {end.societies[0].points} points",
        *(f"Each player has {len(one.field)} Ronin left" for one in end.societies),
    )


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_example_game_can_be_taken_over_at_its_start(launch, language):
    driver = launch(language=language)
    driver.drop(MANUAL / language / "example-game.json")
    driver.click("take_over")
    assert not driver.scene.session.history.moves
    assert driver.spots("secrets")
