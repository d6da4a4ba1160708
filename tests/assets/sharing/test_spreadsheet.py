"""Card sets to and from CSV."""

import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.sharing import any_file, sheet_reading, sheet_writing
from assets.wording.words import word
from game.reason import LANGUAGES, FudayaError, Text
from game.shinsengumi.cards import card_file, editing, societies
from game.shinsengumi.cards.model import Crop, Effect
from saves.card_sets import set_file
from tests.assets.packs.samples import picture

PLAIN = "Name,Kind,Copies,Points,Effects\nGuard,Shishi,12,,combat power 2\nFlood,Plot,6,2,\n"


@pytest.fixture
def read(tmp_path):
    def reader(content, encoding="utf-8"):
        path = tmp_path / "cards.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        source, notes = sheet_reading.read(path)
        return source.cards, [word(note, "en") for note in notes]

    return reader


def summary(cards):
    return [(one.name.en, one.kind, one.copies, one.points, one.effects) for one in cards.cards]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_deck_comes_back_whole(read, language):
    for deck in societies.every():
        cards, notes = read(sheet_writing.as_csv(deck, language))
        assert (sorted(cards.opening_field), notes) == (sorted(deck.opening_field), [])
        assert replace(cards, opening_field=deck.opening_field) == deck


@given(st.text(st.sampled_from("=+-@'\"\\,;\t\n＝ a因:"), min_size=1, max_size=8), st.booleans())
def test_any_text_comes_back_and_none_is_a_formula(tmp_path_factory, text, alike):
    words = Text(f"{text}x", f"{text}x" if alike else "y")
    card = replace(editing.empty().cards[0], name=words, flavour=words)
    card = replace(card, effects=(Effect("drawn", "by_hand", text=words),))
    cards = replace(editing.with_card(editing.empty(), card), name=words, credit=words.ja)
    cards, path = editing.finished(cards), tmp_path_factory.mktemp("sheet") / "a.csv"
    sheet_writing.write(path, cards, "en")
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    assert len(rows) == 2
    assert not any(cell.startswith(tuple("=+-@＝\t")) for cell in rows[1])
    assert any_file.read(path, []).cards == cards


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.replace(",", ";").replace("\n", "\r\n"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        "```csv\n" + PLAIN.replace("12", "1.2E+01") + "```\n",
        "sep=;\n" + PLAIN.replace(",", ";"),
        "My deck, second try,,,\n,,,,\n" + PLAIN.replace("\nFlood", "\n,,,,\n\nFlood") + ",,,,\n",
        "Cards\n" + "".join(f",{line},,\n" for line in PLAIN.splitlines()),
        PLAIN.replace("12", "12.00").replace(",6,", ',"6,0",') + "Total,,18,,\n",
        " card name ,TYPE,Qty,Pts,Effect\n" + PLAIN.partition("\n")[2].replace("Plot", "plots"),
        "名前,種類,枚数,陰謀点,効果\nGuard,志士,１２枚,－,combat power ２\n"
        "Flood,計略,6,2,なし\n".encode("cp932"),
    ],
)
def test_a_file_is_read_however_it_was_saved(read, saved):
    assert summary(read(saved)[0]) == summary(read(PLAIN)[0])
    assert summary(read(PLAIN)[0])[0] == ("Guard", "shishi", 12, 0, (Effect("combat", "power", 2),))


