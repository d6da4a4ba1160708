"""Telling which card a file shows from its name, without ever guessing.

A name matches when it is one card's name and nothing else but numbers and filler words.
"""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from assets.cards.deck import BACK, Deck

_LONGEST = 80  # pieces in a name; longer ones are not card names
_ENGLISH, _JAPANESE = "en", ("ja", "jp")
_SAME_LETTER = str.maketrans("德緣慾氣選", "徳縁欲気撰") | {
    katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)
}
# Hepburn, Kunrei and keyboard spellings all become one.
_SAME_SOUND = (
    ("sh(?=[auo])", "sy"),
    ("ch(?=[auo])", "ty"),
    ("jy?(?=[auo])", "zy"),
    ("shi", "si"),
    ("chi", "ti"),
    ("ji", "zi"),
    ("tsu", "tu"),
    ("fu", "hu"),
    ("dz?u", "zu"),
    ("wo", "o"),
    ("o[ou]+|oh(?![aeiouy])", "o"),
    ("uu", "u"),
    ("nn+|m(?=[bp])", "n"),
)


@cache
def _readings() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("readings.toml").read_text(encoding="utf-8"))


def _pieces(text: str) -> list[str]:
    """Split into Latin words, numbers, and single letters of other scripts."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", unicodedata.normalize("NFC", bare))
    found = re.findall(r"[a-z]+|[0-9]+|[^\W_]", spaced.casefold().translate(_SAME_LETTER))
    return [piece.lstrip("0") or "0" for piece in found]


@lru_cache(maxsize=4096)
def _key(*pieces: str) -> str:
    # Numbers stay apart, so that `1_2` is not twelve.
    key = "".join(f"#{piece}" if piece.isdigit() else piece for piece in pieces)
    for pattern, sound in _SAME_SOUND:
        key = re.sub(pattern, sound, key)
    return key


class Matcher:
    """Every name by which one deck's cards may be called."""

    def __init__(self, deck: Deck, *, by_id: bool = True) -> None:
        self._deck = deck
        self._filler = {_key(*_pieces(word)) for word in _readings()["filler"]}
        self._cards: dict[str, set[str]] = {}
        for card in deck.cards:
            readings = (card.id, *_readings()[deck.game].get(card.id, ())) if by_id else ()
            for name in (*card.name, *readings):
                self._cards.setdefault(_key(*_pieces(name)), set()).add(card.id)
        for name in _readings()["back"]:
            self._cards.setdefault(_key(*_pieces(name)), {BACK})
        self._longest = max(map(len, [*self._cards, *self._filler]))

    def recognises(self, name: str) -> bool:
        path = PurePosixPath(name)
        return bool(self._named(path.stem) or self._named(path.parent.name))

    def is_wordless(self, stem: str) -> bool:
        """Tell whether a name has no word that could be another card's, as a sheet's cell has."""
        return bool(self._readings_of(stem) or re.search(r" #\d+$", stem))

    def match(self, names: Sequence[str]) -> list[str | None]:
        """Return the card that each file shows, `BACK`, or None."""
        paths = [PurePosixPath(name) for name in names]
        neighbours = Counter(path.parent for path in paths)
        stems = {_key(*_pieces(path.stem)) for path in paths}
        cards = [
            None if _is_serial(path.stem, stems) else self._match(path, neighbours[path.parent])
            for path in paths
        ]
        tagged = self._tagged(paths, cards)
        return [None if path in tagged else card for path, card in zip(paths, cards, strict=True)]

    def _tagged(self, paths: list[PurePosixPath], cards: list[str | None]) -> set[PurePosixPath]:
        """Return the files in whose names `en` is the language, and not 縁.

        That shows when there are more of them than copies, or each has a twin in Japanese.
        """
        doubtful = [
            path
            for path, card in zip(paths, cards, strict=True)
            if card == _ENGLISH and len(_pieces(path.stem)) > 1
            if {None, card} <= self._readings_of(path.stem).keys()
        ]
        if len(doubtful) > self._deck.copies(_ENGLISH):
            return set(doubtful)
        stems = {tuple(_pieces(path.stem)) for path in paths}
        return {
            path
            for path in doubtful
            for other in _JAPANESE
            if tuple(other if p == _ENGLISH else p for p in _pieces(path.stem)) in stems
        }

    def _match(self, path: PurePosixPath, neighbours: int) -> str | None:
        card, folder = self._named(path.stem), self._named(path.parent.name)
        if card:
            return None if folder == BACK != card else card  # 裏/因.png is not 因's face
        # 因/1.png is 因, but thirty numbered files in en/ are only in English.
        numbered = None in self._readings_of(path.stem)
        return folder if folder and numbered and neighbours <= self._deck.copies(folder) else None

    def _named(self, text: str) -> str | None:
        found = {card: size for card, size in self._readings_of(text).items() if card}
        best = [card for card, size in found.items() if size == max(found.values())]
        return best[0] if len(best) == 1 else None

    def _readings_of(self, text: str) -> dict[str | None, int]:
        """Return each card that explains all of `text`, with how many letters name it."""
        pieces = _pieces(text)
        if len(pieces) > _LONGEST:
            return {}
        reached: list[dict[str | None, int]] = [{None: 0}, *({} for _ in pieces)]
        for start in range(len(pieces)):
            for end in range(start + 1, len(pieces) + 1) if reached[start] else ():
                key = _key(*pieces[start:end])
                if len(key) > self._longest:
                    break
                is_filler = key in self._filler or (end == start + 1 and key[0] == "#")
                for card, size in reached[start].items():
                    steps = [(card, size)] if is_filler else []
                    named = self._cards.get(key, ())
                    steps += [(other, size + len(key)) for other in named if card in (None, other)]
                    for following, total in steps:
                        reached[end][following] = max(total, reached[end].get(following, 0))
        return reached[-1]


def _is_serial(stem: str, stems: set[str]) -> bool:
    """Among toku1 to toku12, the numbers count files and do not tell a card's merit."""
    merit = re.fullmatch("(toku|徳|merit)#[123]", _key(*_pieces(stem)))
    return bool(merit and {f"{merit[1]}#4", f"{merit[1]}#5"} <= stems)
