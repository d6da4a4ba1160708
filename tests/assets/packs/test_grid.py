import pytest
from PIL import Image

from assets.packs import grid
from assets.packs.grid import Grid
from assets.packs.picture import PackError, read_picture
from tests.assets.packs.samples import drawing, rimmed, scan


def pixels(pieces):
    return [piece.image().tobytes() for piece in pieces]


@pytest.mark.parametrize(("count", "columns"), [(9, 3), (8, 3), (12, 4), (30, 6), (2, 2)])
@pytest.mark.parametrize("margin", [0, 30])
def test_the_suggested_grid_cuts_a_scan_into_its_cards(count, columns, margin):
    sheet = read_picture("scan.png", scan(range(count), columns, margin))
    suggested = grid.suggest(sheet.image())
    rows = -(-count // columns)
    assert (suggested.rows, suggested.columns) == (rows, columns)
    pieces = grid.cut(sheet, suggested)
    assert pixels(pieces) == [drawing(n, (126, 176)).tobytes() for n in range(count)]


def test_gaps_are_left_out_and_cards_can_be_turned():
    sheet = read_picture("scan.png", scan(range(4), 2, margin=0, gap=21))
    pieces = grid.cut(sheet, Grid(2, 2, gap=1 / 6, turns=1))
    turned = [drawing(n, (126, 176)).rotate(-90, expand=True) for n in range(4)]
    assert pixels(pieces) == [image.tobytes() for image in turned]


def test_an_edge_stops_at_the_image_and_short_of_its_opposite():
    assert Grid(1, 1).with_edge(0, -3).with_edge(3, 7).frame == (0, 0, 1, 1)
    assert Grid(1, 1).with_edge(0, 2).with_edge(3, -1).frame == (0.95, 0, 1, 0.05)


def test_cutting_only_the_margin_is_refused():
    with pytest.raises(PackError):
        grid.cut(read_picture("scan.png", scan([1], 1)), Grid(1, 1, (0, 0, 0.1, 1)))


@pytest.mark.parametrize(
    ("count", "columns", "margin", "gap", "sideways"),
    [
        (70, 10, 0, 0, False),  # a virtual tabletop's sheet
        (9, 3, 30, 12, False),
        (4, 3, 40, 0, False),
        (4, 2, 40, 0, False),  # half of each card has a card's shape too
        (16, 4, 0, 0, False),
        (21, 10, 20, 0, False),
        (8, 2, 50, 0, True),
        (8, 2, 50, 10, True),
    ],
)
def test_the_right_grid_is_found_on_sheets_of_real_shapes(count, columns, margin, gap, sideways):
    card = rimmed().rotate(90 * sideways, expand=True)
    across, down, rows = card.width + gap, card.height + gap, -(-count // columns)
    size = (columns * across - gap + 2 * margin, rows * down - gap + 2 * margin)
    sheet = Image.new("RGB", size, "white")
    for place in range(count):
        sheet.paste(card, (margin + place % columns * across, margin + place // columns * down))
    suggested = grid.suggest(sheet)
    assert (suggested.rows, suggested.columns) == (rows, columns)
    assert suggested.pieces(sheet) == [rimmed()] * count


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (300, 400)])
def test_a_blank_or_tiny_picture_still_gets_a_grid(size):
    assert grid.suggest(Image.new("RGB", size, "white")).frame == (0, 0, 1, 1)