def test_every_guess_is_told(read):
    assert read(PLAIN.replace("12", ""))[1][0].startswith("Row 2: Copies is empty")
    cards, notes = read("Name,Kind,Copies,Text,Artist\nCat,Hime,9,You draw 2 cards.,Me\n")
    assert cards.cards[0].effects[0] == Effect(
        "drawn", "by_hand", text=Text(*["You draw 2 cards."] * 2)
    )
    assert len(cards.opening_field) == 3
    assert ["Artist" in notes[0], "became free text" in notes[1], "Cat ×3" in notes[2]] == [
        True
    ] * 3


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("12", "twelve", "Row 3, column C (Copies): 'twelve' is not a whole number"),
        ("12", "n/a", "Row 3, column C"),
        ("12", "0", "(Copies): '0' is not"),
        ("12", "1.5", "Row 3, column C"),
        ("12", '"1,000"', "Row 3, column C"),
        ("Shishi", "Shisi", "Row 3, column B (Kind): 'Shisi' is not a kind of card"),
        ("Flood", "", "Row 4, column A (Name): it is missing"),
        ("6,2", "6,", "Row 4, column D (Points): it is missing"),
        ("power 2", "powr 2", "Row 3, column E (Effects): in an effect's 'do', 'powr'"),
        ("combat", "combt", "Row 3, column E (Effects): in an effect's 'when'"),
        ("power 2", "power 2,if=blocking", "Row 3, column F: it lies beyond"),
        ("Guard", '"Guard', "Row 3 has a quote"),
        ("Effects\nGuard,Shishi,12,,combat power 2", "勝利点\nGuard,Shishi,12,,9 7", "column E"),
        ("Kind", "Colour", "Row 3 needs a column headed 'Kind'"),
        ("Points", "Count", "Row 2, column D (Count): it is given twice"),
        ("Name", "Who", "No row of headings"),
        (
            "Effects\nGuard,Shishi,12,,combat power 2",
            "Picture\nGuard,Shishi,12,,a.png",
            "Row 3, column E",
        ),
        (
            "Effects\nGuard,Shishi,12,,combat power 2",
            "Plots dealt\nGuard,Shishi,12,,7",
            "Row 3, column E",
        ),
    ],
)
def test_a_fault_names_its_row_and_column(read, old, new, said):
    with pytest.raises(FudayaError) as caught:
        read("A title\n" + PLAIN.replace(old, new))
    assert said in word(caught.value.reason, "en")
    assert word(caught.value.reason, "ja")


@pytest.mark.parametrize(
    "words", ["戦闘のとき、もらう。", "In Combat: もらう。", "combat：もらう。"]
)
def test_free_text_that_names_its_time_has_that_time(read, words):
    cards, notes = read(PLAIN.replace("combat power 2", words))
    assert cards.cards[0].effects == (Effect("combat", "by_hand", text=Text(*["もらう。"] * 2)),)
    assert not any("free text" in note for note in notes)


def test_every_faulty_row_is_named_at_once(read):
    with pytest.raises(FudayaError) as caught:
        read(PLAIN.replace("12", "x").replace("Plot", "姫様"))
    said = word(caught.value.reason, "ja")
    assert all(words in said for words in ("2行目、C列", "3行目、B列", "志士"))


def test_rows_are_deleted_and_copied_and_one_cell_changes_a_setting(read):
    deck = societies.load("ninja")
    head, *rows = sheet_writing.as_csv(deck, "en").decode().split("\r\n")[:-1]
    rows = [*rows[1:], rows[-1].replace('"7 8 8 8 9"', "4")]
    cards, notes = read("\n".join([head, *rows]).replace('"loud_master"', '""'))
    assert (cards.opening_hand, cards.rulings) == (deck.opening_hand, deck.rulings)
    assert (cards.goal(3), len(cards.cards), len(notes)) == (4, len(deck.cards), 2)


def test_pictures_go_beside_the_file_and_replace_nothing(tmp_path):
    kept = set_file.keep_picture(picture(1), "a", [])
    classic = card_file.built_in()
    cards = editing.with_card(classic, replace(classic.cards[0], picture=kept, crop=Crop(60, 0, 9)))
    sheet_writing.write(path := tmp_path / "out/a.csv", cards := replace(cards, back=kept), "ja")
    (painted,) = path.parent.glob("*/*.png")
    painted.write_bytes(picture(2))
    sheet_writing.write(path, cards, "ja")
    assert any_file.read(path, []).cards == cards
    assert painted.read_bytes() == picture(2)
