"""Holds what is told of a game against a second count, made from its moves and positions."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from assets.wording.words import word
from game.shinsengumi.analysis import awards, story
from game.shinsengumi.rules.events import Decided, Fired, Operated
from game.shinsengumi.rules.state import points_of
from scenes.shinsengumi.ceremony.story_page import turning_words


def check(history):
    films = [[a, *b] for a, b in zip(history.states, history.snapshots, strict=False)]
    points = check_graph(history)
    check_turning_point(history, points)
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
    return points


def check_turning_point(history, points):
    """Read the English sentence, and test each thing that it claims."""
    end, point = history.state, story.turning_point(history)
    told, winner = word(turning_words(point, []), "en"), end.winner
    own = [one[winner] for one in points]
    best = [max(n for seat, n in enumerate(one) if seat != winner) for one in points]
    if "Dawn broke on a tie" in told:
        assert own[-1] == best[-1] and end.seats[winner].name in told
        return
    turn = int(re.match(r"On turn (\d+)", told)[1])
    lead = [min(a, end.goal) - b for a, b in zip(own, best, strict=True)]
    kept = [min(lead[at + 1 :]) - lead[at] for at in range(len(lead) - 1)]
    assert kept[turn - 1] == max(kept) > 0
    if took := re.search(r", (.+?) took (\d+) points?(?: with “(.+)”( and more)?)?\.", told):
        assert int(took[2]) == own[turn] - own[turn - 1]
        check_scorer(history, turn, *took.groups())
    else:
        assert "lost points" in told and best[turn] < best[turn - 1]
    ahead_for_good = min(lead[turn:]) > 0
    claims = {
        f"Trailing by {best[turn - 1] - own[turn - 1]} until": True,
        f"a lead of {own[turn - 1] - best[turn - 1]}, and nobody drew level": ahead_for_good,
        "That was the end of the game": turn == end.turn_number,
        "Nobody drew level again": ahead_for_good and not lead[turn - 1],
        "opened the scoring": ahead_for_good and not any(map(any, points[:turn])),
    }
    assert [holds for words, holds in claims.items() if words in told] == [True]
    japanese = word(turning_words(point, []), "ja")
    assert set(re.findall(r"\d+", re.sub("“.*”", "", told))) <= set(re.findall(r"\d+", japanese))


def check_scorer(history, turn, name, n, card, more):
    winner, states = history.state.winner, history.states
    scorers, plots, cards = set(), [], set()
    happened = [
        event
        for before, events in zip(states, history.events, strict=False)
        if before.turn_number == turn
        for event in events
    ]
    launched = [event.plot.card for event in happened if isinstance(event, Operated)]
    fired = (event for event in happened if isinstance(event, Fired))
    cards |= {event.piece.card.name.en for event in fired if event.effect.do == "skim"}
    for at, (before, move) in enumerate(steps(history)):
        was, now = before.societies[winner], states[at + 1].societies[winner]
        if states[at - move.startswith("act ")].turn_number == turn and now.points > was.points:
            scorers.add(before.seats[winner].name)
            plots += [plot.card for plot in now.scored[len(was.scored) :]]
            if now.bonus != was.bonus:
                cards |= {piece.card.name.en for piece, _ in states[at + 1].face_up()}
    assert name in scorers
    assert card in {plot.name.en for plot in launched} | cards
    if not cards and sum(plot.points for plot in plots) == int(n):
        assert bool(more) == (launched[0].points < int(n))


def check_secrets(history, films):
    played = set()
    for state in (state for film in films for state in film):
        sides = state.combat.sides if state.combat else ()
        pieces = (*state.pot, *state.resolving, *(side.treasure for side in sides))
        played |= {piece.card.name for piece in pieces if piece}
    held = [[piece.card for piece in secrets] for secrets in history.state.secrets]
    assert story.unused_secrets(history) == held
    assert story.never_played(history) == [[c for c in one if c.name not in played] for one in held]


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
