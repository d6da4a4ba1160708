"""Which card set a pack is for. Ids do not tell, since every set has a `card_1`.

A pack knows a set by its name and its cards' names, and a face is only ever shown on a card that
still has the name that it had. A pack of version 1 knows no set, and so may be in doubt.
"""

from functools import cache
from pathlib import PurePosixPath

from msgspec.structs import replace

from assets.cards.deck import Deck
from assets.packs import store
from assets.packs.matching import Matcher
from assets.packs.outfit import Outfit
from assets.packs.store import KnownSet, Manifest, Pack
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import CardSet
from saves.card_sets import set_file


def outfit(deck: Deck) -> Outfit:
    """Return a deck in the art that is in use for it."""
    return wearing(deck, in_use(deck))


def wearing(deck: Deck, pack: Pack | None) -> Outfit:
    if not deck.card_set:
        return Outfit(deck.game, pack)
    pack = pack if pack and suits(pack, deck) else None
    has_one = pack and pack.back and _known(pack.manifest, deck)  # and it was made for this set
    back = None if has_one else set_file.kept(deck.card_set.back)
    return Outfit(deck.game, pack, _worn(pack, deck) if pack else None, back)


def in_use(deck: Deck) -> Pack | None:
    """A set's own pack comes before one for the built-in cards."""
    suiting = [pack for pack in store.in_use(deck.game) if suits(pack, deck)]
    return min(suiting, key=lambda pack: not is_for(pack, deck), default=None)


def use(deck: Deck, pack: Pack | None, notices: list[Reason]) -> None:
    """Change the art of one deck. Other sets keep theirs."""
    replaced = is_for if pack and is_for(pack, deck) else suits
    others = [one for one in store.in_use(deck.game) if not replaced(one, deck)]
    store.activate(deck.game, pack, notices, others)


def suits(pack: Pack, deck: Deck) -> bool:
    return is_for(pack, deck) or bool(_worn(pack, deck))


def is_for(pack: Pack, deck: Deck) -> bool:
    """Tell whether it is this very deck's, and does not merely have some cards that it borrows."""
    if not deck.is_own:
        return pack.manifest.made_for != "set"
    known = _known(pack.manifest, deck)
    return bool(known and known.wears)


def in_doubt(deck: Deck) -> Pack | None:
    """Return a pack in use of which only the player can say whether it is for this set."""
    doubtful = (pack for pack in store.in_use(deck.game) if _unexplained(pack.manifest, deck))
    return next(doubtful, None)


def answered(pack: Pack, deck: Deck, *, wears: bool) -> Pack:
    """Return a pack that knows whether it is for a set. Nothing is stored."""
    return Pack(pack.folder, _knowing(pack.manifest, deck, wears=wears), pack.name, pack.file)


def settle(pack: Pack, deck: Deck, *, wears: bool) -> None:
    """Store the player's answer to a doubt."""
    held = store.claim(pack)
    try:
        store.save(_knowing(pack.manifest, deck, wears=wears), {}, pack)
    finally:
        held.release()


def made_for(manifest: Manifest, deck: Deck, earlier: Manifest | None) -> Manifest:
    """Name the deck in a manifest that is about to be stored."""
    if earlier:
        manifest = replace(manifest, made_for=earlier.made_for, sets=earlier.sets)
    else:
        manifest = replace(manifest, made_for="set" if deck.is_own else "built_in")
    return _knowing(manifest, deck, wears=True) if deck.is_own else manifest


def owner(pack: Pack) -> str | Reason:
    """Name what a pack is for."""
    if pack.manifest.made_for == "built_in":
        return Reason("workshop/packs.for.built_in")
    name = next((known.name for known in pack.manifest.sets if known.wears), "")
    return (
        Reason("workshop/packs.for.set", name=name) if name else Reason("workshop/packs.for.other")
    )


def _knowing(manifest: Manifest, deck: Deck, *, wears: bool) -> Manifest:
    names = {card.id: [*card.name] for card in deck.cards}
    others = [known for known in manifest.sets if known is not _known(manifest, deck)]
    sets = [KnownSet(_name(deck), names, wears), *others]
    return replace(manifest, version=store.VERSION, sets=sets)


def _name(deck: Deck) -> str:
    return deck.card_set.name.ja.strip() if deck.card_set else ""


def _known(manifest: Manifest, deck: Deck) -> KnownSet | None:
    """A set stays the same when it is renamed, or when up to half of its cards are."""
    for known in manifest.sets if deck.is_own else ():
        kept = len(_named_alike(deck, known.cards))
        if kept * (2 if known.name == _name(deck) else 1) >= len(known.cards):
            return known
    return None


def _named_alike(deck: Deck, names: dict[str, list[str]]) -> frozenset[str]:
    return frozenset(card.id for card in deck.cards if {*card.name} & {*names.get(card.id, ())})


def _worn(pack: Pack, deck: Deck) -> frozenset[str]:
    manifest = pack.manifest
    if known := _known(manifest, deck):
        if known.wears:
            return _named_alike(deck, known.cards)
    elif manifest.made_for == "unknown":
        matcher = Matcher(deck)
        if all(matcher.is_wordless(name) for name in _unexplained(manifest, deck)):
            return frozenset(card.id for card in deck.cards if card.id in manifest.cards)
    if manifest.made_for == "set":
        return frozenset()
    return _named_alike(deck, _built_in_names()).intersection(manifest.cards)


def _unexplained(manifest: Manifest, deck: Deck) -> list[str]:
    """Return the names of an old pack's files for the set's own cards, unless they name them."""
    cards: CardSet | None = deck.card_set
    if manifest.made_for != "unknown" or not cards or cards.id in societies.IDS:
        return []
    own = {card.id for card in deck.cards} - _named_alike(deck, _built_in_names())
    if _known(manifest, deck) or not own.intersection(manifest.cards):
        return []
    by_name = Matcher(deck, by_id=False)
    files = [(id, face.name) for id in own for face in manifest.cards.get(id, ())]
    return [PurePosixPath(name).stem for id, name in files if by_name.match([name]) != [id]]


@cache
def _built_in_names() -> dict[str, list[str]]:
    return {card.id: [*card.name] for deck in societies.every() for card in deck.cards}
