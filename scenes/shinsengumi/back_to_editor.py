"""The way from a game with a set of the card editor's library back to that set."""

import contextlib
from functools import partial
from pathlib import Path

from game.reason import FudayaError, Reason
from game.shinsengumi.cards import editing, societies
from game.shinsengumi.rules.setup import Setup
from saves.shinsengumi.company import CompanyFile
from scenes.manager import Manager
from scenes.ui.widgets.dialog import Answer


def way_back(app: Manager, setup: Setup) -> Answer | None:
    """A record does not say where its set is kept, but the last set-up does."""
    if not (files := CompanyFile(app.notices).load().own_sets):
        return None
    names = {deck.name for deck in setup.decks or [setup.cards] if not societies.is_built_in(deck)}
    if not names:
        return None
    from saves.card_sets import set_library
    from saves.card_sets.draft import Draft

    for file in files:
        with contextlib.suppress(FudayaError):
            folder = set_library.folder_of(Path(file))
            if folder and editing.both(Draft(folder, []).cards.name) in names:
                words = Reason("workshop/editor.back_to")
                return Answer("editor", words, partial(app.screens.edit_set, folder))
    return None
