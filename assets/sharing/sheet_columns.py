"""A spreadsheet's columns, what they may be called, and how text stays text in them."""

import re
from functools import cache

from assets.wording.words import word
from game.reason import LANGUAGES, Language, Reason
from game.shinsengumi.cards.file_fields import folded
from game.shinsengumi.cards.model import Rulings

# Where words differ by language, a column's name ends in `.ja` or `.en`.
OF_CARDS = (
    "name", "kind", "copies", "points", "on_field", "effects", "flavour", "picture", "crop", "id",
)  # fmt: skip
OF_THE_SET = (
    "set_name", "credit", "motto", "back", "points_to_win", "plots_dealt", "treasures_dealt",
    "rally_below", "leader", *Rulings._fields, "set_id",
)  # fmt: skip
WORDS = ("name", "flavour", "set_name", "motto")

_OTHER_NAMES = {
    "name": "card, card name, title, 名称, カード, カード名, 札, 札名, 札の名前, タイトル",
    "kind": "type, card type, category, 種別, タイプ, 分類, カードの種類, 札の種類",
    "copies": "count, qty, quantity, amount, number of copies, 数, 数量, 個数",
    "points": "point, pts, score, vp, 点, 点数, 得点, ポイント",
    "effects": "effect, text, card text, rules, rules text, ability, 能力, テキスト, 効果テキスト",
    "flavour": "flavor, flavor text, flavour text, フレーバー, フレーバーテキスト",
    "picture": "image, art, file, illustration, 絵, イラスト, 画像ファイル",
    "credit": "author, designer, 作者名",
}
_TAGS = {"ja": ("ja", "jp", "japanese", "日本語", "日"), "en": ("en", "english", "英語", "英")}
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠\t\r]")


def heading(column: str, language: Language) -> str:
    name, _, tag = column.partition(".")
    plain = Reason(f"workshop/sheet.column.{name}")
    return word(Reason(f"workshop/sheet.in.{tag}", name=plain) if tag else plain, language)


def column_of(typed: str) -> str | None:
    return _known().get(_bare(typed[:100]))


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text))


@cache
def _known() -> dict[str, str]:
    known = {}
    for column in (*OF_CARDS, *OF_THE_SET):
        others = filter(None, _OTHER_NAMES.get(column, "").split(", "))
        for name in (column, *others, *(heading(column, one) for one in LANGUAGES)):
            known[_bare(name)] = column
            for language, tags in _TAGS.items() if column in WORDS else ():
                ways = [way for tag in tags for way in (name + tag, tag + name)]
                known |= {_bare(way): f"{column}.{language}" for way in ways}
    return known | {"英語名": "name.en", "日本語名": "name.ja"}
