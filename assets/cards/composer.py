"""The one card composer, for the screen and the printer: picture, frame, slip, then text."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from PIL import Image, ImageDraw, ImageOps

from assets.art_files import ART, CARD_UNITS, FontName, baked, card_height, layout
from assets.cards.face import NO_PICTURE, Face
from assets.cards.small_copies import CARD_WIDTH, quickest
from assets.lettering.fitting import Fitted, fit, letter
from assets.lettering.glyphs import displayable
from assets.lettering.linebreak import is_japanese

PAPER = "#f3e8cf"

Spec = dict[str, Any]


def compose(
    face: Face, width: int, *, brief: bool = False, picture: Image.Image | None = None
) -> Image.Image:
    """Return the card as RGBA. A `brief` card gives its rules' room to a larger name.

    `picture` is the face's picture, if the caller has read it already.
    """
    frame = layout()[face.game][face.kind]
    drawn = max(width, CARD_WIDTH)  # a smaller card is reduced afterwards, for smooth lettering
    scale = drawn / CARD_UNITS[0]
    card = Image.new("RGBA", (drawn, card_height(drawn)))
    picture = in_window(face, picture or _picture(face.picture, drawn))
    _paste_picture(card, picture, frame["picture"], scale)
    card.alpha_composite(_resized(ART / frame["frame"], card.size))
    if brief and "hairline" in frame:
        _cover_hairline(card, frame["hairline"], scale)
    card.alpha_composite(_slip(face.game, face.kind, face.slip or frame["slip"]["text"], scale))
    for spec, font, fitted in _texts(face, brief):
        x, y, across, down = (length * scale for length in spec["box"])
        centre = (x + across / 2, y + down / 2)
        size, thicken = fitted.size * scale, spec.get("thicken", 0)
        letter(card, centre, fitted.lines, font, size, spec["colour"], thicken=thicken)
    if face.raised:
        _draw_arrow(card, scale, up=face.raised > 0, brief=brief)
    return card.resize((width, card_height(width)), Image.Resampling.HAMMING)


def back(game: str, width: int) -> Image.Image:
    return _resized(baked(f"{game}/back"), (width, card_height(width))).copy()


def release() -> None:
    """Let go of the frames and slips until there is more composing to do."""
    _read_resized.cache_clear()
    _slip.cache_clear()


def misfit(face: Face, text: str) -> Literal["cut", "small"] | None:
    """Tell what becomes of the face's name or rules, if the text is too long for its place."""
    whole = "".join(displayable(text).split())
    for _, _, fitted in _texts(face, brief=False):
        if "".join("".join(fitted.lines).split()) == whole:
            return "small" if fitted.overflows else None
    return "cut" if whole else None


def _texts(face: Face, brief: bool) -> Iterator[tuple[Spec, FontName, Fitted]]:
    frame = layout()[face.game][face.kind]
    number = "" if face.number is None else str(face.number)
    parts = [(frame.get("cost") or frame.get("points"), number)]
    if brief:
        parts.append((frame["name"] | layout()["brief"][face.game], face.name))
    else:
        parts += [(frame["name"], face.name), (frame.get("kind"), face.label)]
        parts += _panel(frame["rules"], face)
    for spec, raw in parts:
        if spec and (text := displayable(raw)):
            font = spec.get("font_ja", spec["font"]) if is_japanese(text) else spec["font"]
            sizes = (spec["size"], spec["min_size"])
            yield spec, font, fit(text, font, spec["box"][2:], sizes, lines=spec.get("lines", 1))


def _panel(spec: Spec, face: Face) -> list[tuple[Spec | None, str]]:
    """Return the rules, and under them the flavour if both then fit whole and legibly."""
    if not face.flavour:
        return [(spec, face.rules)]
    x, y, across, down = spec["box"]
    style, flavour = layout()["flavour"], displayable(face.flavour)
    sizes = (spec["size"], spec["min_size"])
    rules = fit(displayable(face.rules), spec["font"], (across, down), sizes, lines=spec["lines"])
    used = len(rules.lines) * rules.size * 1.2 if face.rules else 0
    if len(rules.lines) >= spec["lines"] or (left := down - used) < style["min_size"] * 1.2:
        return [(spec, face.rules)]
    sizes = (style["size"], style["min_size"])
    fitted = fit(flavour, style["font"], (across, left), sizes, lines=style["lines"])
    if fitted.overflows:
        return [(spec, face.rules)]
    needs = len(fitted.lines) * fitted.size * 1.2
    split = used + (left - needs) / 2 if face.rules else 0
    above = spec | {"box": (x, y, across, split + 1), "size": rules.size}
    return [(above, face.rules), (style | {"box": (x, y + split, across, down - split)}, flavour)]


