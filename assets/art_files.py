"""Where the bundled art lives, and the measurements in `art/layout.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

ART = Path(__file__).with_name("art")
FontName = Literal["brush", "bold", "black", "sans"]
CARD_UNITS = (630, 880)


@cache
def layout() -> dict[str, Any]:
    return tomllib.loads((ART / "layout.toml").read_text(encoding="utf-8"))


def font_path(name: FontName) -> Path:
    return ART / str(layout()["fonts"][name])


def baked(name: str) -> Path:
    """Return a baked picture, such as `props/ferry` or `jobutsu/back`."""
    return ART / "baked" / f"{name}.webp"


def card_height(width: int) -> int:
    return round(width * CARD_UNITS[1] / CARD_UNITS[0])
