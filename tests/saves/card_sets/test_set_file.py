import pytest
from PIL import Image

from assets.cards.shinsengumi_face import shinsengumi_face
from assets.wording.words import word
from game.reason import FudayaError
from game.shinsengumi.cards.card_file import built_in, built_in_text
from saves.card_sets import set_file
from saves.disk.text import decode
from tests.paths import ROOT

PICTURED = '[[card]]\nid = "a"\nkind = "姫"\nname = "絵姫"\npicture = \'{}\'\n'


def refusal(path):
    with pytest.raises(FudayaError) as caught:
        set_file.read(path)
    return word(caught.value.reason, "en")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_load_as_notepad_saves_them(tmp_path, encoding, newline):
    path = tmp_path / "札.toml"
    path.write_text(built_in_text(), encoding=encoding, newline=newline)
    assert set_file.read(path).cards == built_in()


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"", "no cards"), (b"#" * 1_000_001, "limit is 1 MB"), (b"PK\3\4\x81\x8d\x90", "set.toml")],
    ids=["empty", "huge", "binary"],
)
def test_other_files_are_refused_by_name(tmp_path, data, said):
    (tmp_path / "set.toml").write_bytes(data)
    assert said in refusal(tmp_path / "set.toml")


def test_a_picture_is_found_as_on_windows_and_outlives_its_file(tmp_path):
    (tmp_path / "絵").mkdir()
    Image.new("RGB", (8, 8), "red").save(picture := tmp_path / "絵" / "Hime.PNG")
    (path := tmp_path / "set.toml").write_text(PICTURED.format(r"絵\hime.png"), encoding="utf-8")
    assert set_file.picture(set_file.read(path).cards.cards[0]) is None
    card, data = set_file.read(path, []).cards.cards[0], picture.read_bytes()
    picture.unlink()
    assert shinsengumi_face(card, "en").picture.read_bytes() == data


def test_a_picture_whose_name_no_system_allows_is_refused(tmp_path):
    text = PICTURED.replace("'{}'", r'"hi\u0000me.png"')
    (path := tmp_path / "set.toml").write_text(text, encoding="utf-8")
    assert "Card 'a', field 'picture'" in refusal(path)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("hmie.png", "Did you mean 'hime.png'"),
        ("hime.png", "cannot be read as an image"),
        ("../hime.png", "own folder"),
        ("/hime.png", "own folder"),
        (r"C:\hime.png", "own folder"),
    ],
)
def test_a_bad_picture_names_its_card(tmp_path, name, said):
    (tmp_path / "hime.png").write_text("not a picture")
    (path := tmp_path / "set.toml").write_text(PICTURED.format(name), encoding="utf-8")
    assert "Card 'a', field 'picture'" in refusal(path)
    assert said in refusal(path)


def test_the_documented_example_loads(tmp_path):
    page = (ROOT / "docs/reference/card-sets.md").read_text(encoding="utf-8")
    (path := tmp_path / "set.toml").write_text(page.split("```toml")[1].split("```")[0], "utf-8")
    cards = set_file.read(path, []).cards
    assert (cards.size, cards.goal(6), cards.card("guard").name.en) == (18, 5, "門番")


@pytest.mark.parametrize(
    "name", ["猪頭の親分", "発明姫", "身代わりの丸太", "禁断のたこ焼き", "道しるべ総入れ替え"]
)
def test_one_japanese_name_among_english_keys_is_read_as_shift_jis(monkeypatch, name):
    monkeypatch.setenv("LANGUAGE", "ja")
    text = f'version = 1\n\n[[cards]]\nid = "x"\nkind = "shishi"\ncopies = 30\nname = "{name}"\n'
    assert decode(text.encode("cp932"), "set.toml") == text
