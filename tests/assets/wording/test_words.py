import ast

import pytest

from assets.cards import composer
from assets.cards.face import jobutsu_face
from assets.lettering.glyphs import has_glyph
from assets.lettering.linebreak import balanced, wrap
from assets.wording.words import catalogue, word
from game.jobutsu.cards import CARDS
from game.reason import LANGUAGES, Reason
from tests.assets.wording.message_keys import sources
from tests.assets.wording.messages import ENTRIES, blanks


def test_every_message_is_in_both_languages_with_the_same_blanks():
    odd = [key for key, e in ENTRIES.items() if not e["en"] or blanks(e["ja"]) != blanks(e["en"])]
    assert not odd
    assert not [key for key, e in ENTRIES.items() if blanks(e.get("one", "")) - blanks(e["en"])]


def test_the_fonts_have_every_character_of_every_message_and_scene():
    texts = [text for entry in ENTRIES.values() for text in entry.values()]
    scenes = [text for place, text in sources().items() if place.startswith("scenes/")]
    trees = [ast.parse(text) for text in scenes if not text.isascii() or "\\" in text]
    texts += [n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)]
    characters = {c for text in texts if isinstance(text, str) for c in text if c.isprintable()}
    assert not {character for character in characters if not has_glyph(character)}


def test_a_users_text_is_never_taken_for_a_template():
    assert "{path} %s" in word(Reason("common/ui.dropped_unknown", name="{path} %s"), "en")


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


@pytest.mark.parametrize(
    "broken",
    [
        "巨大からくり/招き猫",
        "都じゅうに/ぶぶ漬け",
        "その辺の/浪人",
        "見栄っ張り/剣士",
        "舶来/スタンガン",
        "牛車暴走/計画",
        # As a user might name them.
        "空飛ぶ/巨大だるま",
        "黒船/チョコレート",
        "金閣寺を/銀色に塗る",
    ],
)
def test_a_japanese_name_breaks_evenly_between_its_words(broken):
    name, lines = broken.replace("/", ""), broken.split("/")
    for width in range(max(map(len, lines)), len(name)):
        assert balanced(name, width, len) == lines


def test_balanced_lines_are_as_few_as_filled_ones_and_far_less_ragged():
    values = dict.fromkeys(("name", "first", "second", "rival", "winner"), "お龍")
    values |= dict.fromkeys(("n", "goal", "least", "below", "rallied", "seats"), 3)
    notes = [word(Reason(key, **values), "ja") for key in catalogue("shinsengumi/lesson")]
    gaps = {wrap: 0, balanced: 0}
    for note in notes:
        for width in (10, 12, 17, 30):
            filled, even = wrap(note, width, len), balanced(note, width, len)
            assert "".join(even) == note and len(even) == len(filled)
            assert all(len(line) <= width and line[0] not in "、。」）" for line in even)
            for way, lines in ((wrap, filled), (balanced, even)):
                gaps[way] += max(map(len, lines)) - min(map(len, lines))
    assert gaps[balanced] < 0.7 * gaps[wrap]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_every_jobutsu_card_fit_its_face(language):
    for face in (jobutsu_face(card, language) for card in CARDS):
        assert (composer.misfit(face, face.name), composer.misfit(face, face.rules)) == (None, None)


@pytest.mark.parametrize(
    "lines",
    [
        ["西郷は「豆腐買い占め」を", "表にした。"],
        ["お龍は「禁断のたこ焼き」を", "使った。"],
        ["龍馬は「巨大からくり招き猫」", "を表にした。"],
    ],
)
def test_a_quoted_name_stays_on_one_line(lines):
    assert balanced("".join(lines), 14, len) == lines


def test_a_japanese_plan_breaks_only_at_its_arrows():
    plan = "諦めを使う → 効果で財欲を廃棄 → 気づきを使う → 赦しを廃棄 → ターン終了"
    for width in range(10, 36):
        lines = balanced(plan, width, len)
        assert all(line.endswith("→") for line in lines[:-1]) and " ".join(lines) == plan
