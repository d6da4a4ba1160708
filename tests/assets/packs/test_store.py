import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.cards.deck import BACK, load_deck
from assets.packs import draft, keeping, store
from assets.packs.sources import unwatched
from game import GAMES
from saves.disk import locks, unsaved
from tests.assets.packs.samples import pairs, picture, read, whole_deck, written
from tests.paths import SAMPLES
from tests.saves.mishaps import KilledError, full_disk, killed_at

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
    again = keeping.reopened(load_deck("jobutsu"), pack)
    assert pairs(again) == {"in": ["因.png", "因2.gif"], "toku1": ["徳1.jpg"], BACK: ["裏.png"]}
    assert [(spare.name, spare.size) for spare in again.spare] == [("謎.png", (63, 88))]


def test_a_newer_pack_is_passed_over_and_left_alone(stored, tmp_path):
    newer = json.dumps(json.loads((stored / "pack.json").read_bytes()) | {"version": 3})
    (stored / "pack.json").write_text(newer)
    assert store.active_pack("jobutsu") is None
    keeping.accept(read(written(tmp_path / "見本", whole_deck())), [])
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
    pack = keeping.accept(read(written(tmp_path / "a", files)), [])
    assert [pack.image("in", copy).read_bytes() for copy in (0, 1)] == [picture(1), picture(2)]
    assert [entry.name for entry in pack.manifest.spare] == ["因_10.png"]


def test_importing_again_mends_a_pack_and_a_namesake_is_numbered(tmp_path):
    first = keeping.accept(read(written(tmp_path / "a/cards", whole_deck())), [])
    first.image("in").unlink()
    assert keeping.accept(read(tmp_path / "a/cards"), []).image("in").read_bytes() == picture("in")
    for _ in range(2):
        keeping.accept(read(written(tmp_path / "b/Cards", {"in.png": picture(1)})), [])
    assert [pack.name for pack in store.packs("jobutsu")] == ["cards", "Cards 2"]


def test_pictures_of_no_card_leave_the_table_as_it_was(tmp_path):
    first = keeping.accept(read(written(tmp_path / "a", whole_deck())), [])
    keeping.accept(read(written(tmp_path / "b.png", picture(1))), [])
    assert store.active_pack("jobutsu") == first
    assert len(store.packs("jobutsu")) == 2


def test_removing_the_pack_in_use_brings_our_art_back(stored):
    store.remove(store.active_pack("jobutsu"))
    assert store.active_pack("jobutsu") is None
    assert not stored.exists()


def test_dropped_files_go_to_the_game_whose_cards_they_name(tmp_path):
    decks = [load_deck(game) for game in GAMES]
    path = written(tmp_path / "熱血志士.png", picture(1))
    assert draft.from_files(decks, [path], unwatched).deck.game == "shinsengumi"


COPY = "pack (conflicted copy).json"


def opened(pack):
    return keeping.reopened(load_deck("jobutsu"), pack)


def with_face(made, card, folder):
    made.add(made.gather([written(folder / f"{card}.png", picture(card))], unwatched))
    return made


def faces():
    """Return each pack's cards whose pictures are there."""
    return {
        pack.name: {card for card in pack.manifest.cards if pack.image(card)}
        for pack in store.packs("jobutsu")
    }


def test_what_a_killed_import_left_is_cleared_unless_it_is_still_being_stored(
    stored, tmp_path, monkeypatch
):
    def taken(*_, **__):
        raise locks.InUseError(None)

    before, made = set(stored.parent.rglob("*")), read(written(tmp_path / "a", whole_deck()))
    with pytest.raises(KilledError), killed_at(2):
        keeping.accept(made, [])
    with monkeypatch.context() as patch:
        patch.setattr(locks, "holding", taken)
        store.clear_leftovers()
    assert set(stored.parent.rglob("*.png")) - before
    store.clear_leftovers()
    assert set(stored.parent.rglob("*")) == before


def test_images_that_arrive_before_their_manifest_are_never_deleted(stored):
    image = f"{'a' * 20}.png"
    early = written(stored.with_name("0123abcd"), {image: b"x"})
    written(stored, {image: b"x"})
    pack = store.active_pack("jobutsu")
    dropped, made = pack.image("toku1"), opened(pack)
    del made.paired["toku1"]
    store.clear_leftovers()
    keeping.accept(made, [])
    assert [path.exists() for path in (early / image, stored / image, dropped)] == [1, 1, 0]


def test_a_pack_that_changed_while_it_was_open_is_kept_beside_the_new_one(stored, tmp_path):
    pack = store.active_pack("jobutsu")
    first, second = (with_face(opened(pack), card, tmp_path) for card in ("en", "toku2"))
    keeping.accept(first, [])
    assert "en" in opened(pack).paired  # a list that was read earlier opens it as it is now
    keeping.accept(second, [])
    assert faces() == {"見本": {"in", "toku1", "en"}, "見本 2": {"in", "toku1", "toku2"}}


def test_a_sync_tools_copy_with_other_pictures_is_a_pack_of_its_own(stored, tmp_path):
    older = (stored / "pack.json").read_bytes()
    keeping.accept(with_face(opened(store.active_pack("jobutsu")), "en", tmp_path), [])
    (stored / COPY).write_bytes(older)
    assert list(faces()) == ["見本"]
    (stored / "pack.json").replace(stored / COPY)
    (stored / "pack.json").write_bytes(older)
    keeping.accept(with_face(opened(store.named("jobutsu", "見本")), "toku2", tmp_path), [])
    store.activate("jobutsu", store.named("jobutsu", "見本 2"), [])
    assert faces() == {"見本": {"in", "toku1", "toku2"}, "見本 2": {"in", "toku1", "en"}}
    store.remove(store.named("jobutsu", "見本"))
    assert faces() == {"見本": {"in", "toku1", "en"}}
    store.remove(store.active_pack("jobutsu"))
    assert not stored.exists()


def test_a_deleted_pack_does_not_return_from_a_sync_tools_copy(stored):
    shutil.copy(stored / "pack.json", stored / COPY)
    store.remove(store.active_pack("jobutsu"))
    assert not stored.exists()


def test_the_choice_of_pack_waits_for_a_full_disk(stored):
    with full_disk():
        store.activate("jobutsu", None, notices := [])
        assert store.active_pack("jobutsu") is None
    assert unsaved.retry(now=True) is None
    assert [one.key for one in notices] == ["common/files.not_saved", "common/files.saved_again"]
    assert json.loads((stored.parent / "active.json").read_bytes())["pack"] is None
