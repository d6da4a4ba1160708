"""`print`, `import-art` and `cards` with a player's own set and pictures."""

from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image

from assets.sharing import any_file
from game.shinsengumi.cards import societies
from tests.assets.packs.samples import picture, written
from tools import cli

SET = """
[society]
name = "Night Watch"
credit = "Oryo"
back = "art/reverse.png"
[[card]]
id = "guard"
kind = "shishi"
copies = 3
name = "Guard"
picture = "art/guard.png"
effects = [{ when = "won", do = "draw" }]
"""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    art = {"art/guard.png": picture(1), "art/reverse.png": picture(2)}
    return written(tmp_path, {"set.toml": SET.encode(), **art})


@pytest.fixture
def run(capsys):
    def command(line, status=0):
        assert cli.main(line.split()) == status
        return "".join(capsys.readouterr())

    return command


def test_no_input_is_replaced(run):
    assert "made from" in run("print shinsengumi --cards set.toml --png art", 1)
    assert "made from" in run("print shinsengumi --cards set.toml --out set.toml", 1)
    assert "made from" in run("print shinsengumi --cards set.toml --out art/guard.png", 1)
    assert "made from" in run("cards export set.toml --cards set.toml --force", 1)
    written(Path("mine/in.png"), picture(3))
    assert "did not export" in run("print jobutsu --only in --png mine", 1)
    assert (Path("art/guard.png").read_bytes(), Path("set.toml").read_text()) == (picture(1), SET)
    assert not Path("art/back.png").exists()
    assert [one.name for one in Path("mine").iterdir()] == ["in.png"]


def test_an_earlier_export_is_replaced_and_what_is_left_of_it_is_named(run):
    run("print jobutsu --only in,en --png out --square")
    assert run("print jobutsu --only in --png out --square").endswith("of this one: en.png\n")


def test_an_own_sets_sheets_are_true_of_it(run):
    said = run("print shinsengumi --cards set.toml --rules --png out --out a.pdf")
    assert "--players" in said
    text = "".join(page.get_textpage().get_text_range() for page in pdfium.PdfDocument("a.pdf"))
    assert all(words in text for words in ("How to play Night Watch", "Oryo", "Further effects"))
    assert not any(words in text for words in ("invented", "ocieties", "leader"))
    own, printed = (Image.open(one).convert("RGB") for one in ("art/reverse.png", "out/back.png"))
    assert printed.getpixel((130, 130)) == own.getpixel((11, 11))


def test_another_sets_pack_is_not_printed(run):
    written(Path("faces/Guard.png"), picture(4))
    run("import-art shinsengumi faces --cards set.toml")
    Path("other.toml").write_text(SET.replace("Night", "Day").replace('"Guard"', '"Thief"'))
    run("print shinsengumi --cards other.toml --png a")
    run("print shinsengumi --cards other.toml --png b --art default")
    assert Path("a/guard.png").read_bytes() == Path("b/guard.png").read_bytes()
    assert "“Night Watch”" in run("print shinsengumi --cards other.toml --art faces", 1)


def test_pictures_are_matched_in_order_and_one_copy_is_printed_with_one_warning(run):
    written(Path("scans"), {f"{n}.png": picture(n) for n in range(1, 31)})
    assert "--in-order" in run("import-art jobutsu scans")
    assert "Merit 2: 7.png, 8.png" in run("import-art jobutsu scans --in-order")
    assert "cannot be dealt" in run("import-art jobutsu scans/1.png scans/2.png --in-order", 1)
    assert run("print jobutsu --only 徳1#3,in,en --png out --square").count("dpi)") == 1
    printed = Image.open("out/toku1.png").getpixel((166, 166))
    assert printed == Image.open("scans/3.png").getpixel((11, 11))
    assert "from 1 to 6" in run("print jobutsu --only toku1#7", 1)


def test_a_set_goes_to_a_spreadsheet_and_back(run):
    run("cards export a.csv --cards set.toml")
    run("cards export b.toml --cards a.csv")
    assert any_file.read(Path("b.toml"), []).cards == any_file.read(Path("set.toml"), []).cards
    run("cards export ninja.csv --society ninja")
    assert "ready to play" in run("cards check ninja.csv")
    assert any_file.read(Path("ninja.csv"), []).cards.cards == societies.load("ninja").cards
    assert "already exists" in run("cards export ninja.csv", 1)
    assert "as CSV" in run(f"cards check {written(Path('a.xlsx'), b'PK')}", 1)
