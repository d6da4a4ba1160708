"""The lines of the set-up screen that concern the whole table: its decks, length and extras."""

from functools import partial
from pathlib import Path
from typing import get_args

from pygame import FRect

from assets.wording.deck_names import title_of
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import party
from game.shinsengumi.rules.length import Length
from saves.card_sets.set_file import called
from saves.shinsengumi.company import Company, Mode
from scenes.shinsengumi.set_up.plan import Plan
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, cut_left, cut_right, row
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button, choice, toggle

LINES = 4


def draw_options(ui: Canvas, plan: Plan, lines: list[FRect], make_cards: Action) -> None:
    mode, cards, length, extras = lines
    _draw_mode(ui, plan.company, _headed(ui, mode, Reason("shinsengumi/set_up.mode")))
    _draw_cards(ui, plan, _headed(ui, cards, Reason("shinsengumi/set_up.cards")), make_cards)
    _draw_length(ui, plan, _headed(ui, length, Reason("shinsengumi/set_up.length")))
    _draw_extras(ui, plan.company, _headed(ui, extras, Reason("shinsengumi/set_up.extras")))


def _headed(ui: Canvas, line: FRect, heading: Reason) -> FRect:
    text(ui, heading, cut_left(line, 270, 14), 29, palette.PALE_GOLD, "black", "left")
    return line


def _draw_mode(ui: Canvas, company: Company, line: FRect) -> None:
    modes = [(one, Reason(f"shinsengumi/set_up.modes.{one}")) for one in get_args(Mode)]
    choice(ui, "mode", line, modes, company.mode, partial(setattr, company, "mode"))


def _draw_cards(ui: Canvas, plan: Plan, line: FRect, make_cards: Action) -> None:
    make, tip = Reason("shinsengumi/set_up.make"), Reason("shinsengumi/set_up.make_tip")
    button(ui, "make_cards", cut_right(line, 220, 8), make, make_cards, size=25, tip=tip)
    words = Reason("shinsengumi/set_up.each_seat")
    if plan.company.mode == "classic":
        load, tip = Reason("shinsengumi/set_up.load"), Reason("shinsengumi/set_up.load_tip")
        browse = partial(plan.sets.browse, plan.share)
        button(ui, "load", cut_right(line, 250, 8), load, browse, size=25, tip=tip)
        name: Wordable = Reason("shinsengumi/set_up.built_in")
        if plan.shared:
            button(ui, "built_in", cut_right(line, 250, 8), name, partial(plan.share, ""), size=25)
        if deck := plan.deck(plan.shared):
            name = title_of(deck, called(Path(plan.shared)))
        words = Reason("shinsengumi/set_up.set", name=name, n=plan.decks()[0].size)
    if plan.sets.loading:
        words = Reason("shinsengumi/set_up.loading")
    text(ui, words, line, BODY, align="left")


def _draw_length(ui: Canvas, plan: Plan, line: FRect) -> None:
    company = plan.company
    lengths = [
        (one, Reason(f"shinsengumi/set_up.lengths.{one}", n=plan.goal(one)))
        for one in get_args(Length)
    ]
    choice(ui, "length", line, lengths, company.length, partial(setattr, company, "length"))


def _draw_extras(ui: Canvas, company: Company, line: FRect) -> None:
    party_tip = Reason("shinsengumi/set_up.party_tip", n=party.BONUS, most=party.MOST_ACTS)
    extras = [
        (
            "open_hands",
            Reason("shinsengumi/set_up.open_hands"),
            Reason("shinsengumi/set_up.open_hands_tip"),
        ),
        ("party", Reason("shinsengumi/set_up.party"), party_tip),
        ("match", Reason("shinsengumi/set_up.match"), Reason("shinsengumi/set_up.match_tip")),
        (
            "handicap",
            Reason("shinsengumi/set_up.handicap"),
            Reason("shinsengumi/set_up.handicap_tip"),
        ),
    ]
    shown = extras if company.match else extras[:-1]
    for cell, (name, words, tip) in zip(row(line, len(extras), 8), shown, strict=False):
        switch = partial(setattr, company, name)
        toggle(ui, name, cell, words, getattr(company, name), switch, tip=tip)
