import threading
from functools import partial

import pypdfium2 as pdfium
import pytest
from filelock import FileLock, Timeout

from assets.cards.whole_face import read_face
from assets.packs import keeping, store
from game.jobutsu.cards import CARDS
from game.reason import Reason
from game.shinsengumi.cards import societies
from saves.disk import folders
from scenes.jobutsu.faces import Faces
from scenes.title import Title
from scenes.ui.frame.stage import STAGE
from scenes.workshop.art_tab.matching import Matching
from scenes.workshop.workshop import Workshop
from tests.assets.packs.author.mock_site import serving, usual_files
from tests.assets.packs.samples import drawing, picture, read, scan, whole_deck, written, zipped
from tools import cli


@pytest.fixture
def start(launch):
    return partial(launch, size=(960, 600))


@pytest.fixture
def site(monkeypatch):
    with serving(monkeypatch) as site:
        yield site


def on_table(card):
    art = Faces().front(card, None)
    return art and art.read_bytes()


def use(driver, *spots):
    for spot in spots:
        driver.tab_to(spot)
        driver.press("return")


def test_a_dropped_zip_goes_on_the_table_and_its_strays_are_listed(start, desk):
    driver = start()
    driver.drop(written(desk / "成仏.zip", zipped(whole_deck() | {"説明.txt": b"x"}, "cp932")))
    assert driver.says("説明.txt")
    assert on_table("in") == picture("in")
    driver.press("escape")
    driver.hover("exhibit:3")
    assert driver.says("Cause · Action · Cost 4\nDraw 3")
    driver.press("escape")
    assert isinstance(driver.scene, Title)


def test_a_set_that_notepad_named_is_taken_for_a_set_and_not_for_images(start, desk):
    driver = start()
    driver.click("workshop")
    driver.drop(written(desk / "ninja.toml.txt", societies.text("ninja").encode()))
    assert driver.scene.deck.card_set == societies.load("ninja")


def test_a_broken_drop_is_explained_where_the_player_is(start, desk):
    driver = start()
    driver.drop(written(desk / "half.zip", zipped(whole_deck())[:500]))
    assert driver.says("'half.zip' is damaged")
    driver.press("escape")
    assert isinstance(driver.scene, Title)


def test_a_damaged_pack_is_mentioned_once_and_left_alone(start, desk):
    manifest = keeping.accept(read(written(desk / "in.png", picture(1))), []).folder / "pack.json"
    manifest.write_text("{")
    driver = start()
    driver.click("workshop")
    assert driver.says(str(manifest.parent.name))
    driver.click("notice:ok")
    driver.click("own")
    assert (driver.spots("notice"), manifest.read_text()) == ([], "{")


def test_a_drop_during_a_game_dresses_that_game(start, desk):
    driver = start("jobutsu", offered=["jobutsu"])
    table, before = driver.scene, driver.picture().copy()
    driver.drop(written(desk / "a.zip", zipped(whole_deck())))
    driver.press("escape")
    assert driver.scene is table
    for spot in driver.spots("card:"):
        at = driver.ui.to_pixels(driver.spot(spot).box.center)
        assert driver.picture().get_at(at) != before.get_at(at)


def test_packs_are_switched_and_removed(start, desk):
    for name in "ab":
        keeping.accept(read(written(desk / name, {"in.png": picture(name)})), [])
    driver = start()
    driver.click("workshop")
    for spot, face in (("own", None), ("pack:a", picture("a"))):
        driver.click(spot)
        assert on_table("in") == face
    for answer, left in (("cancel", ["pack:a", "pack:b"]), ("confirm", ["pack:b"])):
        driver.click("remove")
        driver.click(answer)
        assert driver.spots("pack:") == left
    assert on_table("in") is None


def test_pictures_dropped_together_are_paired_by_click_and_drag(start, desk):
    driver = start()
    driver.drop(*(written(desk / f"{n}.png", picture(n)) for n in ("0", "1", "2", "3", "en")))
    assert (len(driver.spots("picture:")), driver.spots("unpair:")) == (4, ["unpair:en"])
    driver.drag("picture:2", "card:satori")
    driver.click("picture:1")
    driver.click("card:in")
    driver.click("leave_out")
    driver.click("unpair:en")
    driver.click("card:BACK")
    driver.drop(written(desk / "財欲.png", picture("late")))
    driver.press("escape", "escape")  # asks, and stays
    assert store.packs("jobutsu") == []
    driver.click("accept")
    faces = [on_table(card) for card in ("satori", "in", "zaiyoku", "en")]
    assert faces == [picture(2), picture(1), picture("late"), None]
    pack = store.active_pack("jobutsu")
    assert pack.back.read_bytes() == picture("en")
    assert [entry.name for entry in pack.manifest.spare] == ["0.png"]


