"""With nothing kept from an earlier launch, every card shows from its first frame."""

import threading
from dataclasses import replace
from functools import cache

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from assets.art_files import ART
from assets.cards import pixels
from assets.cards.face import NO_PICTURE, Face, jobutsu_face
from assets.packs import store as packs
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.setup import host
from saves.disk import pictures
from scenes.jobutsu.faces import Faces
from scenes.shinsengumi.table.cards import small_cards
from scenes.ui.draw import card_masters, cards
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.surfaces import store
from tests.assets.packs.samples import encoded
from tests.scenes.shinsengumi import playing

MIDDLE = (0.3, 0.25, 0.7, 0.55)  # of a card: all picture, on every frame
RED = (200, 30, 30)


@pytest.fixture(autouse=True)
def nothing_kept(tmp_path, monkeypatch):
    card_masters.wait()
    monkeypatch.setattr(pixels, "folder", lambda: tmp_path / "pixels")
    store.clear()
    pygame.font.init()
    yield
    card_masters.wait()


@pytest.fixture
def drawn(monkeypatch):
    """Map each sprite that any frame shows to its card, width and light."""
    sprites, sprite = {}, cards._sprite

    def noting(ui, art, width, angle, light):
        made = sprite(ui, art, width, angle, light)
        sprites.setdefault(made, (art, width, light))
        return made

    monkeypatch.setattr(cards, "_sprite", noting)
    return sprites


def part(image, across, down, left=0, top=0):
    box = [(left, top)[n % 2] + share * (across, down)[n % 2] for n, share in enumerate(MIDDLE)]
    return image.resize((2, 2), Image.Resampling.BOX, box).convert("RGB")


def middle_of(sprite, width):
    image = Image.frombytes("RGB", sprite.size, pygame.image.tobytes(sprite, "RGB"))
    height = width * cards.TALL
    return part(image, width, height, (sprite.width - width) / 2, (sprite.height - height) / 2)


@cache
def middle_of_picture(path):
    small = next((ART / "small" / path.parent.relative_to(ART / "baked")).glob(f"{path.stem}-*"))
    with Image.open(small) as image:
        return part(image, image.width, image.width * cards.TALL)


