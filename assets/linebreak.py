"""Line breaking for Japanese and English, shared by cards, the screen and the printer."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

# Kinsoku: what may not begin a line, and what may not end one.
_NO_START = set("、。，．・：；？！ー―…‥々ゝゞヽヾ）〕］｝〉》」』】”’,.:;?!)]}%")
_NO_START |= set("ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ")
_NO_END = set("（〔［｛〈《「『【“‘([{")
_JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")

Measure = Callable[[str], float]


def is_japanese(text: str) -> bool:
    return bool(_JAPANESE.search(text))


def wrap(text: str, width: float, measure: Measure) -> list[str]:
    """Break `text` into lines no wider than `width`, keeping its own line ends."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if measure(paragraph) <= width:
            lines.append(paragraph)
            continue
        line = ""
        for piece in _pieces(paragraph, width, measure):
            if line and measure((line + piece).rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return lines


def _pieces(paragraph: str, width: float, measure: Measure) -> Iterator[str]:
    """Yield words and phrases, and single characters of any too wide for a line."""
    for phrase in _phrases(paragraph):
        if measure(phrase.rstrip()) <= width:
            yield phrase
        elif len(parts := re.split(r"(?<=\w-)(?=\w)", phrase)) > 1:
            for part in parts:
                yield from _pieces(part, width, measure)
        else:
            for cluster in _joined(list(phrase)):
                yield from [cluster] if measure(cluster) <= width else cluster


@lru_cache(maxsize=512)
def _phrases(paragraph: str) -> list[str]:
    phrases = _parser()(paragraph) if is_japanese(paragraph) else [paragraph]
    return _joined([word for phrase in phrases for word in re.findall("[^ ]+ *| +", phrase)])


def _joined(pieces: list[str]) -> list[str]:
    """Glue together the neighbours that may not be parted."""
    joined: list[str] = []
    for piece in pieces:
        if joined and (piece[0] in _NO_START or piece[0] == " " or joined[-1][-1] in _NO_END):
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined


@cache
def _parser() -> Callable[[str], list[str]]:
    import budoux

    parse: Callable[[str], list[str]] = budoux.load_default_japanese_parser().parse
    return parse
