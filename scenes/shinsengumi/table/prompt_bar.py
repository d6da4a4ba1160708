"""The near edge of the table: a hand, what is being asked, and the choices."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.shinsengumi_log import log_line
from assets.words import Wordable
from game.shinsengumi.state import Place
from scenes.shinsengumi.faces import mark_secret
from scenes.shinsengumi.table import choice_buttons, layout
from scenes.shinsengumi.table.choices import prompt
from scenes.shinsengumi.table.decision import Decision
from scenes.shinsengumi.table.draw_context import Picture
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.cards import Light, fan
from scenes.ui.panels import LOOKS, Style, panel, pill
from scenes.ui.shapes import bar
from scenes.ui.spot import Action, Spot
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import button, label

HAND = FRect(36, 856, 560, layout.HAND_CARD * 1.4)
PROMPT = FRect(620, 902, 440, 166)
RAIL = FRect(1076, 892, 828, 178)


def draw_hand(picture: Picture, seat: int) -> None:
    ui, decision = picture.ui, picture.decision
    decision = decision if decision and decision.question.seat == seat else None
    away = {piece.id for piece in picture.held_up}
    hand = [
        held
        for held in picture.view.hand(seat)
        if held.id not in away and not (decision and held == decision.card)
    ]
    poses = fan(len(hand), HAND, layout.HAND_CARD, tilt=2)
    step = min(layout.HAND_CARD, poses[1].x - poses[0].x) if len(hand) > 1 else layout.HAND_CARD
    for held, pose in zip(hand, poses, strict=True):
        offered = decision and decision.offers(held)
        # Only a card that answers the question in hand is lit; an action may be any of them.
        wanted = offered and decision and (decision.verb or decision.question.kind != "action")
        light: Light = "lit" if wanted else "plain"
        action: Action | None = partial(decision.take, held) if decision and offered else None
        if decision and not action and not held.card:
            action = decision.peek
        now = picture.lay(held, pose, light, action, home=Place("hand", seat))
        if not held.card and now.width > 100:
            mark_secret(ui, now, held.kind, now.width if held is hand[-1] else step)
    tag = FRect(HAND.left, HAND.top - 44, 290, 40)
    pill(ui, tag)
    picture.crest(seat, (tag.left + 18, tag.centery), 44)
    words = FRect(tag.left + 48, tag.top, tag.width - 64, tag.height)
    key = "hand.of" if picture.view.hand(seat) else "hand.empty"
    text(ui, says(key, name=picture.names[seat]), words, 22, align="left")


def draw_question(
    picture: Picture, decision: Decision, choices: Sequence[choice_buttons.Choice]
) -> None:
    ui, view = picture.ui, picture.view
    seats = picture.deciders
    _draw_prompt(picture, seats, prompt(decision, picture.names), "washi")
    choice_buttons.hang(ui, RAIL, choices)
    if view.seat is None and any(view.societies[seat].secrets for seat in seats):
        box = FRect(HAND.right - 262, HAND.top - 48, 262, 48)
        button(
            ui, "secrets", box, says("hand.secrets"), decision.peek, "indigo", size=23, keys=("s",)
        )


def draw_waiting(picture: Picture, *, hurries: bool) -> None:
    ui, view = picture.ui, picture.view
    if picture.beat.event and (line := log_line(picture.beat.event, picture.names)):
        _draw_prompt(picture, (line.seat,), line.words, "lacquer")
    elif view.question:
        _draw_prompt(picture, (view.question.seat,), says("ask.thinking"), "lacquer")
    if hurries:
        # The keyboard's focus waits here, and so moves to the plain answer when a question comes.
        ui.add(Spot("skip", PROMPT, default=True, focusable=True))
        label(ui, (RAIL.centerx, RAIL.bottom - 30), says("skip"), size=21, style="dull")


def _draw_prompt(picture: Picture, seats: Sequence[int], words: Wordable, style: Style) -> None:
    ui, ink = picture.ui, LOOKS[style].ink
    panel(ui, PROMPT, style)
    for place, seat in enumerate(seats):
        picture.crest(seat, (PROMPT.left + 42 + 30 * place, PROMPT.top + 32), 40)
    left = PROMPT.left + 42 + 30 * len(seats)
    name = picture.names[seats[0]] if len(seats) == 1 else says("role.coalition")
    text(
        ui,
        name,
        FRect(left, PROMPT.top + 12, PROMPT.right - left - 22, 40),
        28,
        ink,
        "black",
        "left",
    )
    body = FRect(PROMPT.left + 22, PROMPT.top + 59, PROMPT.width - 44, PROMPT.height - 69)
    bar(ui, FRect(body.left, body.top - 4, body.width, 1.5), palette.OCHRE)
    paragraph(ui, words, body, 23, ink, middle=True)
