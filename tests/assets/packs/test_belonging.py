"""A pack's faces go on its own set's cards, and on no other's."""

from dataclasses import replace
from pathlib import Path

from assets.cards.deck import load_deck
from assets.packs import belonging, keeping
from game.reason import Text
from game.shinsengumi.cards import card_file, editing, societies
from tests.assets.packs.samples import as_version_1, imported

RONIN = "Some Ronin or Other"
CLASSIC = load_deck("shinsengumi")


def deck(name, *names):
    cards = [{"id": f"card_{n}", "kind": "shishi", "name": one} for n, one in enumerate(names, 1)]
    return load_deck("shinsengumi", card_file.from_data({"society": {"name": name}, "card": cards}))


OFFICE, PIRATES = (
    deck("Office", "Intern", "Queen", "Boss"),
    deck("Pirates", "Pirate", "Queen", "Boss"),
)


def dressed(one):
    outfit = belonging.outfit(one)
    fronts = {card.name.en: outfit.front(card.id, card.face("en")) for card in one.cards}
    return [name for name, front in fronts.items() if isinstance(front, Path)]


def test_a_pack_stays_with_its_set_through_renaming(tmp_path):
    imported(OFFICE, tmp_path / "faces", "Intern", "Queen")
    assert (dressed(OFFICE), dressed(PIRATES)) == (["Intern", "Queen"], [])
    assert dressed(deck("Renamed", "Intern", "Queen", "Boss")) == ["Intern", "Queen"]
    assert dressed(deck("Office", "Temp", "Queen", "Boss")) == ["Queen"]
    assert not belonging.in_doubt(PIRATES)


def test_each_set_keeps_its_own_pack_in_use(tmp_path):
    for one, name in ((CLASSIC, RONIN), (OFFICE, "Intern"), (PIRATES, "Pirate")):
        imported(one, tmp_path / name, name)
    assert [dressed(one) for one in (CLASSIC, OFFICE, PIRATES)] == [[RONIN], ["Intern"], ["Pirate"]]
    belonging.use(OFFICE, None, [])
    assert [dressed(one) for one in (CLASSIC, OFFICE, PIRATES)] == [[RONIN], [], ["Pirate"]]


def test_a_pack_of_built_in_cards_follows_them_until_they_are_renamed(tmp_path):
    imported(CLASSIC, tmp_path / "faces", RONIN)
    assert dressed(load_deck("shinsengumi", societies.load("ninja"))) == [RONIN]
    copy = replace(CLASSIC.card_set, name=Text("Mine", "Mine"))
    assert dressed(load_deck("shinsengumi", copy)) == [RONIN]
    renamed = editing.with_card(copy, replace(copy.card("ronin"), name=Text("Cat", "Cat")))
    assert dressed(load_deck("shinsengumi", renamed)) == []


def test_an_old_pack_works_where_its_files_name_the_cards_and_elsewhere_asks_once(tmp_path):
    pack = as_version_1(imported(OFFICE, tmp_path / "faces", "Intern"))
    assert (dressed(OFFICE), belonging.in_doubt(OFFICE)) == (["Intern"], None)
    assert (dressed(PIRATES), belonging.in_doubt(PIRATES)) == ([], pack)
    belonging.settle(pack, PIRATES, wears=False)
    assert (dressed(PIRATES), belonging.in_doubt(PIRATES)) == ([], None)
    assert dressed(OFFICE) == ["Intern"]


def test_an_old_pack_of_numbered_files_looks_as_it_did_until_it_is_asked_about(tmp_path):
    pack = as_version_1(imported(OFFICE, tmp_path / "faces", "01"))
    assert (dressed(OFFICE), belonging.in_doubt(OFFICE)) == (["Intern"], pack)
    belonging.settle(pack, OFFICE, wears=True)
    assert (dressed(OFFICE), belonging.in_doubt(OFFICE)) == (["Intern"], None)


def test_another_sets_pack_is_matched_afresh_as_a_new_one(tmp_path):
    pack = imported(OFFICE, tmp_path / "faces", "Intern", "Queen")
    made = keeping.reopened(PIRATES, pack)
    assert (list(made.paired), [one.name for one in made.spare]) == (["card_2"], ["Intern.png"])
    assert keeping.accept(made, []).id != pack.id
    assert (dressed(OFFICE), dressed(PIRATES)) == (["Intern", "Queen"], ["Queen"])