def test_what_the_command_left_over_is_matched_later_by_keyboard(start, desk):
    folder = written(desk / "mine", {"a.png": picture("a"), "b.png": picture("b")})
    assert cli.main(["import-art", "jobutsu", str(folder)]) == 0
    driver = start()
    use(driver, "workshop", "pack:mine", "match")
    driver.press("]")
    use(driver, "card:kizuki")
    driver.tab_to("name")
    driver.type("私の札")
    use(driver, "accept")
    assert on_table("kizuki") == picture("b")
    assert [pack.name for pack in store.packs("jobutsu")] == ["私の札"]


def test_a_scan_from_the_file_list_is_cut_and_paired_in_order(start, desk):
    written(desk / "scan.png", scan(list(CARDS), 4))
    driver = start()
    for spot in ("workshop", "import", "file:scan.png", "cut", "rows:more"):
        driver.click(spot)
    assert driver.says("Cut 4 × 4")
    driver.tab_to("rows")
    driver.press("left")
    for spot in ("cut", "in_order", "accept"):
        driver.click(spot)
    pack = store.active_pack("jobutsu")
    for card in CARDS:
        assert read(pack.image(card)).spare[0].image() == drawing(card, (126, 176))


def test_the_cutting_frame_follows_the_mouse(start, desk):
    driver = start()
    driver.drop(written(desk / "scan.png", scan(range(4), 2)))
    driver.click("cut")
    x, y = driver.spot("handle:left").box.center
    driver.drag("handle:left", (x + 100, y))
    assert driver.spot("handle:left").box.centerx == pytest.approx(x + 100, abs=3)


def test_the_download_waits_to_be_asked_and_then_to_be_accepted(start, site):
    site.files = usual_files()
    driver = start()
    driver.click("workshop")
    driver.click("download")
    assert driver.says(site.page)
    assert site.asked == []
    driver.click("confirm")
    assert isinstance(driver.scene, Matching)
    assert len(driver.spots("unpair:")) == 12
    assert store.packs("jobutsu") == []
    driver.press("return")
    assert isinstance(driver.scene, Workshop)
    assert on_table("en") == picture("en", size=(126, 176))


def test_a_failed_download_offers_another_try_and_the_browser(start, site, browser):
    driver = start(language="ja")
    for spot in ("workshop", "download", "confirm", "again"):
        driver.click(spot)
    assert driver.says("エラー 404")
    assert (site.asked, browser) == (["rule.html"] * 2, [])
    driver.click("browser")
    assert browser == [site.page]


def test_a_download_can_be_cancelled_while_the_site_is_silent(start, site):
    reached, page = threading.Event(), usual_files()["rule.html"]

    def late(handler):
        reached.set()
        site.stall(handler)
        handler.begin(len(page))
        handler.wfile.write(page)

    site.files = usual_files() | {"rule.html": late}
    driver = start()
    driver.click("workshop")
    driver.click("download")
    driver.click("confirm", settle=False)
    assert reached.wait(20)
    driver.send(seconds=1)
    driver.click("cancel", settle=False)
    site.closing.set()
    driver.settle()
    assert isinstance(driver.scene, Workshop)
    assert site.asked == ["rule.html"]


@pytest.mark.long
def test_the_workshop_writes_the_commands_pdf_and_remembers_the_printer(
    start, desk, browser, monkeypatch
):
    monkeypatch.setattr("reportlab.rl_config.invariant", 1)  # no date in the file
    driver = start()
    driver.click("workshop")
    for spot in (
        *("tab:print", "ink_saver", "language:ja", "rules", "group:paper", "paper:letter"),
        *("group:backs", "backs:short-edge", "offset:X:more", "offset:Y:less", "pdf"),
    ):
        driver.click(spot, settle=spot == "pdf")
    assert driver.says("Preview · 11 pages")
    driver.click("open")
    assert browser == [(desk / "jobutsu-cards.pdf").as_uri()]
    words = "--ink-saver --lang ja --paper letter --backs short-edge --back-offset .25,-.25 --rules"
    cli.main(["print", "jobutsu", *words.split(), "--out", str(desk / "command.pdf")])
    assert (desk / "jobutsu-cards.pdf").read_bytes() == (desk / "command.pdf").read_bytes()
    driver.quit()

    driver = start()
    use(driver, "workshop", "tab:print", "group:backs", "calibrate")
    assert driver.says("X 0.25")
    use(driver, "pdf")
    assert pdfium.PdfDocument(desk / "calibration.pdf")[0].get_size() == pytest.approx((612, 792))


