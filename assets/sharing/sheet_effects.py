"""A card's effects in one cell, a line each: `combat power 2 if=blocking`, or free text."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, get_args

from assets.wording.words import word
from game.reason import LANGUAGES, Language, Reason, Text
from game.shinsengumi.cards import verbs
from game.shinsengumi.cards.file_fields import folded
from game.shinsengumi.cards.model import Effect, Verb, When

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(rf"(?:([^\s=＝;,]+)\s*[=＝]\s*)?({_QUOTED}|[^\s;,]+|;)")
_OTHER_WAYS = {  # in which free text may name its time, besides the editor's
    "combat": ("during combat", "in a fight", "戦闘のとき", "戦闘時"),
    "drawn": ("when you draw this", "引いた時", "ドロー時"),
    "main": ("as a main action", "use", "使うと", "使用時"),
    "won": ("when you win", "勝ったとき", "勝利時", "成功時"),
    "discarded": ("捨てられたとき",),
}
_USUAL_TIME = {"plot": "combat", "treasure": "main"}  # for free text; a troop's is `drawn`


def written(effects: tuple[Effect, ...], language: Language) -> str:
    return "\n".join(_line(effect, language) for effect in effects)


def _line(effect: Effect, language: Language) -> str:
    ja, en = effect.text
    if ja and ja == en and ja.splitlines() == [ja] and not effect.condition:
        return _time(effect.when, language) + ("：" if language == "ja" else ": ") + ja
    parts: list[str] = [effect.when, effect.do]
    for field in verbs.fields(effect.when, effect.do):
        value = getattr(effect, field.attribute)
        if isinstance(value, Text):
            parts += [f"{one}={json.dumps(value.of(one), ensure_ascii=False)}" for one in LANGUAGES]
        elif field.name == "n":
            parts.append(str(value))
        elif value:
            parts.append(field.name if value is True else f"{field.name}={value}")
    return " ".join(parts)


def read(cell: str, kind: str) -> tuple[list[dict[str, Any]], bool]:
    """Return the effects as a card-set file gives them, and whether a time had to be guessed.

    Lines that follow free text and name no time go on with it.
    """
    effects: list[dict[str, Any]] = []
    guessed = goes_on = False
    for line in filter(None, map(str.strip, cell.split("\n"))):
        timed = re.fullmatch(r"([^:：,、，]+)[:：,、，]\s*(.+)", line)
        if _is_formal(line):
            effects += _formal(line)
        elif timed and (when := _times().get(folded(timed[1]))):
            effects.append({"when": when, "do": "by_hand", "text": timed[2]})
        elif goes_on:
            effects[-1]["text"] += f" {line}"
        else:
            effects.append({"when": _USUAL_TIME.get(kind, "drawn"), "do": "by_hand", "text": line})
            guessed = True
        goes_on = isinstance(effects[-1].get("text"), str)
    return effects, guessed


def _time(when: str, language: Language) -> str:
    return word(Reason(f"shinsengumi/game.word.when.{when}"), language)


@cache
def _times() -> dict[str, str]:
    return {
        folded(words): when
        for when, others in _OTHER_WAYS.items()
        for words in (when, *others, *(_time(when, one) for one in LANGUAGES))
    }


def _is_formal(line: str) -> bool:
    """A slip in one of the first two words is still meant as an effect, and so is a fault."""
    time, verb, *_ = (*folded(line).replace(",", " ").split(), "")
    if time in get_args(When):
        return not verb or bool(get_close_matches(verb, get_args(Verb), cutoff=0.7))
    return verb in get_args(Verb) and bool(get_close_matches(time, get_args(When), cutoff=0.7))


def _formal(line: str) -> Iterator[dict[str, Any]]:
    effect: dict[str, Any] = {}
    for name, value in _TOKEN.findall(line + ";"):
        if value == ";":
            yield from filter(None, [effect])
            effect = {}
        elif folded(name) in LANGUAGES:
            words = effect.get("text")
            effect["text"] = {**(words if isinstance(words, dict) else {}), name: _unquoted(value)}
        elif name:
            effect[name] = _unquoted(value)
        elif place := next((one for one in ("when", "do") if one not in effect), None):
            effect[place] = value
        elif re.fullmatch(r"[-+−]?\d+", folded(value)) and "n" not in effect:
            effect["n"] = value
        else:
            effect[value] = True


def _unquoted(value: str) -> str:
    try:
        return str(json.loads(value)) if value.startswith('"') else value
    except ValueError:
        return value.strip('"')
