import shutil
import ssl
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.packs import store
from assets.packs.author import fetch
from assets.packs.author.download import download
from assets.packs.author.rule_page import read_page
from assets.packs.sources import unwatched
from assets.wording.words import word
from game.jobutsu.cards import CARDS, DECK
from game.reason import LANGUAGES, FudayaError
from tests.assets.packs.author.mock_site import (
    LINK,
    heading,
    images,
    plain_body,
    serving,
    usual_files,
)
from tests.assets.packs.samples import picture, whole_deck, zipped

FROM_ARCHIVE = {card: [picture(card, size=(126, 176))] for card in CARDS}
FROM_PAGE = {card: [picture(card)] for card in CARDS}
FULL_WIDTH = str.maketrans("0123456789()-", "０１２３４５６７８９（）－")


@pytest.fixture
def site(monkeypatch):
    with serving(monkeypatch) as site:
        yield site


def fetched():
    made = download("author", unwatched)
    return {card: [found.data for found in pictures] for card, pictures in made.paired.items()}


def failure():
    with pytest.raises(FudayaError) as caught:
        download("author", unwatched)
    assert all(word(caught.value.reason, language) for language in LANGUAGES)
    return caught.value.reason.key.removeprefix("workshop/packs.download.")


def table(order=(heading, images)):
    cards = list(CARDS.values())
    rows = [cards[start : start + 3] for start in range(0, 12, 3)]
    cells = [[show(card) for card in row] for row in rows for show in order]
    return "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in cells) + "</table>"


