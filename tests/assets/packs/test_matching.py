import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.cards.deck import BACK, load_deck
from assets.packs.matching import Matcher
from game import GAMES
from game.jobutsu.cards import CARDS

JOBUTSU = Matcher(load_deck("jobutsu"))

NAMED = {
    "toku1": "徳1|徳１|01_徳1|徳1_03|toku01|Merit 1|merit-1 (2)|TOKU_1|ﾄｸ1|お徳ポイント1|德1",
    "toku2": "徳2|1_徳2|徳2-1|03 Merit2|card_toku2_cost3",
    "in": "因|04因|因 - コピー|IN|ｉｎ|Cause|cause_en|in2|card-in|因(2枚)",
    "en": "縁|en|EN_1|Bond|05-en|enishi",
    "akirame": "諦め|Letting Go|letting_go|LettingGo|lettinggo|あきらめ|アキラメ",
    "kizuki": "気づき|気付き|kiduki|kidzuki|Awareness|" + unicodedata.normalize("NFD", "気づき"),
    "yurushi": "赦し|許し|yurusi|R_赦し",
    "shokuyoku": "食欲|syokuyoku|煩悩_食欲|10.shokuyoku",
    "shikiyoku": "色欲|sikiyoku|No.12 Infatuation",
    BACK: "back|裏|裏面|ura|Card Back|00_back",
}


@pytest.mark.parametrize("card", NAMED)
def test_a_card_is_known_by_all_its_usual_names(card):
    names = [f"cards/{stem}.png" for stem in NAMED[card].split("|")]
    assert {name: JOBUTSU.match([name])[0] for name in names} == dict.fromkeys(names, card)


@pytest.mark.parametrize("game", GAMES)
def test_every_card_is_known_by_its_id_and_both_names(game):
    deck = load_deck(game)
    for card in deck.cards:
        names = [f"07_{name}.JPG" for name in (card.id, *card.name)]
        assert Matcher(deck).match(names) == [card.id] * 3


UNCLEAR = (
    "1|01|徳|toku|toku4|toku12|main|green|index|open|because|原因|因縁|縁起|因_縁|satori_zaiyoku"
    "|background|rules_en|sign in|IMG_0001|cubé|裏/因"
)


@pytest.mark.parametrize("stem", UNCLEAR.split("|"))
def test_nothing_is_guessed(stem):
    assert JOBUTSU.match([f"{stem}.png"]) == [None]


def test_a_folder_names_only_as_many_files_as_its_card_has_copies():
    assert JOBUTSU.match(["因/1.png", "因/2.png"]) == ["in", "in"]
    assert JOBUTSU.match([f"en/{n}.png" for n in range(12)]) == [None] * 12
    assert JOBUTSU.match(["en/satori.png"]) == ["satori"]


def test_serial_numbers_are_not_merit():
    assert JOBUTSU.match([f"toku{n}.png" for n in range(1, 13)]) == [None] * 12


@given(st.lists(st.text(max_size=30), max_size=4))
def test_any_names_give_cards_or_nothing(names):
    assert set(JOBUTSU.match(names)) <= {None, BACK, *CARDS}
