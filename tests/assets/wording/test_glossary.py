"""Every string that a player sees keeps to docs/reference/glossary.md."""

import re

import pytest

from game.shinsengumi.cards import societies
from tests.assets.wording.message_keys import ROOT
from tests.assets.wording.messages import AREAS, ENTRIES

JOBUTSU = ("jobutsu/", "pilgrimage/")
SHINSENGUMI = ("shinsengumi/", "workshop/editor.", "workshop/printing.rules.shinsengumi", "card ")
ALL = ("",)

# A wrong variant, what to write instead, and the keys to which that applies.
JAPANESE = [
    ("写[すせし]", "コピーする", JOBUTSU),
    ("手番", "ターン", (*JOBUTSU, "common/")),
    (r"(?<!\})ターン", "手番", SHINSENGUMI),
    (r"\}手番?目", "ターン", SHINSENGUMI),
    ("ヒント", "助言, or 手がかり in a puzzle", ALL),
    ("(ターンで|うちに)成仏|成仏の数", "解脱", ALL),
    ("ただ(で|の廃棄)", "タダ", JOBUTSU),
    ("断れません", "必ず1枚廃棄します", JOBUTSU),
    ("難しさ", "難易度", ALL),
    ("^進む$", "やり直す", ALL),
    ("ふつうの配り", "通常の勝負", ALL),
    ("対局", "勝負", ALL),
    ("戦力", "戦闘力", ALL),
    ("手番の行動", "主行動", ALL),
    ("効果を(行|済ま)", "効果を処理する", ALL),
    ("キンノー王|隊長", "キング・オブ・キンノー, 大将", ALL),
    ("復元", "創作", ALL),
    ("呼び戻せます", "呼び戻します: a rally is compulsory", SHINSENGUMI),
    ("すぐに?働", "即発動", SHINSENGUMI),
    ("[上中下]の句", "上五, 中七, 下五", ALL),
    ("伏せ札|隠し札", "秘密の札", ALL),
    ("標準のセット", "クラシック", ALL),
    ("コンピューター", "CPU", ALL),
    ("新選組", "新撰組", ALL),
    ("(?<!作者の)カード(?!ゲーム|セット|画像)", "札", ("common/", "shinsengumi/", *JOBUTSU)),
    ("フォルダ(?!ー)|ブラウザ(?!ー)", "フォルダー, ブラウザー", ALL),
    ("[０-９％＋]", "half-width", ALL),
]
ENGLISH = [
    ("far shore", "Far Shore", ALL),
    ("Jobutsu|Gyosatsu|Kinno", "a macron", ALL),
    ("[Gg]auge", "chance to win", ALL),
    (r"trash\s+right this turn", "trash right for this turn", ALL),
    ("defeats the difference", "loses as many troops as it is behind", ALL),
    ("reconstruct", "invent", ALL),
    (r"\b([Aa]|[Tt]he|this) fight\b", "combat", ("shinsengumi/table.", "shinsengumi/guide.")),
    ("counter-?clockwise", "anticlockwise", ALL),
    (r"\b(color|center|gray|favor|flavor|honor|neighbor|traveler|catalog)s?\b", "British", ALL),
    (r"(?<![Ss])(?<![Ss]e)(?<![Pp]r)iz(e[sd]?|ing)\b", "-ise", ALL),
    (r"\b(shishis|himes)\b", "shishi, hime", ALL),
    (r"\.\.\.", "…", ("common/", "shinsengumi/", "workshop/", *JOBUTSU)),
]


def texts(language):
    """Yield the key and text of each message, and of each built-in card, without the blanks."""
    for key, entry in ENTRIES.items():
        if key.partition(".")[0] in AREAS:
            for form in ("ja",) if language == "ja" else ("en", "one"):
                yield key, re.sub(r"\{\w+\}", "{}", entry.get(form, ""))
    for deck in map(societies.load, (societies.CLASSIC, societies.MIBU, *societies.IDS)):
        yield f"card {deck.id}", deck.motto.of(language)
        for card in deck.cards:
            yield f"card {card.id}", f"{card.name.of(language)}\n{card.flavour.of(language)}"


@pytest.mark.parametrize(("language", "variants"), [("ja", JAPANESE), ("en", ENGLISH)])
def test_no_string_has_a_known_wrong_variant(language, variants):
    wrong = {
        f"{key}: '{found[0]}' should be {right}"
        for key, text in texts(language)
        for variant, right, keys in variants
        if key.startswith(keys) and (found := re.search(variant, text))
    }
    assert not wrong, "\n".join(sorted(wrong))


def test_every_japanese_term_of_the_glossary_is_in_use():
    page = (
        (ROOT / "docs/reference/glossary.md").read_text(encoding="utf-8").partition("## Style")[0]
    )
    cells = re.findall(r"^\| (\S.*?) \|", page, re.MULTILINE)
    terms = {term for cell in cells for term in re.split("[,:] ", cell.replace("†", ""))}
    everything = "\n".join(text for _, text in texts("ja"))
    assert len(terms) > 90
    assert not [term for term in terms - {"Japanese"} if term not in everything]
