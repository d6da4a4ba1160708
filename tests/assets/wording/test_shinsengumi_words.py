from unicodedata import east_asian_width

import pytest

from assets.lettering.glyphs import has_glyph
from assets.wording.card_rules import brief, rules_text
from assets.wording.shinsengumi_log import log_line
from assets.wording.words import word
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.cards.societies import CLASSIC, IDS, load
from tests.game.shinsengumi import generated, positions
from tests.game.shinsengumi.positions import Game, ronin, seat


@pytest.mark.parametrize(
    ("name", "ja", "en"),
    [
        ("ronin", "効果なし。", "No effect."),
        ("giant_cat", "戦闘中：戦闘力−2。", "In combat: power −2."),
        (
            "dojo_crasher",
            "討ち入るとき：戦闘力+3。先制攻撃（敵も先制なら相殺）。",
            "When raiding: power +3; strike first (unless both sides do).",
        ),
        (
            "tip_off",
            "主行動：相手全員が志士を1人ずつ捨てる。その後、自分は1枚引く。",
            "Main action: each rival discards 1 shishi, then you draw 1 card.",
        ),
    ],
)
def test_rules_text_is_made_from_the_effects(name, ja, en):
    assert [rules_text(built_in().card(name), language) for language in ("ja", "en")] == [ja, en]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_effect_can_be_worded_with_its_number(language):
    for number in range(200):
        for card in generated.card_set(number, later=number % 2).cards:
            text = rules_text(card, language)
            numbered = [effect for effect in card.effects if effect.n != 1]
            assert all(str(abs(effect.n)) in text for effect in numbered)


def test_a_brief_has_a_short_line_for_each_effect():
    assert word(brief(built_in().card("dojo_crasher")), "en") == (
        "Raiding: Power +3, Raiding: Strikes first"
    )
    for card in (one for name in (CLASSIC, *IDS) for one in load(name).cards):
        assert len(brief(card)) == len(card.effects) <= 2
        for line in (word(one, language) for one in brief(card) for language in ("ja", "en")):
            width = sum(1 + (east_asian_width(letter) in "WF") for letter in line)
            assert width <= 36 and all(map(has_glyph, line)), line


def test_a_brief_gives_its_units_and_whom_it_takes_from():
    cards = [one for name in IDS for one in load(name).cards]
    lines = {word(line, "en") for card in cards for line in brief(card)}
    assert lines >= {
        "Success: Loot 1 Plot per loser",
        "Use: Rival −3 shishi or pays 1 point",
        "Blocking: Power +1 per other hime",
    }
    looters = [card for card in cards if any(effect.do == "loot" for effect in card.effects)]
    assert looters and all("shown to all" in rules_text(card, "en") for card in looters)


def test_the_fonts_can_show_every_built_in_card():
    for card in (one for name in (CLASSIC, *IDS) for one in load(name).cards):
        text = "".join([*card.name, *card.flavour, rules_text(card, "ja"), rules_text(card, "en")])
        assert [letter for letter in text if letter != "\n" and not has_glyph(letter)] == []


def test_the_log_tells_an_operation_by_name():
    game = Game(seat("ronin", hand="add_a_dot"), "ronin", ronin(2))
    game.play("operate add_a_dot ronin", "decline", "block ronin ronin", "fight")
    lines = filter(None, (log_line(event, ["{King} Aya", "Ben", "Chie"]) for event in game.events))
    assert [word(line.words, "en") for line in lines] == [
        "{King} Aya launches “One Extra Bonfire on Daimonji” with 1 troop!",
        "Ben does not block.",
        "Chie blocks with 2 troops.",
        "{King} Aya strikes, power 1 against 2. With no lead, just one falls.",
        "The strike defeats Chie's “Some Ronin or Other”.",
        "Chie strikes, power 1 against 1. With no lead, just one falls.",
        "The strike defeats {King} Aya's “Some Ronin or Other”.",
        "{King} Aya's operation fails, and the plot stays in the pot.",
        "Chie lets “Some Ronin or Other” slip home.",
        "Ben's turn",
    ]


def logged(game, language="en"):
    lines = filter(None, (log_line(event, ["Aya", "Ben", "Chie"]) for event in game.events))
    return [word(line.words, language) for line in lines]


def test_the_log_names_each_ally_once():
    bomb = positions.card("bomb", "treasure", Effect("combat", "blast", 2))
    game = Game(seat("ronin", hand="plain_plot bomb"), "ronin", ronin(2), extra=[bomb])
    game.play("operate plain_plot ronin", "block ronin", "block ronin ronin", "play bomb")
    [line] = [one for one in logged(game.fight_out(), "ja") if "吹き飛んだ" in one]
    assert line.endswith("」で、Benの「その辺の浪人」、Chieの「その辺の浪人」が吹き飛んだ。")


def test_a_poached_troop_is_named_by_whoever_sent_it():
    hook = positions.card("hook", "treasure", Effect("main", "poach", 1, who="rivals"))
    game = Game(seat(ronin(2), hand="hook"), seat("hothead", hand="plain_plot"), extra=[hook])
    game.play("use hook", "operate plain_plot", "block hothead")
    assert "Aya lets “Hothead” slip home." in logged(game)


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        (Effect("main", "arrest", 1, who="self"), ["Aya has no shishi to lose."]),
        (Effect("main", "poach", 1, who="leader"), ["Ben has no shishi to lose."]),
        (Effect("main", "loot", 1, who="chosen", of="treasure"), ["Ben has no treasure to lose."]),
        (Effect("main", "seize", 1, who="chosen", of="plot"), []),
        (Effect("main", "arrest", 1, who="all"), []),
    ],
)
def test_the_log_says_when_the_one_singled_out_has_nothing_to_lose(effect, told):
    trick = positions.card("trick", "treasure", effect)
    game = Game(seat(hand="trick"), seat("tomboy_hime", secret="plain_plot"), extra=[trick])
    lines = logged(game.play("use trick"))
    assert [line.split(": ")[1] for line in lines if "has no" in line] == told
