"""Fetching the author's own Jobutsu-kun cards, and telling which is which from the rule page."""

from collections import Counter
from pathlib import PurePosixPath
from urllib.parse import unquote

from assets.cards.deck import load_deck
from assets.packs.author import address as author
from assets.packs.author import likeness
from assets.packs.author.fetch import DownloadError, Site
from assets.packs.author.page_layout import placement
from assets.packs.author.rule_page import RulePage, read_page
from assets.packs.draft import Draft
from assets.packs.matching import Matcher
from assets.packs.picture import Picture, megapixels, read_picture
from assets.packs.sources import Haul, Progress, gather_zip
from assets.zips import limits
from assets.zips.member_names import repaired
from game.jobutsu.cards import CARDS, DECK
from game.reason import FudayaError, Reason

_MOST_PICTURES = 120
_LEAST_SIDE = 24  # smaller pictures are bullets and spacers
_NO_ANSWER = (
    "workshop/packs.download.slow",
    "workshop/packs.download.unreachable",
    "workshop/packs.download.refused",
)
_NOT_GIVEN = ("workshop/packs.download.status", "workshop/packs.download.cut_off")
_MOST_FAILURES = 3

Shown = dict[str, list[Picture]]  # the page's pictures of each card


def download(name: str, progress: Progress) -> Draft:
    """Return the author's cards as a draft called `name`. Only accepting it stores anything."""
    steps = [0, len(DECK) + 2]
    site = Site(lambda: progress(*steps))
    page = read_page(*site.page(author.page_address()))
    addresses = list(dict.fromkeys(page.pictures))[-_MOST_PICTURES:]
    steps[:] = [1, len(addresses) + 2]
    draft = Draft(load_deck("jobutsu"), name)
    haul = _archive(site, page, draft)
    fetched: dict[str, Picture] = {}
    failures = 0  # in a row
    for address in addresses:
        steps[0] += 1
        try:
            fetched[address] = _picture(site, address, page.encoding)
        except FudayaError as error:
            if address in page.marked or error.reason.key in (*_NO_ANSWER, *_NOT_GIVEN):
                draft.skipped.append(error.reason)
            failures = failures + 1 if error.reason.key in _NO_ANSWER else 0
            if failures == _MOST_FAILURES or error.reason.key == _NO_ANSWER[0]:
                break
        else:
            failures = 0
    cards, missing = page.marked & set(fetched), set(page.pictures) - set(fetched)
    cards = cards or _card_shaped(page, fetched)
    placed = placement(page, cards, missing)
    if cards and not placed:
        draft.skipped.append(Reason("workshop/packs.download.layout"))
        if not haul.pictures:
            haul = Haul([fetched[a] for a in addresses if a in cards], haul.skipped)
    shown = {card: [fetched[a] for a in its if a in cards] for card, its in placed.items()}
    # A picture whose twin is lacking could be taken for the nearest of the other cards.
    whole = len(placed) == len(CARDS) and not any(missing & {*its} for its in placed.values())
    _pair(draft, haul, {card: its for card, its in shown.items() if its}, by_likeness=whole)
    if not (draft.paired or draft.spare):
        raise DownloadError(Reason("workshop/packs.download.nothing", why=draft.skipped[0]))
    if draft.paired and (bare := [c.name for c in draft.deck.cards if c.id not in draft.paired]):
        draft.skipped.insert(0, Reason("workshop/packs.download.missing", cards=bare))
    progress(steps[1], steps[1])
    return draft


def _archive(site: Site, page: RulePage, draft: Draft) -> Haul:
    try:
        if page.archive is None:
            raise DownloadError(Reason("workshop/packs.download.no_link"))
        data = site.file(page.archive, page.encoding)
        name = _file_name(page.archive, page.encoding)
        return gather_zip(name, data, Matcher(draft.deck).recognises)
    except FudayaError as error:
        draft.skipped.append(error.reason)
        return Haul()


def _picture(site: Site, address: str, encoding: str) -> Picture:
    name, data = _file_name(address, encoding), site.file(address, encoding)
    if megapixels(name, data) > limits.TOTAL_MEGAPIXELS / _MOST_PICTURES:
        raise DownloadError(Reason("workshop/packs.stray", name=name))
    return read_picture(name, data)


def _file_name(address: str, encoding: str) -> str:
    quoted = address.partition("?")[0].rpartition("/")[2]
    try:
        name = unquote(quoted, errors="strict")
    except UnicodeDecodeError:
        name = unquote(quoted, encoding)
    return repaired(name, lambda _: False)


def _card_shaped(page: RulePage, fetched: dict[str, Picture]) -> set[str]:
    """Return the addresses of the pictures that are about the size of most under the headings."""
    under = [address for _, addresses in page.sections for address in addresses] or page.pictures
    sizes = [fetched[address].size for address in under if address in fetched]
    usual = Counter(size for size in sizes if min(size) >= _LEAST_SIDE).most_common(1)
    return {
        address
        for address, picture in fetched.items()
        for size, _ in usual
        if all(0.8 < side / like < 1.25 for side, like in zip(picture.size, size, strict=True))
    }


def _pair(draft: Draft, haul: Haul, shown: Shown, *, by_likeness: bool) -> None:
    """Prefer the archive's files; the page's own pictures fill the gaps."""
    by_look = likeness.identify(haul.pictures, shown)
    stems = {(_stem(picture), card) for card, pictures in shown.items() for picture in pictures}
    uses = Counter(stem for stem, _ in stems)
    card_of = {stem: card for stem, card in stems if uses[stem] == 1}
    by_name = [card_of.get(_stem(picture)) for picture in haul.pictures]
    if any(a and b and a != b for a, b in zip(by_look, by_name, strict=True)):
        by_name = [None] * len(by_name)  # the archive may be numbered differently from the page
    if not by_likeness:  # a look and a name must then agree
        by_look = by_name = [a if a == b else None for a, b in zip(by_look, by_name, strict=True)]
    unknown = []
    for picture, look, name in zip(haul.pictures, by_look, by_name, strict=True):
        if (card := look or name) and draft.has_room(card):
            draft.paired.setdefault(card, []).append(picture)
        else:
            unknown.append(picture)
    draft.add(Haul(unknown, haul.skipped))
    for card, pictures in shown.items():
        draft.paired.setdefault(card, pictures)


def _stem(picture: Picture) -> str:
    return PurePosixPath(picture.name).stem.casefold()
