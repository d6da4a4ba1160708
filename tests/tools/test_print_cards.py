import os
import subprocess
import sys

import pypdfium2 as pdfium
import pytest
from PIL import Image

from assets.packs import keeping
from assets.printing import pdf
from game.shinsengumi.cards import societies
from tests.assets.packs.samples import pairs, picture, read, whole_deck, written
from tools import cli, run

SMALL_SET = """
version = 1
[table]
deck_size = 4
opening_field = []
opening_hand = {}
[[card]]
id = "../con"
kind = "shishi"
copies = 3
name = { ja = "<b>{浪人}", en = "<b>{Ronin}" }
[[card]]
id = "back"
kind = "plot"
copies = 1
points = 1
name = { ja = "計略", en = "Plot" }
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def options_for(monkeypatch):
    def parse(*words):
        asked = []
        monkeypatch.setattr(pdf, "write_pdfs", lambda options, _: asked.append(options) or {})
        assert cli.main(["print", *words]) == 0
        return asked[0]

    return parse


def test_the_script_needs_no_display_and_never_replaces_a_file_unasked(tmp_path):
    written(tmp_path / "jobutsu-cards.pdf", b"mine")
    command = [sys.executable, "-X", "importtime", run.ROOT / "tools/print_cards.py", "jobutsu"]
    environment = os.environ | {"SDL_VIDEODRIVER": "none", "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        [*command, "--ink-saver"], env=environment, capture_output=True, check=True
    )
    assert str(tmp_path / "jobutsu-cards-2.pdf").encode() in done.stdout
    assert b"pygame" not in done.stderr
    assert len(pdfium.PdfDocument("jobutsu-cards-2.pdf")) == 4
    assert (tmp_path / "jobutsu-cards.pdf").read_bytes() == b"mine"


def test_a_players_own_set_replaces_the_named_file_and_its_ids_stay_names(tmp_path):
    written(tmp_path / "set.toml", SMALL_SET.encode("cp932"))
    written(tmp_path / "山.pdf", b"old")
    words = ["--cards", "set.toml", "--out", "山.pdf", "--png", "out", "--ink-saver"]
    assert cli.main(["print", "shinsengumi", *words]) == 0
    (page,) = pdfium.PdfDocument("山.pdf")
    assert len(list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))) == 4
    names = {path.relative_to(tmp_path / "out").as_posix() for path in tmp_path.rglob("*.png")}
    assert names == {"___con.png", "back.png", "back-2.png", "sheet-1-10x2-4-cards.png"}


def test_pngs_alone_can_be_imported_again(tmp_path):
    assert cli.main(["print", "jobutsu", "--png", "out", "--ink-saver"]) == 0
    assert not list(tmp_path.glob("*.pdf"))
    made = read(tmp_path / "out")
    assert (len(pairs(made)), [sheet.size for sheet in made.spare]) == (13, [(4090, 2284)])
    with Image.open("out/in.png") as card:
        assert card.size == (756, 1056)


def test_the_pack_in_use_is_printed_unless_another_is_named(tmp_path, options_for):
    first = keeping.accept(read(written(tmp_path / "First Ａ", whole_deck())), [])
    second = keeping.accept(read(written(tmp_path / "second", {"in.png": picture(1)})), [])
    assert options_for("jobutsu").pack == second
    assert options_for("jobutsu", "--art", "first a").pack == first
    assert options_for("jobutsu", "--art", "default").pack is None


@pytest.mark.parametrize("typed", ["-1.5,2", "-1.5mm, +2mm", "－１．５、２"])
def test_an_offset_is_read_as_people_type_it(options_for, typed):
    assert options_for("jobutsu", "--back-offset", typed).back_offset == (-1.5, 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("jobutsu --bleed nan", "from 0 to 5"),
        ("jobutsu --bleed -1", "from 0 to 5"),
        ("jobutsu --back-offset 1", "two numbers"),
        ("jobutsu --back-offset 0,11", "from -10 to 10"),
        ("shinsengumi --players 7", "from 1 to 6"),
        ("jobutsu --players 2", "only for Gyōsatsu"),
        ("jobutsu --cards a.toml", "only for Gyōsatsu"),
        ("shinsengumi --cards a.toml", "no file 'a.toml'"),
        ("jobutsu --art mine", "no art pack 'mine'"),
        ("jobutsu --size 10x500", "from 25 to 200"),
        ("jobutsu --size 200x200 --bleed 3", "does not fit"),
        ("jobutsu --only ronin", "no card 'ronin'"),
        ("jobutsu --only in=0 --png out", "No card is chosen"),
        ("jobutsu --extra in=100", "from 0 to 99"),
        ("jobutsu --square", "needs --png"),
        ("jobutsu --split --backs fold", "cannot be used with"),
        ("jobutsu --society all", "only for Gyōsatsu"),
        ("shinsengumi --society pirates", "headlong"),
        ("shinsengumi --society all --players 2", "cannot be used with"),
        ("jobutsu --out .", "not a file"),
        ("jobutsu --calibrate --out taken/a.pdf", "a file stands where a folder should be"),
    ],
)
def test_mistakes_are_named_and_write_nothing(tmp_path, capsys, words, cause):
    taken = written(tmp_path / "taken", b"")
    with pytest.raises(SystemExit) as ended:
        sys.exit(cli.main(["print", *words.split()]))
    assert ended.value.code
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [taken]


def test_cards_are_chosen_by_id_or_name(options_for):
    options = options_for(
        "jobutsu", "--only", "IN、縁＝１", "--only", "letting go", "--extra", "in"
    )
    assert options.only == (("in", None), ("en", 1), ("akirame", None))
    assert options.extra == (("in", 1),)


def test_societies_are_named_singly_or_all_together(options_for):
    def printed(*words):
        return tuple(deck.card_set.id for deck in options_for("shinsengumi", *words).decks)

    assert printed("--society", "all") == societies.IDS
    assert printed("--society", "Tea-Circle", "--players", "2") == ("tea_circle",) * 2
    assert printed() == ("",)


def test_a_coarse_picture_is_printed_with_a_warning(tmp_path, capsys):
    keeping.accept(read(written(tmp_path / "in.png", picture(1))), [])
    assert cli.main(["print", "jobutsu", "--only", "in", "--split"]) == 0
    assert "Cause: The image is coarse (25 dpi)" in capsys.readouterr().err
    names = {path.name for path in tmp_path.glob("*.pdf")}
    assert names == {"jobutsu-cards-fronts.pdf", "jobutsu-cards-backs.pdf"}
