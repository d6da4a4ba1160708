"""Line breaking for Japanese and English, shared by cards, the screen and the printer."""

import re
from bisect import bisect_left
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
    "|その辺|早とちり|からくり|招き猫|ぶぶ漬け|飲み干し|計画|手勢最多"
)
# Where a phrase that is too long may part: at a hyphen, before a term, or as its script changes.
_SEAM = (
    r"(?<=\w-)(?=\w)|(?<=[ぁ-ん])(?<!っ)(?=[一-鿿].|[ァ-ヶ])|(?<=[一-鿿]{2})(?=[ァ-ヶ]{2})"
    rf"|(?<=[ァ-ヶー]{{2}})(?=[一-鿿]{{2}})|(?<=..)(?={_TERMS.pattern})"
)
_COMPOUND = "[一-鿿]{2}"  # these two are slow to compile, and so wait until they are needed
_NAME = re.compile("「[^「」]+」")
_STEP_END = re.compile("(?<= → )(?=.)")  # a step of a plan is kept whole if it fits
_LONG_NAME = 0.7  # of a line
_STOPS = "、。！？："
_AT_A_STOP = 0.08  # what ending a line at one is worth, against the square of its share left empty
_AT_A_NAME = 0.3  # and what it costs to part a name from its particle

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


def balanced(text: str, width: float, measure: Measure) -> list[str]:
    """Like `wrap`, and in as many lines, but with Japanese shared evenly among them.

    Its phrases are long, so filling each line in turn leaves deep gaps and a scrap at the end.
    """
    lines: list[str] = []
    for paragraph in text.split("\n"):
        filled = wrap(paragraph, width, measure)
        if len(filled) > 1 and is_japanese(paragraph):
            even = _shared(list(_pieces(paragraph, width, measure)), len(filled), width, measure)
            filled = even if even and max(map(measure, even)) <= width else filled
        lines += filled
    return lines


def _shared(pieces: list[str], count: int, width: float, measure: Measure) -> list[str]:
    """Return the `count` lines whose gaps have the least sum of squares, if any fit."""
    edges = [0, *accumulate(map(measure, pieces))]
    # By how many pieces are set: the fewest lines for them, their cost, and where each ends.
    best: list[tuple[int, float, tuple[int, ...]]] = [(0, 0, (0,))]
    for end, last in enumerate(pieces, 1):
        right = edges[end] - (measure(" ") if last.endswith(" ") else 0)
        bonus = width**2 * (_AT_A_STOP * (last[-1] in _STOPS) - _AT_A_NAME * (last[-1] == "」"))
        starts = range(min(end - 1, bisect_left(edges, right - width)), end)
        lines, cost, ends = min(
            (best[at][0] + 1, best[at][1] + (width - right + edges[at]) ** 2 - bonus, best[at][2])
            for at in starts
        )
        best.append((lines, cost, (*ends, end)))
    lines, _, ends = best[-1]
    return ["".join(pieces[a:b]).rstrip() for a, b in pairwise(ends)] if lines == count else []


def _pieces(paragraph: str, width: float, measure: Measure) -> Iterator[str]:
    """Yield words and phrases, and single characters of any too wide for a line."""
    if is_japanese(paragraph) and len(steps := _STEP_END.split(paragraph)) > 1:
        for step in steps:
            yield from [step] if measure(step.rstrip()) <= width else _pieces(step, width, measure)
        return
    for phrase in _whole_names(_phrases(paragraph), width, measure):
        if measure(phrase.rstrip()) <= width:
            yield phrase
        elif len(parts := _whole_terms(re.split(_SEAM, phrase))) > 1:
            for part in parts:
                yield from _pieces(part, width, measure)
        else:
            for cluster in _joined(list(phrase)):
                yield from [cluster] if measure(cluster) <= width else cluster


def _whole_names(phrases: list[str], width: float, measure: Measure) -> list[str]:
    """Take out the breaks inside a quoted name that fits. A long one may leave its particle."""
    text, ends = "".join(phrases), set(accumulate(map(len, phrases)))
    for name in _NAME.finditer(text):
        if (wide := measure(name[0])) <= width:
            ends -= set(range(name.start() + 1, name.end()))
            if wide > _LONG_NAME * width:
                ends.add(name.end())
    return _joined([text[start:end] for start, end in pairwise([0, *sorted(ends)])])


@lru_cache(maxsize=512)
def _phrases(paragraph: str) -> list[str]:
    phrases = _whole_terms(_parser()(paragraph)) if is_japanese(paragraph) else [paragraph]
    return _joined([word for phrase in phrases for word in re.findall("[^ ]+ *| +", phrase)])


def _whole_terms(pieces: list[str]) -> list[str]:
    """Take out the breaks that fall inside the games' own words, which BudouX does not know.

    A kana left alone, or one kanji parted from another, is nearly always part of a word too.
    """
    text = "".join(pieces)
    inside = {at for term in _TERMS.finditer(text) for at in range(term.start() + 1, term.end())}
    for at, (a, b) in zip(accumulate(map(len, pieces)), pairwise(pieces), strict=False):
        halved = 1 in (len(a), len(b)) and re.fullmatch(_COMPOUND, a[-1:] + b[:1])
        if halved or (len(b) == 1 and "ぁ" <= b <= "ん"):
            inside.add(at)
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
