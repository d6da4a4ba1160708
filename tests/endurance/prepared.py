"""The files that a monkey finds: a user's folder after weeks of play, and a desk to drop from."""

import json
import shutil
from datetime import date

from assets.sharing import sheet_writing
from game.jobutsu.puzzles.puzzle import EARNS_SEAL, OPENS_NEXT, REALMS, puzzle_id
from game.shinsengumi import record
from game.shinsengumi.cards.card_file import built_in, built_in_text
from saves.card_sets import set_file, set_library
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Pilgrim
from saves.shinsengumi import daily
from scenes.shinsengumi import modes
from tests.assets.packs import samples
from tests.paths import SAMPLES
from tests.saves import stored
from tests.scenes.jobutsu.hands import won_game

RECORDS = SAMPLES / "shinsengumi"
EVENING, BY_HAND = RECORDS / "version-2-evening.json", RECORDS / "version-2-by-hand.json"
OWN_SET, DRAFT = RECORDS / "version-2-set.toml", SAMPLES / "card-set-draft-1"


def stored_game(path, until=None):
    """Return a stored game of Shinsengumi, whole or up to the first state that `until` likes."""
    data = json.loads(path.read_bytes())
    history = record.from_record(data)
    if until:
        cut = next(at for at, state in enumerate(history.states) if until(state))
        return record.from_record(data | {"moves": data["moves"][:cut]})
    return history


def is_near_the_end(state):
    return max(society.points for society in state.societies) >= 4


def fill_home(home):
    """Put something of every kind in the user's folder, which must be `home`."""
    for sample in ("home-1", "home-2", "pilgrimage-1"):
        shutil.copytree(SAMPLES / sample, home, dirs_exist_ok=True)
    (home / "settings.json").unlink()
    shutil.copytree(DRAFT, set_library.folder() / "sample")
    set_library.add(set_file.read(OWN_SET, []), "watch", [])
    for path in (EVENING, BY_HAND):
        stored.leave(modes.POLICY, stored_game(path))
        stored.leave(modes.POLICY, stored_game(path, is_near_the_end))
    stored.solitaire(8, 6, mode="daily", subject=date.today().isoformat())
    stored.solitaire(9, 1)
    daily.use_try(daily.marks_of(date(2026, 12, 1)), [])
    practice.keep(practice.look_through(lambda done, total: None), [])
    pilgrim = Pilgrim([])
    for realm in range(1, len(REALMS) + 1):  # all are open, and one puzzle would seal the first
        for place in range(2, EARNS_SEAL + 1 if realm == 1 else OPENS_NEXT + 2):
            pilgrim.solve(puzzle_id(realm, place), [])
    (home / "jobutsu/puzzles/hell-1.json").unlink()


def fill_desk(desk):
    text = (DRAFT / "set.toml").read_text("utf-8")
    files = {
        "deck.zip": samples.zipped(samples.whole_deck()),
        "half.zip": samples.zipped(samples.whole_deck())[:900],
        "loose/因.png": samples.picture(1),
        "loose/what.gif": samples.picture(2, "GIF"),
        "loose/notes.txt": b"",
        "scan.png": samples.scan(range(6), 3),
        "won.json": json.dumps(won_game()).encode(),
        "evening.json": EVENING.read_bytes(),
        "by-hand.json": BY_HAND.read_bytes(),
        "bad.json": b'{"game": "jobutsu", "version": 1, "moves": ["fly"]}',
        "set.toml": built_in_text().encode("utf-16"),
        "watch.toml": OWN_SET.read_bytes(),
        "family.toml": (SAMPLES / "encodings/fam-cp932.toml").read_bytes(),
        "bad.toml": b"[[card]]\nname = 3",
        "empty.txt": b"",
        "noise.bin": bytes(range(256)),
    }
    samples.written(desk, files)
    shared = {"set.toml": text, "pictures/guard.png": (DRAFT / "pictures/guard.png").read_bytes()}
    samples.written(desk / "shared.zip", samples.zipped(shared))
    sheet_writing.write(desk / "cards.csv", built_in(), "ja")


def files_to_drop(desk):
    return [*sorted(desk.rglob("*")), desk / "missing.png"]
