"""From a draft to a stored pack, and back. A trimmed or turned face is kept with its original."""

import re
from dataclasses import replace

from assets.cards.deck import BACK, Deck
from assets.packs import belonging, store
from assets.packs.draft import Draft
from assets.packs.framing import NOTHING
from assets.packs.picture import Picture, read_picture
from assets.packs.sources import Haul, Progress, unwatched
from assets.packs.store import Manifest, Pack, StoredImage
from assets.zips import limits
from game.reason import Reason
from saves.disk.files import read_bytes


def accept(draft: Draft, notices: list[Reason]) -> Pack:
    """Store the pack. It goes on the table unless it has nothing to show there."""
    files: dict[str, bytes] = {}

    def entry(given: Picture, shown: Picture) -> StoredImage:
        files.update({one.file: one.data for one in (given, shown)})
        original = None if shown is given else given.file
        return StoredImage(shown.file, given.name, original, given.guess, given.source)

    cards = {
        card: [entry(face, face.as_face(draft.framing)) for face in faces]
        for card, faces in draft.paired.items()
    }
    back, game = cards.pop(BACK, [None])[0], draft.deck.game
    spare = [entry(picture, picture) for picture in draft.spare]
    manifest = Manifest(
        version=store.VERSION,
        game=game,
        name=draft.name,
        cards=cards,
        back=back,
        spare=spare,
        framing=draft.framing,
    )
    manifest = belonging.made_for(manifest, draft.deck, draft.pack.manifest if draft.pack else None)
    with store.storing():
        stored = store.packs(game)
        same = next((pack for pack in stored if _replaces(draft, pack, manifest)), None)
        manifest.name = store.free_name(draft.name, [one for one in stored if one is not same])
        draft.pack = store.save(manifest, files, same)
    if draft.paired:
        belonging.use(draft.deck, draft.pack, notices)
    return draft.pack


def reopened(deck: Deck, pack: Pack, progress: Progress = unwatched) -> Draft:
    """Open a stored pack again, to change it. Another deck's pack starts a new one."""
    pack = store.find(pack.game, pack.id) or pack  # another window may have changed it
    manifest = pack.manifest
    draft = Draft(deck, pack.name, pack=pack, framing=manifest.framing)
    stored = manifest.cards | ({BACK: [manifest.back]} if manifest.back else {})
    for done, (card, entries) in enumerate(stored.items(), 1):
        if found := _pictures(pack, entries):
            draft.paired[card] = found
        progress(done, len(stored))
    draft.spare = _pictures(pack, manifest.spare, guessing=manifest.version == 1)
    worn = belonging.wearing(deck, pack).worn
    if not belonging.is_for(pack, deck):
        draft.pack, worn = None, worn or frozenset()
    elif not deck.is_own:  # the societies' cards are not on this screen, but keep their faces
        return draft
    strays = [card for card in draft.paired if card not in (BACK, *(worn or ()))]
    draft.add(Haul([picture for card in strays for picture in draft.paired.pop(card)]))
    return draft


def _pictures(pack: Pack, entries: list[StoredImage], *, guessing: bool = False) -> list[Picture]:
    """Return the originals. If one has been lost, its face stands in as it is."""
    found = []
    for entry in entries:
        original = pack.original(entry)
        if path := original or pack.path(entry):
            picture = read_picture(entry.name, read_bytes(path, limits.IMAGE_BYTES))
            guess = entry.guess if original else NOTHING
            found.append(
                picture if guessing else replace(picture, guess=guess, source=entry.source)
            )
    return found


def _replaces(draft: Draft, stored: Pack, new: Manifest) -> bool:
    """A pack that has changed since it was opened, as by a sync, stays beside the new one."""
    if draft.pack:
        return (stored.id, stored.manifest) == (draft.pack.id, draft.pack.manifest)
    # Importing the same files again mends their pack, which may have been numbered.
    same_name = re.fullmatch(rf"{re.escape(new.name)}( \d+)?", stored.manifest.name)
    alike = same_name and _contents(stored.manifest) == _contents(new)
    return bool(alike) and belonging.is_for(stored, draft.deck)


def _contents(manifest: Manifest) -> list[tuple[str, str, str]]:
    """Return what was given for each card, however it has been framed since."""
    places = manifest.cards | {BACK: [manifest.back] if manifest.back else [], "": manifest.spare}
    given = ((card, one) for card, entries in places.items() for one in entries)
    return sorted((card, one.original or one.file, one.name) for card, one in given)
