"""Holds what is told of a game against a second count, made from its moves and positions."""

from collections import Counter, defaultdict
from itertools import pairwise

from game.shinsengumi.analysis import awards, story
from game.shinsengumi.rules.events import Decided
from game.shinsengumi.rules.state import points_of


def check(history):
    films = [[a, *b] for a, b in zip(history.states, history.snapshots, strict=False)]
    check_graph(history)
    check_secrets(history, films)
    check_awards(history, films)


def steps(history):
    return zip(history.states, history.moves, strict=False)


def check_graph(history):
    """A turn is over once the next has begun, and any act of its own has been answered."""
    ends, states = [history.states[0]], history.states
    for at, (before, after) in enumerate(pairwise(states), 1):
        if before.turn_number != after.turn_number:
            ends.append(states[at + history.moves[at].startswith("act ")])
    ends.append(history.state)
    points = [tuple(one.points for one in state.societies) for state in ends]
    assert story.points_by_turn(history) == points
    assert story.pot_by_turn(history) == [points_of(state.pot) for state in ends]


def check_secrets(history, films):
    states = (*history.states, *(state for film in films for state in film))
    shown = {(one.owner, one.card.name) for state in states for one, _ in state.face_up()}
    seats = range(len(history.state.seats))
    assert {(at, name) for at in seats for name in story.seen(history, at)} == shown
    held = [[piece.card for piece in secrets] for secrets in history.state.secrets]
    assert story.unused_secrets(history) == held


def check_awards(history, films):
    counted, tallies, given = recount(history, films), awards.deeds(history), awards.awards(history)
    assert {who: +did for who, did in counted.items() if +did} == {
        who: +did for who, did in tallies.items() if +did
    }
    for seat, (deed, n, name) in enumerate(given):
        theirs = [did for who, did in counted.items() if who[:2] == (seat, name)]
        if deed in awards.NEVER:
            assert (0, n) in [(did[awards.NEVER[deed]], did["turns"]) for did in theirs]
        else:
            assert n in [did[deed] for did in theirs]
            assert deed == "turns" or n == max(did[deed] for did in counted.values()) > 0
    special = [award.deed for award in given if award.deed != awards.ATTENDANCE]
    assert len(set(special)) == len(special)


def recount(history, films):
    counted, turns = defaultdict(Counter), set()

    def by_seat(state):
        return [counted[at, one.name, not one.level] for at, one in enumerate(state.seats)]

    for (state, move), film, events in zip(steps(history), films, history.events, strict=True):
        did = by_seat(state)
        if not move.startswith(("seat ", "act ")) and state.turn_number not in turns:
            turns.add(state.turn_number)
            did[state.turn]["turns"] += 1
        count_move(did, state, move)
        for before, after in pairwise(film):
            count_change(did, before, after)
        count_verdicts(did, events)
    for did, society in zip(by_seat(history.state), history.state.societies, strict=True):
        did["secrets"] = len(society.secrets)
    return counted


def count_move(did, state, move):
    question, (verb, *rest) = state.question, move.split()
    own = did[question.seat]
    own["draws"] += move == "draw"
    own["blocks"] += verb == "block"
    own["let_pass"] += (verb, question.kind) == ("decline", "block")
    own["treasures"] += verb in ("use", "play") and int(rest[0]) in question.treasures
    if verb == "raid":
        own["raids"] += 1
        did[int(rest[0])]["raided"] += 1
    elif verb == "operate":
        own["operations"] += 1
        own["unescorted"] += len(rest) == 1
        own["crowd"] = max(own["crowd"], len(rest) - 1)
    elif verb == "retreat":
        did[int(rest[0])]["retreats"] += 1
    elif verb == "pay":
        own["fines"] += question.effect.fine
    elif move == "act done":
        did[state.party.waiting.seat]["acts"] += 1


def count_change(did, before, after):
    """Count from where each face-up card lay, in one position and in the next."""
    was = {piece.id: place for piece, place in before.face_up()}
    for seat, society in enumerate(before.societies):
        was |= {secret.id: ("hand", seat) for secret in society.secrets}
        haul = points_of(after.societies[seat].scored) - points_of(society.scored)
        did[seat]["haul"] = max(did[seat]["haul"], haul)
    eaten = [piece.card.id for piece in before.resolving[-1:]] == ["takoyaki"]
    for piece, (zone, seat) in after.face_up():
        source, holder = was.get(piece.id, ("deck", seat))
        did[seat]["police"] += source == "deck" and piece.card.kind == "shinsengumi"
        did[seat]["comebacks"] += (source, zone) == ("discard", "field")
        did[holder]["fallen"] += (source, zone) == ("combat", "discard") and piece.card.is_troop
        did[holder]["arrested"] += (source, zone) == ("field", "discard") and not eaten
        if source == zone and holder != seat:
            did[seat]["thefts"] += 1
            did[holder]["robbed"] += 1


def count_verdicts(did, events):
    """No position says who won a combat."""
    for combat, winner in ((one.combat, one.winner) for one in events if isinstance(one, Decided)):
        challengers, defenders = combat.sides
        own = did[challengers.seats[0]]
        own["foiled" if challengers.role == "operating" else "raids_lost"] += winner
        own["unopposed"] += not defenders.seats
