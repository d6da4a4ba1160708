"""Warnings about a print job that will work, but not look as it should."""

from functools import lru_cache
from pathlib import Path

from assets.art_files import ART, CARD_UNITS, layout
from assets.cards.card_warnings import text_warnings
from assets.cards.face import Face
from assets.lettering.glyphs import lacking
from assets.printing import card_art
from assets.printing.card_art import CardArt
from assets.printing.options import Options
from game.reason import FudayaError, Reason, Text
from saves.disk import pictures, store

COARSE = 200  # dots to the inch, below which a picture looks soft in the hand


def warnings(options: Options) -> list[Reason]:
    if options.calibrate:
        return []
    names = {card.id: card.name for card in options.cards()}
    fronts = card_art.fronts(options)
    shown: list[tuple[Text | Reason, CardArt]] = [(names[card], art) for card, art in fronts]
    if options.backs != "none" or options.split:
        shown.append((Reason("workshop/packs.back"), card_art.back(options)))
    found = _coarse(shown)
    named: dict[Reason, dict[Text | Reason, None]] = {}
    for name, art in dict.fromkeys(shown):
        for why in _faults(art):
            named.setdefault(why, {})[name] = None
    found += [
        Reason("workshop/printing.warning.on_card", card=list(cards), why=why)
        for why, cards in named.items()
    ]
    bare = any(isinstance(art.source, Path) for _, art in fronts)
    if bare and len(options.decks) > 1 and options.crests == "auto":
        found.insert(0, Reason("workshop/printing.warning.no_crest"))
    return found


def _coarse(shown: list[tuple[Text | Reason, CardArt]]) -> list[Reason]:
    """One warning serves for all the coarse pictures."""
    dots = [(name, dpi) for name, art in shown if (dpi := _resolution(art)) and dpi < COARSE]
    if not (cards := list(dict(dots))):
        return []
    low, high = min(dpi for _, dpi in dots), max(dpi for _, dpi in dots)
    if low == high or len(cards) == 1:
        why = Reason("workshop/printing.warning.coarse", dpi=low)
        return [Reason("workshop/printing.warning.on_card", card=cards, why=why)]
    values = {"n": len(cards), "low": low, "high": high, "cards": cards}
    return [Reason("workshop/printing.warning.coarse_all", **values)]


def _faults(art: CardArt) -> list[Reason]:
    source = art.source
    if art.plain:
        missing = isinstance(source, Face) and lacking(source.name + source.rules)
        return [missing] if missing else []
    return list(_text_faults(source)) if isinstance(source, Face) else []


@lru_cache(maxsize=256)
def _text_faults(face: Face) -> tuple[Reason, ...]:
    """Small text is whole, and the preview shows it."""
    return tuple(why for _, why in text_warnings(face) if ".small." not in why.key)


def _resolution(art: CardArt) -> int | None:
    """Return the dots to the inch at which a user's picture is printed."""
    source = art.source
    path = source.picture if isinstance(source, Face) else source
    if art.plain or path is None or path.is_relative_to(ART) or not (pixels := _pixels(path)):
        return None
    if isinstance(source, Face):  # the picture covers its box
        unit = min(side / units for side, units in zip(art.size, CARD_UNITS, strict=True))
        box = layout()[source.game][source.kind]["picture"]["box"][2:]
        dots = min(count / (units * unit) for count, units in zip(pixels, box, strict=True))
        dots *= 100 / source.crop[0]
    else:  # the face fits inside the card
        dots = max(count / side for count, side in zip(pixels, art.size, strict=True))
    return max(1, round(dots * 25.4))


@lru_cache(maxsize=512)  # stored pictures are named by their contents, and so never change
def _pixels(path: Path) -> tuple[int, int] | None:
    try:
        return pictures.page_sizes(store.read(path, pictures.MOST_BYTES), path.name)[0]
    except FudayaError:  # printing it will say what is wrong
        return None
