"""The print job as the player has set it up so far."""

from dataclasses import replace
from typing import Any

from assets.printing.options import Options, with_societies
from game.shinsengumi.cards.model import SEAT_COUNTS
from scenes.workshop.tab import Host


class PrintJob:
    """The paper and the back offset belong to the printer, and so are kept as settings."""

    def __init__(self, workshop: Host) -> None:
        self.workshop = workshop
        self.societies: tuple[str, ...] = ()  # in place of the Workshop's deck
        self._chosen: dict[str, Any] = {}
        self._made: tuple[object, Options] | None = None
        self._deck = workshop.deck

    @property
    def options(self) -> Options:
        app, deck = self.workshop.app, self.workshop.deck
        if deck is not self._deck:
            self._deck = deck
            self.choose_societies(())
        printer = (app.settings.paper, app.settings.back_offset)
        made_from = (app.ui.language, self.workshop.pack, printer)
        if self._made is None or self._made[0] != made_from:
            options = Options(deck, app.ui.language, self.workshop.pack, printer[0])
            options = with_societies(options, self.societies)
            whole = not (self.societies or self._chosen.get("only") is not None)
            options = replace(options, players=SEAT_COUNTS[0] if whole else 1)  # each needs a deck
            options = replace(options, back_offset=printer[1], **self._chosen)
            self._made = made_from, options if deck.one_each else replace(options, players=1)
        return self._made[1]

    def set(self, name: str, value: object) -> None:
        """Change one field of `Options`."""
        self._chosen[name], self._made = value, None

    def choose_societies(self, ids: tuple[str, ...]) -> None:
        """Print other decks, for which the chosen cards and crest no longer hold."""
        self.societies, self._made = ids, None
        for name in ("only", "extra", "singles", "first_seat"):
            self._chosen.pop(name, None)
