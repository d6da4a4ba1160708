"""The card that everyone is being shown, and the cards on their way out of sight."""

from game.shinsengumi.cards.model import Card
from scenes.shinsengumi.table.cards import small_cards
from scenes.shinsengumi.table.cards.close_up import draw_rules
from scenes.shinsengumi.table.cards.small_cards import Look
from scenes.shinsengumi.table.cards.sprites import zoomed
from scenes.shinsengumi.table.draw_context import TUCKED, DrawContext
from scenes.shinsengumi.table.layout import SHOWCASE, SPOTLIGHT
from scenes.ui.draw.cards import card, card_in_flight
from scenes.ui.draw.layout import cut_left, inset
from scenes.ui.draw.panels import panel
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.steady import repeat

_IN_FLIGHT = (110, 150)


def draw_showcase(ctx: DrawContext) -> None:
    """Show the card that was drawn, is taking effect or is about to be played, with its rules."""
    ui, decision, question = ctx.ui, ctx.decision, ctx.view.question
    chosen = decision.card.card if decision and decision.card else None
    if asking := chosen or (question and question.source and question.source.card):
        _draw_plaque(ui, asking)
        card(ui, ctx.faces.front(ui, asking), SPOTLIGHT, "lit")
    elif ctx.held_up:
        piece = ctx.held_up[-1]
        _draw_plaque(ui, piece.card)
        now = ctx.glide(piece, SPOTLIGHT)
        art = ctx.faces.front(ui, piece.card) if now.facing > 0 else ctx.faces.back(piece.owner)
        card_in_flight(ui, art, now, SPOTLIGHT, "lit")


def _draw_plaque(ui: Canvas, shown: Card) -> None:
    def draw() -> None:
        panel(ui, SHOWCASE, notch=16)
        if not ui.afford("rules"):  # the frame that answers a click leaves them to the next
            ui.animate()
            return
        room = inset(SHOWCASE, 22, 16)
        cut_left(room, SPOTLIGHT.width, 22)
        draw_rules(ui, shown, room)

    ui.headroom = SHOWCASE.bottom
    repeat(ui, ("showcase", shown.key), draw)


def draw_put_away(ctx: DrawContext) -> None:
    """Fly to its seat's plaque each card that has just gone where this frame does not show it."""
    ui = ctx.ui
    for moved in ctx.beat.moved.values():
        piece, target = moved.piece, moved.target
        if piece.id in ctx.laid or target.zone in ("scored", "combat", "pot", "resolving"):
            continue
        pose = ctx.glide(piece, ctx.anchor(target)._replace(facing=1))
        if pose.width > TUCKED + 2:
            look = Look(piece.card, piece.card.kind, _IN_FLIGHT)
            sprite = small_cards.sprite(ui, ctx.faces, look)
            zoom = min(1.2, pose.width / _IN_FLIGHT[0])
            ui.blit(zoomed(ui, sprite, zoom, zoom), pose[:2])
