"""Reading the author's rule page, whose markup is unknown: only its words and pictures count."""

import contextlib
import re
import unicodedata
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

from game.jobutsu.cards import CARDS
from saves.disk.text import detect

_DECLARATION = re.compile(rb"<meta[^>]{0,200}charset\s*=[\s\"']*([\w-]+)", re.IGNORECASE)
# The labels of Japan's own encodings, each with the codec that has Windows' further characters.
_LABELS = {
    **dict.fromkeys(("shift_jis", "shift-jis", "sjis", "x-sjis", "windows-31j"), "cp932"),
    **dict.fromkeys(("euc-jp", "x-euc-jp"), "euc_jis_2004"),
    "iso-2022-jp": "iso2022_jp_2",
}
_ENCODINGS = {"utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *_LABELS.values()}
_LINK_WORDS, _MARK = "一括ダウンロード", "カードの絵"
# The part of `因(2枚) - コスト4` after the name.
_HEADING = re.compile(r"\((\d{1,2})枚\)\W{0,3}ー?(?:コスト:?(\d))?")
_NAME_ROOM = 12


@dataclass
class RulePage:
    """What the page holds: the link to the archive, and its pictures and headings in order."""

    encoding: str
    archive: str | None = None
    pictures: list[str] = field(default_factory=list)  # every picture's address, in order
    marked: set[str] = field(default_factory=set)  # those that the page calls card pictures
    # Runs of headings, each with the pictures that follow it.
    sections: list[tuple[list[str], list[str]]] = field(default_factory=list)


def read_page(address: str, data: bytes, charset: str = "") -> RulePage:
    """`charset` is what the server declared."""
    encoding = _declared(data, charset) or detect(data, _ENCODINGS, otherwise="utf-8") or "utf-8"
    reader = _Reader(address, RulePage(encoding))
    with contextlib.suppress(AssertionError):  # how the parser gives up on `<![nonsense`
        reader.feed(data.decode(encoding, "replace"))
        reader.close()
    reader.end_text()
    named = [link for link, words in reader.links if _LINK_WORDS in _plain("".join(words))]
    zips = [link for link, _ in reader.links if link.lower().partition("?")[0].endswith(".zip")]
    reader.page.archive = next(iter([link for link in named if link in zips] + named + zips), None)
    if marked := reader.page.marked:  # any other picture is no card
        for addresses in (reader.page.pictures, *(under for _, under in reader.page.sections)):
            addresses[:] = [one for one in addresses if one in marked]
    return reader.page


def _declared(data: bytes, charset: str) -> str | None:
    """As in a browser, the server's word comes before the page's. Unicode needs neither."""
    labels = [charset, *(label.decode() for label in _DECLARATION.findall(data)[:1])]
    return next(filter(None, (_LABELS.get(label.lower()) for label in labels)), None)


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


def _headings(text: str) -> list[str]:
    cards = []
    for heading in _HEADING.finditer(text):
        before = text[max(0, heading.start() - _NAME_ROOM) : heading.start()]
        before = before.replace("気付き", "気づき").replace("許し", "赦し")
        places = {
            card.id: before.rfind(card.name.ja.removeprefix("徳"))
            for card in CARDS.values()
            if int(heading[1]) == card.copies and heading[2] in (None, str(card.cost))
        }
        if places and max(places.values()) >= 0:
            cards.append(max(places, key=lambda card: places[card]))
    return cards


class _Reader(HTMLParser):
    """Fills a `RulePage` from the markup, and collects the links with their words."""

    def __init__(self, address: str, page: RulePage) -> None:
        super().__init__()
        self.page = page
        self.links: list[tuple[str, list[str]]] = []
        self._base = address
        self._text: list[str] = []  # since the last picture
        self._link_words: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value.strip() for name, value in attrs if value}
        target = given.get("data-src") or given.get("src") or given.get("href")
        try:
            address = urljoin(self._base, target) if target else None
        except ValueError:
            return
        if address and tag == "base":
            self._base = address
        elif address and tag == "a":
            self._link_words = [given.get("title", "")]
            self.links.append((address, self._link_words))
        elif address and tag == "img":
            self._link_words.append(given.get("alt", ""))
            if _MARK in given.get("alt", "") + given.get("title", ""):
                self.page.marked.add(address)
            self._add_picture(address)

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._link_words = []

    def handle_data(self, data: str) -> None:
        self._text.append(data)
        self._link_words.append(data)

    def end_text(self) -> None:
        """A picture or the page's end has come: any headings since the last begin a section."""
        if headings := _headings(_plain("".join(self._text))):
            self.page.sections.append((headings, []))
        self._text = []

    def _add_picture(self, address: str) -> None:
        self.end_text()
        self.page.pictures.append(address)
        if self.page.sections:
            self.page.sections[-1][1].append(address)
