"""Line breaking for Japanese and English, shared by cards, the screen and the printer."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise

# Kinsoku: what may not begin a line, and what may not end one.
_NO_START = set("、。，．・：；？！ー―…‥々ゝゞヽヾ）〕］｝〉》」』】”’,.:;?!)]}%")
_NO_START |= set("ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ")
_NO_END = set("（〔［｛〈《「『【“‘([{")
_JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_TERMS = re.compile(
    "捨て札|超?彼岸|超?廃棄権?|渡し賃|気づき|使用済み|三途の川|新撰組|成仏くん|[手山]札"
)
_HYPHEN_OR_KANA_END = re.compile(r"(?<=\w-)(?=\w)|(?<=[ぁ-ん])(?=[一-鿿ァ-ヶ])")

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
        elif len(parts := _whole_terms(_HYPHEN_OR_KANA_END.split(phrase))) > 1:
            for part in parts:
                yield from _pieces(part, width, measure)
        else:
            for cluster in _joined(list(phrase)):
                yield from [cluster] if measure(cluster) <= width else cluster


@lru_cache(maxsize=512)
def _phrases(paragraph: str) -> list[str]:
    phrases = _whole_terms(_parser()(paragraph)) if is_japanese(paragraph) else [paragraph]
    return _joined([word for phrase in phrases for word in re.findall("[^ ]+ *| +", phrase)])


def _whole_terms(pieces: list[str]) -> list[str]:
    """Take out the breaks that fall inside the games' own words, which BudouX does not know."""
    text = "".join(pieces)
    inside = {at for term in _TERMS.finditer(text) for at in range(term.start() + 1, term.end())}
    ends = [end for end in accumulate(map(len, pieces)) if end not in inside]
    return [text[start:end] for start, end in pairwise([0, *ends])]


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
