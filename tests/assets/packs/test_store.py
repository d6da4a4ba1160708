import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.cards.deck import BACK, load_deck
from assets.packs import draft, store
from assets.packs.sources import unwatched
from game import GAMES
from game.reason import FudayaError, Reason
from saves.disk.files import FileError
from tests.assets.packs.samples import pairs, picture, read, whole_deck, written
from tests.paths import SAMPLES

STORED = SAMPLES / "pack-1"


@pytest.fixture
def stored(home):
    shutil.copytree(STORED, home / "packs/jobutsu")
    return home / "packs/jobutsu/5a3c9e01"


def test_a_pack_of_version_1_loads(stored):
    pack = store.active_pack("jobutsu")
    assert pack.name == "見本"
    assert pack.image("in", 0) != pack.image("in", 1)
    assert pack.image("toku1", 0) == pack.image("toku1", 5) != pack.back
    assert pack.image("en") is None
    again = draft.from_pack(load_deck("jobutsu"), pack)
    assert pairs(again) == {"in": ["因.png", "因2.gif"], "toku1": ["徳1.jpg"], BACK: ["裏.png"]}
    assert [(spare.name, spare.size) for spare in again.spare] == [("謎.png", (63, 88))]


def test_a_newer_pack_is_passed_over_and_left_alone(stored, tmp_path):
    newer = json.dumps(json.loads((stored / "pack.json").read_bytes()) | {"version": 2})
    (stored / "pack.json").write_text(newer)
    assert store.active_pack("jobutsu") is None
    read(written(tmp_path / "見本", whole_deck())).accept()
    assert (stored / "pack.json").read_text() == newer


def test_a_damaged_or_lost_image_gives_way_to_our_art(stored):
    pack = store.active_pack("jobutsu")
    pack.image("toku1").write_bytes(b"half")
    pack.back.unlink()
    assert (pack.image("toku1"), pack.back) == (None, None)
    assert pack.image("in")


ENTRY = st.fixed_dictionaries(
    {"file": st.sampled_from(["../active.json", "", 3]), "name": st.text()}
)
VALUE = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | ENTRY,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("in"), inner),
    max_leaves=4,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["version", "game", "name", "cards", "back", "spare"]), VALUE)
def test_no_manifest_leads_out_of_its_folder(stored, field, value):
    manifest = json.loads((STORED / stored.name / "pack.json").read_bytes())
    (stored / "pack.json").write_text(json.dumps(manifest | {field: value}))
    paths = [path for pack in store.packs("jobutsu") for path in (pack.image("in"), pack.back)]
    assert {path.parent for path in paths if path} <= {stored}


def test_images_go_to_the_copies_in_order_and_the_rest_wait(tmp_path):
    files = {f"因_{n}.png": picture(n) for n in (10, 2, 1)}
    pack = read(written(tmp_path / "a", files)).accept()
    assert [pack.image("in", copy).read_bytes() for copy in (0, 1)] == [picture(1), picture(2)]
    assert [entry.name for entry in pack.manifest.spare] == ["因_10.png"]


def test_importing_again_mends_a_pack_and_a_namesake_is_numbered(tmp_path):
    first = read(written(tmp_path / "a/cards", whole_deck())).accept()
    first.image("in").unlink()
    assert read(tmp_path / "a/cards").accept().image("in").read_bytes() == picture("in")
    for _ in range(2):
        read(written(tmp_path / "b/Cards", {"in.png": picture(1)})).accept()
    assert [pack.name for pack in store.packs("jobutsu")] == ["cards", "Cards 2"]


def test_pictures_of_no_card_leave_the_table_as_it_was(tmp_path):
    first = read(written(tmp_path / "a", whole_deck())).accept()
    read(written(tmp_path / "b.png", picture(1))).accept()
    assert store.active_pack("jobutsu") == first
    assert len(store.packs("jobutsu")) == 2


def test_a_full_disk_leaves_no_half_pack(tmp_path, monkeypatch):
    first = read(written(tmp_path / "a", {"in.png": picture(1)})).accept()
    write = store.write_atomically

    def fill_up(path, data):
        if path.name == "pack.json":
            raise FileError(Reason("common/files.unwritable", path=path, why="full"))
        write(path, data)

    monkeypatch.setattr(store, "write_atomically", fill_up)
    with pytest.raises(FudayaError):
        read(written(tmp_path / "b", whole_deck())).accept()
    assert {path.name for path in first.folder.parent.iterdir()} == {
        first.folder.name,
        "active.json",
    }
    assert store.active_pack("jobutsu") == first


def test_removing_the_pack_in_use_brings_our_art_back(stored):
    store.remove(store.active_pack("jobutsu"))
    assert store.active_pack("jobutsu") is None
    assert not stored.exists()


def test_dropped_files_go_to_the_game_whose_cards_they_name(tmp_path):
    decks = [load_deck(game) for game in GAMES]
    path = written(tmp_path / "熱血志士.png", picture(1))
    assert draft.from_files(decks, [path], unwatched).deck.game == "shinsengumi"