def _picture(path: Path, width: int) -> Image.Image:
    if path == NO_PICTURE:
        return Image.new("RGB", (width, width), PAPER)
    if not path.is_relative_to(ART):
        from saves.disk import pictures

        return pictures.on_paper(pictures.read(path), PAPER)
    with Image.open(quickest(path, width)) as image:
        return image.convert("RGB")


def _resized(path: Path, size: tuple[int, int]) -> Image.Image:
    return _read_resized(path, size, path.stat().st_mtime_ns)


@lru_cache(maxsize=6)  # a game's frames and its back
def _read_resized(path: Path, size: tuple[int, int], _changed: int) -> Image.Image:
    with Image.open(quickest(path, size[0])) as image:
        return image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)


def in_window(face: Face, picture: Image.Image) -> Image.Image:
    """Return the part of a picture that a face's `crop` chooses, on paper if need be."""
    zoom, x, y = (share / 100 for share in face.crop)
    across, down = layout()[face.game][face.kind]["picture"]["box"][2:]
    if zoom < 1:  # the paper around a large photo would take much memory
        picture = ImageOps.contain(picture, (side := min(max(picture.size), 3 * across), side))
    unit = min(picture.width / across, picture.height / down) / zoom
    width, height = max(1, round(across * unit)), max(1, round(down * unit))
    left, top = round((picture.width - width) * x), round((picture.height - height) * y)
    if zoom >= 1:
        return picture.crop((left, top, left + width, top + height))
    window = Image.new("RGB", (width, height), PAPER)
    window.paste(picture, (-left, -top))
    return window


def _paste_picture(card: Image.Image, picture: Image.Image, spec: Spec, scale: float) -> None:
    size = (round(spec["box"][2] * scale), round(spec["box"][3] * scale))
    if picture.size != size:
        picture = ImageOps.fit(picture, size, Image.Resampling.LANCZOS)
    x, y, across, down = (round(length * scale) for length in spec["clip"])
    card.paste(picture.crop((x, y, x + across, y + down)), (x, y))


def _draw_arrow(card: Image.Image, scale: float, *, up: bool, brief: bool) -> None:
    spec = layout()["arrow"]
    x, y, across, down = (length * scale for length in spec["brief" if brief else "box"])
    tip, base = (y, y + down) if up else (y + down, y)
    corners = [(x + across / 2, tip), (x + across, base), (x, base)]
    line = max(1, round(spec["line"] * scale))
    ImageDraw.Draw(card).polygon(corners, spec["up" if up else "down"], spec["outline"], line)


def _cover_hairline(card: Image.Image, box: list[int], scale: float) -> None:
    """The line under the name would strike through a larger one: lay the paper below over it."""
    x, y, across, down = (round(length * scale) for length in box)
    card.paste(card.crop((x, y + down, x + across, y + 2 * down)), (x, y))


@lru_cache(maxsize=6)
def _slip(game: str, kind: str, text: str, scale: float) -> Image.Image:
    """Return the card's top left corner, clear but for the slip."""
    spec, colours = layout()["slip"], layout()[game][kind]["slip"]
    size = spec["sizes"][len(text) - 1] * scale
    x, y = (length * scale for length in spec["origin"])
    width = spec["width"] * scale
    height = len(text) * spec["step"] * size + 2 * spec["padding"] * scale

    shadow = Image.new("RGBA", (round(width), round(height)), spec["shadow"]["colour"])
    dx, dy = (length * scale for length in spec["shadow"]["offset"])
    corner = Image.new("RGBA", (round(x + dx) + shadow.width, round(y + dy) + shadow.height))
    corner.paste(shadow, (round(x + dx), round(y + dy)))

    def outline(inset: float, fill: str | None, colour: str, line: float) -> None:
        box = (x + inset, y + inset, x + width - inset, y + height - inset)
        ImageDraw.Draw(corner).rectangle(box, fill, colour, max(1, round(line * scale)))

    outline(0, colours["fill"], spec["outline"]["colour"], spec["outline"]["width"])
    inner = spec["inner_line"]
    outline(inner["inset"] * scale, None, colours["line"], inner["width"])
    centre = (x + width / 2, y + height / 2)
    letter(
        corner,
        centre,
        list(text),
        spec["font"],
        size,
        colours["colour"],
        leading=spec["step"],
        thicken=spec["thicken"],
    )
    return corner