def one_image(card):
    return images(card)[: len(images(card)) // card.copies]


def listed(*parts):
    return "".join(part(card) for card in CARDS.values() for part in parts)


SHAPES = {
    "one picture each": listed(heading, one_image),
    "a card named again at the foot": plain_body() + heading(CARDS["in"]),
    "spacers that are missing": listed(heading, lambda _: "<img src=gone.gif>", images),
    "headings": plain_body(),
    "table": table(),
    "no headings": "カード一覧" + "".join(map(images, CARDS.values())),
    "old markup": "".join(
        f"<IMG SRC=dot.gif><B>{heading(card).translate(FULL_WIDTH).replace('（', '</B>（')}<BR>\r\n"
        + images(card).replace("img src", "IMG BORDER=0 SRC").replace('"', "")
        for card in CARDS.values()
    )
    + "<IMG SRC=banner.gif>",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_page_identifies_the_archives_files(site, shape):
    site.files = usual_files(SHAPES[shape])
    site.files |= {"dot.gif": picture(0, "GIF", (8, 8)), "banner.gif": picture(0, "GIF", (200, 40))}
    assert fetched() == FROM_ARCHIVE
    assert len(site.asked) == len(set(site.asked))
    assert store.packs("jobutsu") == []


DOUBTFUL = {
    "pictures first": listed(images, heading),
    "one picture first": listed(one_image, heading),
    "one first, and another at the foot": listed(one_image, heading) + '<img src="more.png">',
    "a table with its pictures on top": table((images, heading)),
}


@pytest.mark.parametrize("archive", [True, False])
@pytest.mark.parametrize("shape", DOUBTFUL)
def test_a_layout_in_doubt_pairs_nothing_and_keeps_every_picture(site, shape, archive):
    site.files = usual_files(DOUBTFUL[shape], LINK if archive else "")
    site.files["more.png"] = picture("more")
    made = download("author", unwatched)
    assert made.paired == {}
    wanted = {data for (data,) in (FROM_ARCHIVE if archive else FROM_PAGE).values()}
    assert wanted <= {spare.data for spare in made.spare}
    assert "workshop/packs.download.layout" in [reason.key for reason in made.skipped]


@pytest.mark.parametrize(
    ("encoding", "says"),
    [(one, "utf-8") for one in ("cp932", "euc_jp", "utf-16")]
    + [(one, "") for one in ("cp932", "euc_jp", "iso2022_jp")],
)
def test_the_encoding_is_found_where_the_page_names_none_that_fits(site, encoding, says):
    site.files = usual_files(link=f'<meta charset="{says}">' + LINK, encoding=encoding)
    assert fetched() == FROM_ARCHIVE


@pytest.mark.parametrize("in_header", [False, True])
@pytest.mark.parametrize("label", ["EUC-JP", "Shift_JIS", "ISO-2022-JP"])
def test_a_declared_encoding_holds_even_against_a_stray_byte(site, label, in_header):
    kind = f"text/html; charset={label}"
    meta = "" if in_header else f'<META HTTP-EQUIV="Content-Type" CONTENT="{kind}">'
    site.files = usual_files(link=meta + LINK, encoding=label)
    page = site.files["rule.html"] + b"\x81 "

    def answer(handler):
        handler.begin(len(page), **{"Content-Type": kind if in_header else "text/html"})
        handler.wfile.write(page)

    site.files["rule.html"] = answer
    assert fetched() == FROM_ARCHIVE


def test_a_japanese_link_on_an_old_server(site):
    site.files = usual_files(link=LINK.replace("all", "成仏"), encoding="cp932")
    site.files["成仏.zip"], site.name_encoding = site.files.pop("all.zip"), "cp932"
    assert fetched() == FROM_ARCHIVE


def test_copies_may_differ(site):
    tags = iter(f'<img src="{n}.png">' for n in range(30))
    body = "".join(
        heading(c) + "".join(next(tags) for _ in range(c.copies)) for c in CARDS.values()
    )
    site.files = usual_files(body) | {f"{n}.png": picture(n) for n in range(30)}
    site.files["all.zip"] = zipped({f"c{n}.png": picture(n) for n in range(30)})
    assert fetched() == {c: [picture(n) for n in range(30) if DECK[n] == c] for c in CARDS}


def test_looks_outrank_an_archive_that_is_numbered_differently(site):
    files = {f"{11 - n}.png": FROM_ARCHIVE[card][0] for n, card in enumerate(CARDS)}
    site.files = usual_files() | {"all.zip": zipped(files)}
    assert fetched() == FROM_ARCHIVE


def test_a_well_named_archive_needs_no_pictures_on_the_page(site):
    site.files = {"rule.html": LINK.encode(), "all.zip": zipped(whole_deck(), "cp932")}
    assert fetched() == FROM_PAGE


@pytest.mark.parametrize("archive", [None, b"PK\3\4 half", zipped({"sheet.png": picture("all")})])
def test_without_a_useful_archive_the_pages_pictures_serve(site, archive):
    site.files = usual_files() | {"all.zip": archive}
    assert fetched() == FROM_PAGE


def test_a_missing_picture_leaves_its_card_out_and_its_file_to_the_player(site):
    site.files = usual_files() | {"img/3.png": None}
    made = download("author", unwatched)
    assert set(CARDS) - set(made.paired) == {"in"}
    assert FROM_ARCHIVE["in"][0] in [spare.data for spare in made.spare]
    assert word(made.skipped[0], "en").endswith("Fudaya's art: Cause")


def test_nothing_is_paired_by_likeness_from_part_of_the_cards(site):
    """The archive's Cause is nearer to Merit 1 than to any other card that was fetched."""
    archive = {"a.png": picture("toku1", size=(126, 176)), "b.png": picture("toku1", "JPEG")}
    site.files = usual_files() | {"img/3.png": None, "all.zip": zipped(archive)}
    assert fetched() == {card: faces for card, faces in FROM_PAGE.items() if card != "in"}


@pytest.mark.parametrize("mishap", [lambda h: h.send_error(503), lambda h: h.connection.close()])
@pytest.mark.parametrize("name", ["rule.html", "all.zip", "img/1.png"])
def test_a_passing_failure_is_tried_again(site, mishap, name):
    def once(handler):
        site.files[name] = usual_files()[name]
        mishap(handler)

    site.files = usual_files() | {name: once}
    assert fetched() == FROM_ARCHIVE


def test_marked_pictures_are_the_cards_and_are_asked_for_from_the_page(site):
    def guarded(handler):
        data = picture("toku1") if handler.headers["Referer"] == site.page else b""
        handler.begin(len(data))
        handler.wfile.write(data)

    marked = plain_body().replace("<img ", '<img alt="カードの絵" ')
    body = marked.replace("</h3>", '</h3><img src="banner.png">')
    site.files = usual_files(body, link="") | {"banner.png": picture(0), "img/0.png": guarded}
    assert fetched() == FROM_PAGE


def test_links_and_redirects_to_another_host_are_not_followed(site):
    other = f"http://localhost:{site.server_port}/job/other.zip"  # this server by another name
    for link in (LINK, LINK.replace("all.zip", other)):
        site.files = usual_files(link=link) | {"all.zip": lambda h: h.begin(0, 302, Location=other)}
        assert fetched() == FROM_PAGE
    assert "other.zip" not in site.asked


def test_a_link_to_a_local_file_is_not_followed(site, tmp_path):
    site.files = usual_files(link=LINK.replace("all.zip", (tmp_path / "all.zip").as_uri()))
    (tmp_path / "all.zip").write_bytes(site.files["all.zip"])
    assert fetched() == FROM_PAGE


def test_each_failure_is_named(site, monkeypatch):
    assert failure() == "status"
    site.files = {"rule.html": b"<p>This site has closed."}
    assert failure() == "nothing"
    site.files = {"rule.html": lambda handler: handler.begin(5000)}
    assert failure() == "cut_off"
    monkeypatch.setattr(fetch, "LIMIT", 1000)
    site.files = {"rule.html": bytes(1001)}
    assert failure() == "common/files.too_big"
    site.files = {"rule.html": lambda handler: None}
    assert failure() == "cut_off"
    monkeypatch.setattr(fetch, "SILENCE", 0.05)
    site.files = {"rule.html": site.stall}
    assert failure() == "slow"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_an_untrusted_certificate_is_named(site, tmp_path, monkeypatch):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=mock"
    files = ["-keyout", key := tmp_path / "key", "-out", certificate := tmp_path / "certificate"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    site.finish_request = lambda client, _: context.wrap_socket(client, server_side=True)
    monkeypatch.setenv("FUDAYA_AUTHOR_PAGE", site.page.replace("http", "https"))
    assert failure() == "certificate"


def test_a_site_that_is_down_is_not_blamed_on_the_players_connection(site):
    site.shutdown()
    site.server_close()
    assert failure() == "refused"


def test_a_trickle_ends_at_the_overall_time_out(site, monkeypatch):
    def trickle(handler):
        handler.begin(10**6)
        while not site.closing.wait(0.005):
            handler.wfile.write(b" ")

    monkeypatch.setattr(fetch, "PATIENCE", 0.1)
    site.files = {"rule.html": trickle}
    assert failure() == "slow"


def test_progress_rises_to_its_end(site):
    site.files, shares = usual_files(), []
    download("author", lambda done, total: shares.append(done / total))
    assert shares == sorted(shares)
    assert shares[-1] == 1


SCRAPS = [
    "<a href=",
    "<img src=",
    "<base href=",
    '"',
    ">",
    "</a>",
    "<![",
    "<!--",
    "//[",
    "&#",
    "x.zip",
]


@pytest.mark.long
@given(st.lists(st.sampled_from([*SCRAPS, "因(2枚)", "(9枚)", LINK]) | st.text(max_size=3)))
def test_any_markup_names_only_real_cards(scraps):
    page = read_page("http://127.0.0.1/", "".join(scraps).encode())
    assert {card for cards, _ in page.sections for card in cards} <= set(CARDS)
