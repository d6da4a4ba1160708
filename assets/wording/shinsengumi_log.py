"""The table's log: a line for each event that a player would want told."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.setup import Seat
from game.shinsengumi.rules.state import Piece, Pile


class Line(NamedTuple):
    """One entry of the log."""

    seat: int  # whom it is about
    words: Reason


def log_line(event: happened.Event, names: Sequence[Wordable]) -> Line | None:
    """Word an event, calling seat i `names[i]`. Those that only move cards about have no line."""

    def line(key: str, seat: int, **values: object) -> Line:
        return Line(seat, Reason(key, **{"name": names[seat]} | values))

    match event:
        case happened.TurnBegan(seat, _):
            return line("shinsengumi/game.log.turn", seat)
        case happened.Drew(seat, piece, searched):
            return line(
                "shinsengumi/game.log.searched" if searched else "shinsengumi/game.log.drew",
                seat,
                card=_card(piece),
            )
        case happened.Used(seat, piece):
            return line("shinsengumi/game.log.used", seat, card=_card(piece))
        case happened.Passed(seat):
            return line("shinsengumi/game.log.passed", seat)
        case happened.Targeted(seat, target):
            return line("shinsengumi/game.log.targeted", seat, target=names[target])
        case happened.Befell("arrest", seat, pieces, Piece() as source) if event.is_a_price:
            return line(
                "shinsengumi/game.log.sacrificed",
                seat,
                cards=cards_listed(pieces),
                source=_card(source),
            )
        case happened.Befell(fate, seat, pieces, source, victim, senders):
            subject = seat if fate == "slip_home" else None  # a combat's other lines name nobody
            return line(
                f"shinsengumi/game.log.fate.{fate}",
                seat,
                cards=_by_sender(event, subject, names) if senders else cards_listed(pieces),
                source=_card(source) if source else "",
                victim="" if victim is None else names[victim],
            )
        case happened.Missed(seat, source, kind):
            return line(f"shinsengumi/game.log.missed.{kind}", seat, source=_card(source))
        case happened.Aimless(seat, source, who):
            return line(f"shinsengumi/game.log.aimless.{who}", seat, source=_card(source))
        case happened.Raided(seat, target):
            return line("shinsengumi/game.log.raided", seat, target=names[target])
        case happened.Revealed(seat, plot):
            return line("shinsengumi/game.log.revealed", seat, card=_card(plot))
        case happened.Operated(seat, plot, troops):
            key = "operated" if troops else "operated_alone"
            return line(f"shinsengumi/game.log.{key}", seat, card=_card(plot), n=len(troops))
        case happened.Blocked(seat, troops, captain):
            return line(
                "shinsengumi/game.log.blocked" if captain else "shinsengumi/game.log.joined",
                seat,
                n=len(troops),
            )
        case happened.Declined(seat):
            return line("shinsengumi/game.log.declined", seat)
        case happened.Opened(seat, Piece() as treasure):
            return line("shinsengumi/game.log.played", seat, card=_card(treasure))
        case happened.Switched(seat, piece, on):
            return line(
                "shinsengumi/game.log.on" if on else "shinsengumi/game.log.off",
                seat,
                card=_card(piece),
            )
        case happened.Struck(combat, (side, powers, _)):
            seats = combat.sides[side].seats
            key = "struck_together" if len(seats) > 1 else "struck"
            own, other = powers[side].total, powers[1 - side].total
            strikers = [names[seat] for seat in seats]
            words = Reason(f"shinsengumi/game.log.{key}", name=strikers, own=own, other=other)
            if own <= other:
                words = Reason("shinsengumi/game.log.no_lead", struck=words)
            return Line(seats[0], words)
        case happened.Retreated(seat):
            return line("shinsengumi/game.log.retreated", seat)
        case happened.Decided(combat, winner):
            challengers, defenders = combat.sides
            if challengers.role == "raiding":
                return line("shinsengumi/game.log.raid_won", combat.sides[winner].seats[0])
            key = "failed" if winner else "succeeded" if defenders.seats else "unopposed"
            return line(f"shinsengumi/game.log.{key}", challengers.seats[0])
        case happened.Scored(seat, (plot,), points, total):
            scored = _card(plot)
            if plot.owner != seat:
                scored = Reason("shinsengumi/game.log.owned", name=names[plot.owner], cards=scored)
            return line(
                "shinsengumi/game.log.scored_plot", seat, card=scored, n=points, total=total
            )
        case happened.Scored(seat, plots, points, total):
            key = "shinsengumi/game.log.scored_plots"
            return line(key, seat, plots=len(plots), n=points, total=total)
        case happened.Fired(seat, piece, effect) if effect.do == "by_hand":
            return Line(
                seat,
                Reason(
                    "shinsengumi/by_hand.log.shown",
                    name=names[seat],
                    card=_card(piece),
                    text=effect.text,
                ),
            )
        case happened.Fired(seat, piece, effect) if effect.do == "draw":
            return line("shinsengumi/game.log.draws", seat, source=_card(piece))
        case happened.Handled(seat, verb, target, n, handled):
            card = handled and _card(handled)
            return Line(
                seat,
                Reason(
                    f"shinsengumi/by_hand.log.{verb}",
                    name=names[seat],
                    target=names[target],
                    n=n,
                    card=card,
                ),
            )
        case happened.Gained(seat, points, total, None) if points < 0:
            return Line(
                seat,
                Reason("shinsengumi/by_hand.log.lost", name=names[seat], n=-points, total=total),
            )
        case happened.Gained(seat, points, total, source):
            key = "paid" if points < 0 else "gained" if source else "scored"
            return line(
                f"shinsengumi/game.log.{key}",
                seat,
                n=abs(points),
                total=total,
                source=source and _card(source),
            )
        case happened.Stashed(seat, secret):
            return line(
                "shinsengumi/game.log.stashed",
                seat,
                kind=Reason(f"shinsengumi/game.log.secret.{secret.kind}"),
            )
        case happened.Rewarded(seat, n):
            return line("shinsengumi/game.log.rewarded", seat, n=n)
        case happened.Reseated(seat, before, after):
            return Line(seat, _reseated(before, after))
        case happened.Performed(seat, piece, done):
            title = Reason(f"shinsengumi/party.acts.{piece.card.id}.title")
            key = f"shinsengumi/party.log.{'done' if done else 'skipped'}"
            return Line(seat, Reason(key, name=names[seat], act=title))
        case happened.DawnNears(seat, late):
            return line("shinsengumi/game.log.late" if late else "shinsengumi/game.log.dawn", seat)
        case happened.Won(seat, points, at_dawn):
            return line(
                "shinsengumi/game.log.won_at_dawn" if at_dawn else "shinsengumi/game.log.won",
                seat,
                n=points,
            )
    return None


def _reseated(before: Seat, after: Seat) -> Reason:
    if before.level == after.level:
        key = "renamed"
    else:
        key = "joined" if not after.level else "left" if not before.level else "level"
        key = "stood_in" if key == "joined" and before.name == after.name else key
    level = Reason(f"shinsengumi/seats.player.{after.level or 'person'}")
    return Reason(f"shinsengumi/seats.log.{key}", old=before.name, new=after.name, level=level)


def _card(piece: Piece) -> Reason:
    return Reason("shinsengumi/game.log.card", card=piece.card.name)


def cards_listed(pieces: Pile) -> Reason:
    counts = Counter(piece.card.name for piece in pieces)
    named = ((Reason("shinsengumi/game.log.card", card=name), n) for name, n in counts.items())
    return _listed(
        Reason("shinsengumi/game.log.copies", card=card, n=n) if n > 1 else card
        for card, n in named
    )


def _by_sender(event: happened.Befell, subject: int | None, names: Sequence[Wordable]) -> Reason:
    """Say who sent each troop. Those of the sentence's `subject` come first, and need no name."""
    sent, parts = list(zip(event.pieces, event.senders, strict=True)), []
    for seat in sorted(dict.fromkeys(event.senders), key=lambda one: one != subject):
        cards = cards_listed(tuple(piece for piece, sender in sent if sender == seat))
        owned = Reason("shinsengumi/game.log.owned", name=names[seat], cards=cards)
        parts.append(cards if seat == subject else owned)
    return _listed(parts)


def _listed(parts: Iterable[Reason]) -> Reason:
    *rest, last = parts
    return Reason("shinsengumi/game.log.and", first=rest, second=last) if rest else last