def test_a_folder_that_cannot_be_written_is_explained(start, desk):
    driver = start()
    for spot in ("workshop", "tab:print", "group:backs", "calibrate"):
        driver.click(spot, settle=False)
    desk.rmdir()
    desk.write_text("a file")
    driver.click("pdf")
    assert driver.says(Reason("workshop/workshop.failed.write"))


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("large", [False, True])
def test_every_screen_fits_and_the_keyboard_reaches_all_of_it(start, desk, language, large):
    driver = start(language=language, large_text=large)
    written(desk / "cards", {"in.png": picture(1), "scan.png": scan(range(4), 2), "a.txt": b""})
    for spot in (
        *("workshop", "download", "confirm", "close", "import", "file:cards", "folder"),
        *("skipped", "close", "cut", "cut", "frame", "apply", "accept", "remove", "cancel"),
        *("tab:print", "warnings", "close", "which", "cancel", "group:paper", "png", "cancel"),
        *("group:backs", "calibrate", "backs:short-edge", "pdf", "close"),
        *("backs:fold", "game:shinsengumi", "group:cards", "which"),
    ):
        driver.click(spot)
        assert driver.ui.cramped == []
        live = [spot for spot in driver.ui.spots if spot.takes_focus]
        assert all(STAGE.contains(spot.box) for spot in live)
        reached = set()
        for _ in live:
            driver.press("tab", settle=False)
            reached.add(driver.ui.focus)
        assert reached == {spot.id for spot in live}


def test_matching_is_undone_and_redone_with_the_whole_packs_turn(start, desk):
    driver = start()
    driver.drop(*(written(desk / f"{n}.png", picture(n)) for n in ("0", "1")))
    assert driver.spot("undo").why
    for spot in ("card:in", "leave_out", "frame", "turn:more", "turn:more", "apply"):
        driver.click(spot)
    driver.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert (len(driver.spots("picture:")), driver.spots("unpair:")) == (2, [])
    for spot in ("redo", "redo", "redo", "accept"):
        driver.click(spot)
    pack = store.active_pack("jobutsu")
    assert (read_face(pack.image("in")), pack.manifest.spare) == (drawing("0").rotate(180), [])


def test_sheets_of_one_size_are_cut_together(start, desk):
    driver = start()
    sheets = {f"{n}.png": scan(list(CARDS)[6 * n : 6 * n + 6], 3) for n in (0, 1)}
    driver.drop(written(desk / "sheets", sheets))
    for spot in ("cut", "all", "cut", "in_order"):
        driver.click(spot)
    assert len(driver.spots("unpair:")) == 12


@pytest.mark.long
def test_the_window_prints_a_replacement_card_as_the_command_does(start, desk, monkeypatch):
    monkeypatch.setattr("reportlab.rl_config.invariant", 1)  # no date in the file
    driver = start()
    society = societies.load(societies.IDS[0])
    for spot in (
        *("workshop", "game:shinsengumi", "tab:print", "society:more", "seat:more", "which"),
        *(f"card:{society.leader}", f"copies:{society.leader}:more", "done"),
        *("group:backs", "backs:fold", "group:paper", "cut_lines", "size"),
    ):
        driver.click(spot)
    driver.type("200x200")
    driver.settle()
    assert driver.says("does not fit")
    assert driver.spot("pdf").why
    driver.press("ctrl+a")
    driver.type("50x70")
    for spot in ("pdf", "close", "png", "square"):
        driver.click(spot)
    words = f"--society {society.id} --seat 2 --only {society.leader}=2 --size 50x70 --cut-lines"
    files = ["--out", str(desk / "a.pdf"), "--png", str(desk / "a"), "--square"]
    assert cli.main(["print", "shinsengumi", *words.split(), "--backs", "fold", *files]) == 0
    for end in (".pdf", f"/{society.leader}.png"):
        assert (desk / f"shinsengumi-cards{end}").read_bytes() == (desk / f"a{end}").read_bytes()


def test_a_toast_keeps_below_the_tabs(launch):
    driver = launch()
    driver.click("workshop")
    before, tabs = len(driver.ui.layers), driver.ui.to_pixels(driver.spot("tab:art").box.bottomleft)
    driver.press("m", settle=False)
    toast = driver.ui.layers[before:]
    assert toast and all(layer.box[1] > tabs[1] for layer in toast)


def test_one_window_at_a_time_changes_a_pack(start, desk):
    pack = keeping.accept(read(written(desk / "in.png", picture(1))), [])
    driver = start()
    driver.click("workshop")
    other_window = FileLock(folders.home() / "locks" / f"pack-jobutsu-{pack.id}.lock", timeout=0)
    with other_window:
        for spots in (["match"], ["remove", "confirm"]):
            for spot in spots:
                driver.click(spot)
            assert isinstance(driver.scene, Workshop)
            assert driver.says("being changed in another window")
    assert store.packs("jobutsu") == [pack]
    driver.click("match")
    with pytest.raises(Timeout):
        other_window.acquire()
    driver.press("escape")
    with other_window:
        assert isinstance(driver.scene, Workshop)