def assert_all_show_their_pictures(drawn):
    assert drawn
    for sprite, (art, width, light) in drawn.items():
        wanted = middle_of_picture(art.picture if isinstance(art, Face) else art)
        if light == "dim":
            wanted = wanted.point(lambda level: level // 2)
        error = ImageStat.Stat(ImageChops.difference(middle_of(sprite, width), wanted)).mean
        assert max(error) < 25, (art, width)


def frame(arts, width):
    """Draw cards in one frame. Return their sprites, and whether it asked for another."""
    ui = Canvas()
    ui.resize((1920, 1080))
    ui.begin()
    for art in arts:
        cards.card(ui, art, cards.Pose(500, 500, width))
    return [layer.surface for layer in ui.layers], ui.next_frame < 1


def pixels_of(sprites):
    return [pygame.image.tobytes(sprite, "RGBA") for sprite in sprites]


def is_red(sprite, width):
    colour = ImageStat.Stat(middle_of(sprite, width)).mean
    return colour == pytest.approx(RED, abs=4)


SIZES = [
    ("ja", (960, 600)),
    ("en", (1920, 1080)),
    pytest.param("en", (1366, 768), marks=pytest.mark.long),
    pytest.param("ja", (3840, 2160), marks=pytest.mark.long),
]


@pytest.mark.parametrize(("language", "size"), SIZES)
def test_no_frame_of_the_title_gallery_or_deal_has_a_blank_card(launch, drawn, language, size):
    driver = launch(language=language, size=size, speed="normal", offered=["jobutsu"])
    for spot in ("how_to_play", "page:cards"):
        driver.click(spot)
    driver.press("escape")
    driver.click("jobutsu")
    assert len({art for art, _, _ in drawn.values()}) > 12
    assert_all_show_their_pictures(drawn)


@pytest.mark.parametrize(("language", "size"), SIZES)
def test_no_frame_of_a_table_of_six_societies_has_a_blank_card(launch, monkeypatch, language, size):
    cut_from, picture = {}, small_cards._picture

    def noting(ui, art, **options):
        made = picture(ui, art, **options)
        cut_from.update({} if options["back"] else {made.surface: art})
        return made

    monkeypatch.setattr(small_cards, "_picture", noting)
    decks = tuple(map(societies.load, societies.IDS))
    history = playing.fresh(playing.people(6), cards=host(decks), decks=decks, open_hands=True)
    playing.sit(launch, history, language=language, size=size, speed="normal")
    assert len(set(cut_from.values())) > 4
    for face, art in cut_from.items():
        image = Image.frombytes("RGB", face.size, pygame.image.tobytes(face, "RGB"))
        wanted = middle_of_picture(art.picture)
        error = ImageChops.difference(part(image, face.width, face.width * cards.TALL), wanted)
        assert max(ImageStat.Stat(error).mean) < 25, art


def test_a_later_launch_reads_what_the_first_made(launch, monkeypatch):
    monkeypatch.setattr("scenes.ui.draw.pictures._first_sizes", {})
    first = launch(size=(960, 600))
    shown = pixels_of([first.picture()])
    first.quit()
    store.clear()
    monkeypatch.delattr(Image, "open")
    monkeypatch.delattr(pygame.image, "load")
    assert pixels_of([launch(size=(960, 600)).picture()]) == shown


def test_one_frame_can_show_every_picture_that_we_have(drawn):
    paths = sorted((ART / "baked/shinsengumi/pictures").iterdir())
    frame([Face("shinsengumi", "shishi", path, "名", "志士", "") for path in paths], 100)
    assert len(drawn) == len(paths) > 60
    assert_all_show_their_pictures(drawn)


def test_a_large_card_shows_at_once_and_then_sharpens(drawn):
    face = jobutsu_face("in", "en")
    first, again = frame([face], 600)
    assert again
    card_masters.wait()
    sharp, again = frame([face], 600)
    assert not again
    assert pixels_of(first) != pixels_of(sharp)
    assert_all_show_their_pictures(drawn)


@pytest.fixture
def readings(monkeypatch):
    """List the thread of each reading of a user's picture."""
    threads, read = [], pictures.read

    def noting(*args, **options):
        threads.append(threading.current_thread())
        return read(*args, **options)

    monkeypatch.setattr(pictures, "read", noting)
    return threads


@pytest.mark.parametrize("writable", [True, False])
def test_a_photo_is_reduced_once_aside_and_the_name_shows_meanwhile(tmp_path, readings, writable):
    if not writable:
        (tmp_path / "pixels").write_text("a file in the folder's way", encoding="utf-8")
    Image.new("RGB", (4000, 3000), RED).save(photo := tmp_path / "写真.jpg")
    face = replace(jobutsu_face("in", "en"), picture=photo)
    waiting, again = frame([face], 200)
    assert again
    assert pixels_of(waiting) == pixels_of(frame([replace(face, picture=NO_PICTURE)], 200)[0])
    card_masters.wait()
    store.clear()
    for width in (100, 200, 700):
        sprites, _ = frame([face, replace(face, name="Another")], width)
        assert all(is_red(sprite, width) for sprite in sprites)
    card_masters.wait()
    assert len(readings) == 1
    assert readings[0] is not threading.main_thread()


def test_a_packs_image_shows_the_name_of_the_card_that_it_replaces(readings):
    data = encoded(Image.new("RGB", (630, 880), RED))
    entry = packs.StoredImage(f"{packs.digest(data)}.png", "因.png")
    manifest = packs.Manifest(game="jobutsu", name="赤", cards={"in": [entry]})
    packs.activate("jobutsu", packs.save(manifest, {entry.file: data}), [])
    own = jobutsu_face("in", "ja")
    image = Faces().front("in", own)
    named, _ = frame([replace(own, picture=NO_PICTURE)], 200)
    assert pixels_of(frame([image], 200)[0]) == pixels_of(named)
    card_masters.wait()
    assert is_red(frame([image], 200)[0][0], 200)
    assert threading.main_thread() not in readings


def test_a_picture_that_has_gone_leaves_the_name_and_lets_the_window_rest(tmp_path):
    face = replace(jobutsu_face("in", "en"), picture=tmp_path / "gone.png")
    frame([face], 200)
    card_masters.wait()
    sprites, again = frame([face], 200)
    assert not again
    assert pixels_of(sprites) == pixels_of(frame([replace(face, picture=NO_PICTURE)], 200)[0])
