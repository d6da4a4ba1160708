import ast
from pathlib import Path
from string import Formatter

import pytest

from assets import composer
from assets.face import jobutsu_face
from assets.glyphs import has_glyph
from assets.linebreak import wrap
from assets.words import MESSAGES, catalogue, word
from game.jobutsu.cards import CARDS
from game.reason import LANGUAGES, Reason

ROOT = MESSAGES.parent.parent
FILES = sorted(MESSAGES.glob("*/*.toml"))
STEMS = [path.stem for path in FILES]
AREAS = [f"{path.parent.name}/{path.stem}" for path in FILES]
AREAS += [stem for stem in STEMS if STEMS.count(stem) == 1]
ENTRIES = {key: entry for area in AREAS for key, entry in catalogue(area).items()}


def source(*packages):
    for package in packages:
        for path in Path(ROOT, package).rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_is_in_both_languages_with_the_same_blanks():
    odd = [key for key, e in ENTRIES.items() if not e["en"] or blanks(e["ja"]) != blanks(e["en"])]
    assert not odd


def test_the_fonts_have_every_character_of_every_message_and_scene():
    texts = [text for entry in ENTRIES.values() for text in entry.values()]
    texts += [n.value for n in source("scenes") if isinstance(n, ast.Constant)]
    characters = {c for text in texts if isinstance(text, str) for c in text if c.isprintable()}
    assert not {character for character in characters if not has_glyph(character)}


def test_every_key_named_in_the_source_exists_and_gets_its_values():
    wrong = []
    for call in source("game", "saves", "assets", "scenes", "tools"):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Reason":
            key, given = call.args[0], {keyword.arg for keyword in call.keywords}
            if isinstance(key, ast.Constant) and (
                key.value not in ENTRIES
                or (None not in given and blanks(ENTRIES[key.value]["en"]) - given)
            ):
                wrong.append(key.value)
    assert not wrong


def test_a_users_text_is_never_taken_for_a_template():
    assert "{path} %s" in word(Reason("ui.dropped_unknown", name="{path} %s"), "en")


def test_japanese_lines_never_begin_with_a_stop_or_end_with_a_bracket():
    text = "山札が空なのに引くときは、川を渡ります。「捨てた」札は（また）戻ってきます。"
    for width in range(3, 30):
        lines = wrap(text, width, len)
        assert "".join(lines) == text
        assert all(
            len(n) <= width and n[0] not in "、。」）" and n[-1] not in "「（" for n in lines
        )


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (
            "切って山札にします。払えなければ負けです。捨て札もなければ、引くのをやめます。",
            "捨て札",
        ),
        ("渡し賃は「超廃棄」されて超彼岸へ行き、これも廃棄済みに数えます。", "超彼岸"),
        ("鴨川飲み干し計画", "計画"),
    ],
)
def test_japanese_lines_do_not_break_inside_a_word(text, word):
    for width in range(6, 30):
        assert any(word in line for line in wrap(text, width, len))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_every_jobutsu_card_fit_its_face(language):
    assert not [card for card in CARDS if composer.overflows(jobutsu_face(card, language))]
