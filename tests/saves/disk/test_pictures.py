import io
import struct
import zlib

import pytest
from PIL import Image, ImageCms
from reportlab.pdfgen.canvas import Canvas

from assets.cards import composer
from assets.cards.face import Face
from saves.disk import pictures
from tests.assets.packs.samples import encoded, picture, written


def claiming(width, height):
    data = bytearray(picture(0))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def pdf(pages, size=(178.6, 249.4), **options):
    data = io.BytesIO()
    canvas = Canvas(data, size, **options)
    for page in range(pages):
        canvas.setFillColorRGB(page % 2, 0, 1)
        canvas.rect(0, 0, *size, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def red_for_green():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")


def fault(work):
    with pytest.raises(pictures.PictureError) as caught:
        work()
    return caught.value.reason.key.removeprefix("workshop/picture.")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF", "AVIF"])
def test_a_colour_profile_is_applied(kind):
    data = encoded(Image.new("RGB", (16, 16), (160, 40, 90)), kind, icc_profile=red_for_green())
    assert pictures.read(data).getpixel((8, 8)) == pytest.approx((40, 160, 90), abs=5)


def test_a_profile_keeps_transparency_and_a_damaged_one_is_ignored():
    image = Image.new("RGBA", (4, 4), (160, 40, 90, 128))
    shown = pictures.read(encoded(image, icc_profile=red_for_green()))
    assert shown.getpixel((1, 1)) == pytest.approx((40, 160, 90, 128), abs=5)
    assert pictures.read(encoded(image, icc_profile=b"junk")).getpixel((1, 1)) == (160, 40, 90, 128)


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bit_grey_is_composed_as_its_eight_bit_twin(tmp_path, kind):
    def card(name, image):
        path = written(tmp_path / name, encoded(image, kind))
        return composer.compose(Face("shinsengumi", "shishi", path, "a", "b", "c"), 100).tobytes()

    assert card("16", Image.new("I;16", (9, 9), 90 * 257)) == card("8", Image.new("L", (9, 9), 90))


def test_a_transparent_level_of_sixteen_bits_shows_the_paper():
    image = Image.new("I;16", (2, 1), 9000)
    image.putpixel((0, 0), 1000)
    flat = pictures.on_paper(pictures.read(encoded(image, transparency=1000)))
    assert [flat.getpixel((x, 0)) for x in (0, 1)] == [(255, 255, 255), (35, 35, 35)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_photograph_is_upright_and_reduced_to_fit(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    image = Image.new("RGB", (400, 200))
    image.paste("white", (0, 0, 200, 200))
    shown = pictures.read(encoded(image, kind, exif=exif), within=(50, 200))
    assert shown.size == (50, 100)
    assert shown.getpixel((25, 10))[0] > 240 > 15 > shown.getpixel((25, 90))[0]


def test_each_page_of_a_pdf_or_tiff_can_be_read():
    assert pictures.page_sizes(pdf(2), "a") == [(757, 1056)] * 2
    assert pictures.read(pdf(2), page=1).getpixel((9, 9)) == (255, 0, 255)
    second = Image.new("RGB", (5, 6), "red")
    tiff = encoded(Image.new("L", (3, 4)), "TIFF", save_all=True, append_images=[second])
    assert pictures.page_sizes(tiff, "a") == [(3, 4), (5, 6)]
    assert pictures.read(tiff, page=1).getpixel((0, 0)) == (255, 0, 0)


def test_a_poster_of_a_pdf_is_drawn_coarsely():
    ((across, down),) = pictures.page_sizes(pdf(1, (14_000, 14_000)), "a")
    assert across * down == pytest.approx(20e6, rel=0.01)


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: claiming(1, 50_000_000), "too_long"),
        (lambda: claiming(9000, 9000), "too_large"),
        (lambda: claiming(29_000, 29_000), "too_large"),
        (lambda: pdf(301), "too_many_pages"),
        (lambda: pdf(1, encrypt="secret"), "password"),
        (lambda: pdf(1)[:200], "unreadable"),
        (lambda: b"", "unreadable"),
    ],
)
def test_limits_are_checked_before_decoding(make, key):
    assert fault(lambda: pictures.page_sizes(make(), "a")) == key
    assert fault(lambda: pictures.read(make())) == key
