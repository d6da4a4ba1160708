"""From files, or the author's page, to a pack on the table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from assets.packs import draft, keeping
from assets.packs.author import address
from assets.packs.draft import Draft
from assets.packs.store import Pack
from game.reason import FudayaError, Reason
from scenes.ui.system import clipboard
from scenes.ui.system.worker import Progress
from scenes.ui.widgets.dialog import Answer, Question, confirm
from scenes.workshop.art_tab.image_list import ImageList
from scenes.workshop.art_tab.matching import Matching
from scenes.workshop.progress import Busy
from scenes.workshop.reason_list import skipped_list
from scenes.workshop.tab import Host


class Importer:
    """The Workshop need not be open: it comes to the front once there is something to see."""

    def __init__(self, workshop: Host) -> None:
        self._workshop, self._app = workshop, workshop.app

    def choose_files(self) -> None:
        self._app.push(ImageList(self._app, self.take))

    def take(self, paths: Sequence[Path]) -> None:
        shown = self._workshop.deck
        decks = sorted(self._workshop.decks.values(), key=lambda deck: deck is not shown)
        read = partial(draft.from_files, decks, paths)
        self._app.push(Busy(self._app, "import", read, self._read))

    def reopen(self, pack: Pack) -> None:
        read = partial(keeping.reopened, self._workshop.deck, pack)
        self._app.push(Busy(self._app, "import", read, self._review))

    def offer_download(self) -> None:
        body = Reason("workshop/workshop.download.about", address=address.page_address())
        start = Reason("workshop/workshop.download.start")
        confirm(self._app, Reason("common/title.authors_cards"), body, start, self._download)

    def _download(self) -> None:
        name = self._app.ui.say(Reason("workshop/packs.author"))

        def fetch(progress: Progress) -> Draft:
            from assets.packs.author.download import download

            return download(name, progress)

        self._app.push(Busy(self._app, "download", fetch, self._review, self._download_failed))

    def _download_failed(self, error: FudayaError) -> None:
        by_hand = Reason("workshop/packs.download.by_hand", address=address.page_address())
        body = Reason("workshop/workshop.both", first=error.reason, second=by_hand)
        answers = [
            Answer("close", Reason("common/ui.close")),
            Answer("again", Reason("workshop/workshop.download.again"), self._download),
            Answer(
                "browser", Reason("workshop/workshop.download.browser"), self._browse, "vermilion"
            ),
        ]
        self._app.push(
            Question(self._app, Reason("workshop/workshop.failed.download"), body, answers)
        )

    def _browse(self) -> None:
        if address.open_in_browser():
            self._app.toast(Reason("workshop/workshop.download.then_drop"))
            return
        page = address.page_address()
        key = "copied" if clipboard.copy(page) else "no_browser"
        body = Reason(f"workshop/workshop.download.{key}", address=page)
        self._app.push(Question(self._app, Reason("workshop/workshop.failed.browser"), body))

    def _read(self, made: Draft) -> None:
        if made.spare or made.framed():  # a guess is shown before it is kept
            self._review(made)
        else:
            self._keep(made, made.skipped)

    def _review(self, made: Draft) -> None:
        self._workshop.reveal(made.deck.game)
        try:
            self._app.push(Matching(self._app, made, partial(self._keep, made, ())))
        except FudayaError as error:
            self._app.refuse(error.reason)

    def _keep(self, made: Draft, unseen: Sequence[Reason]) -> None:
        app, kept = self._app, partial(self._kept, made, unseen)
        app.push(
            Busy(app, "keep", lambda _: keeping.accept(made, app.notices), kept, can_stop=False)
        )

    def _kept(self, made: Draft, unseen: Sequence[Reason], pack: Pack) -> None:
        self._workshop.reveal(pack.game)
        self._app.sound.play("bell")
        key = "workshop/packs.active" if made.paired else "workshop/workshop.kept_for_later"
        told = Reason(key, name=pack.name, n=made.covered(), of=len(made.deck.cards))
        if unseen:
            self._app.push(skipped_list(self._app, told, unseen))
        else:
            self._app.toast(told)
