"""Plays seeded games, tries answers at each question, and has all that the table says judged."""

from collections import Counter
from copy import copy
from dataclasses import replace
from functools import cached_property
from random import Random
from types import SimpleNamespace

from game.reason import Reason
from game.shinsengumi import bots
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal, party, seating
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Seat, Setup, host
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.asking import choices, peek, prompts
from scenes.shinsengumi.table.asking.auto_answers import block_moves, foregone
from scenes.shinsengumi.table.asking.decision import Decision, Deeds
from scenes.shinsengumi.table.board import chronicle, pot, side_top, unfolded
from scenes.shinsengumi.table.board.hand import stacks_in
from scenes.shinsengumi.table.board.stacks import by_card, stacked
from scenes.shinsengumi.table.figures import Figures
from tests.scenes.shinsengumi.table.truth import log_checks, question_checks, seat_checks
from tests.scenes.shinsengumi.table.truth.evidence import (
    Ledger,
    PlayedOn,
    key_of,
    names_of,
    plain_move,
    whole_fields,
)

SEATS, QUESTIONS, LOG = seat_checks.CHECKS, question_checks.CHECKS, log_checks.CHECKS


def setup(seed):
    """Two to six seats, with one person, several or all. Some games last until dawn."""
    chance, count = Random(seed), 2 + seed % 5
    computers = (0, 0.4, 1)[seed % 3]
    levels = [chance.choice(("easy", "normal", "hard", "random")) for _ in range(count)]
    levels = [level if chance.random() < computers else None for level in levels]
    levels[chance.randrange(count)] = None
    seats = tuple(Seat("ABCDEF"[at], at + 1, level) for at, level in enumerate(levels))
    options = {"party": seed % 7 < 2, "points_to_win": 40 if seed % 10 == 5 else None}
    if seed % 4 != 3:
        decks = tuple(map(societies.load, societies.by_lot(seed)[:count]))
        options |= {"cards": host(decks), "decks": decks}
    if seed % 6 == 2:
        options["match"] = Match(True, (Result(chance.randrange(count), (0,) * count),))
    return Setup(seats, seed + 1, **options)


def names_at(position):
    return [seat.name for seat in position.seats]


def view_of(state):
    people = [at for at, seat in enumerate(state.seats) if not seat.level]
    return engine.view(state, people[0] if len(people) == 1 else None)


class Pressed(PlayedOn):
    """What a button does: the moves that it makes, played on, or how it changes the answer."""

    def __init__(self, now, choice_id):
        self.moves, self.to_the_end, self._now, self._blocks = [], False, now, {}
        self.decision = decision = copy(now.decision)
        decision.play, decision.fight_to_the_end = self.moves.append, self._to_the_end
        decision._block = self._block
        offered = choices.choices(decision, now.names)
        next(choice for choice in offered if choice.id == choice_id).action()
        self.begun = decision.verb
        if self.moves and self.moves != ["pass"]:  # a secret treasure may forbid that
            super().__init__(now.state, *self.moves, blocks=self._blocks)

    @cached_property
    def against_computers(self):
        state = self._now.state
        computers = [at for at, seat in enumerate(state.seats) if seat.level]
        return PlayedOn(state, *self.moves, blocks=whole_fields(state, computers) | self._blocks)

    def _to_the_end(self, move):
        self.moves.append(move)
        self.to_the_end = True

    def _block(self, pledges):
        self._blocks = pledges
        self.moves += block_moves(self.decision.view, pledges)


class Moment:
    """One frame: a beat, or a question with an answer as it stands."""

    def __init__(self, game, beat, ledger, state=None):
        self.game, self.beat, self.ledger = game, beat, ledger
        self.state, self.names = state or game.history.state, names_at(game.history.state)
        self.turn_number, self.fighting = beat.view.turn_number, bool(beat.view.combat)
        self.decision = self.claims = None
        self.held = set()
        self.deciders = ()
        if question := beat.view.question:
            self.seat, self.kind = question.seat, question.kind
            self.deciders = question.seats if question.kind == "retreat" else (question.seat,)

    @cached_property
    def plainly(self):
        return PlayedOn(self.state)

    @property
    def choosing(self):
        """Of the people who block together, it is the one whose troops a click would pick."""
        if not (self.decision and self.kind == "block"):
            return self.deciders
        fields = enumerate(society.field for society in self.state.societies)
        return [seat for seat, field in fields if field == self.decision.candidates]

    @property
    def confirmed(self):
        return self.press("confirm")

    @property
    def rivals(self):
        fields = enumerate(society.field for society in self.state.societies)
        return [seat for seat, field in fields if field and seat != self.seat]

    @property
    def people_to_answer(self):
        return [seat for seat in self.plainly.blockers_asked if not self.state.seats[seat].level]

    @property
    def hides_a_treasure(self):
        """The table cannot tell whether it works without giving it away."""
        secrets = self.state.secrets[self.seat] if self.beat.view.seat is None else ()
        return any(piece.card.kind == "treasure" for piece in secrets)

    def press(self, choice_id):
        return Pressed(self, choice_id)

    def wins(self, move):
        won = PlayedOn(self.state, move).first(happened.Won)
        return bool(won and won.seat == self.seat and not won.at_dawn)

    def decision_at(self, state, pledges=None, *, on_auto=False):
        deeds = Deeds(*[lambda *_: None] * 4)
        return Decision(view_of(state), state.question, deeds, pledges or {}, on_auto=on_auto)

    def asked_later(self, auto, moves):
        """Yield what people are asked in the rest of a combat, where every computer blocks."""
        state, ledger = self.state, copy(self.ledger)
        computers = whole_fields(state, [at for at, one in enumerate(state.seats) if one.level])
        while moves:
            state, events = engine.apply(state, moves.pop(0))
            ledger.follow(events)
            if moves or not (state.combat and state.question):
                continue
            seat, view = state.question.seat, view_of(state)
            if not (move := auto.answer(view)) and not state.seats[seat].level:
                later = Moment(self.game, animation.at_rest(view, events), ledger, state)
                later.since = self
                later.decision = self.decision_at(
                    state, auto.pledges, on_auto=auto.fights_for(seat)
                )
                later.claims = SimpleNamespace(
                    prompt=prompts.prompt(later.decision, self.names, None)
                )
                if key_of(later.claims.prompt) in ("table.ask.again", "table.ask.on_auto"):
                    later.hold(QUESTIONS, later.claims.prompt)
                yield later
            moves.append(move or plain_move(state, computers, ()))

    def hold(self, checks, words, about=None):
        checks.judge(self.game.seen, words, self, about)
        self.held.add(repr(words))

    def hold_claims(self, claims, decision=None):
        self.claims, self.decision = claims, decision
        assert claims._fields == ("standings", "line_up", "senders", "prompt"), "a new claim"
        self.game.seen["frames"] += 1
        self.hold(SEATS, side_top.goal(self.beat.view))
        self.hold(SEATS, pot.worth(self.beat.view.pot))
        for seat, standing in enumerate(claims.standings):
            self._hold_plaque(seat, standing)
        if claims.line_up and claims.line_up.stake and self.fighting:
            at_stake = sum(card.points for card in self.ledger.cards(None, "pot"))
            assert claims.line_up.stake.values["n"] == at_stake, "false: the stake"
        if decision:
            self.hold(QUESTIONS, claims.prompt)
            self._hold_buttons()
            self._hold_senders()
            for note in claims.line_up.notes if claims.line_up else ():
                if key_of(note) in QUESTIONS:
                    self.hold(QUESTIONS, note)

    def hold_unfolded(self):
        view, match = self.beat.view, self.game.history.setup.match
        for seat in range(len(view.seats)):
            for fact in unfolded.about(view, seat, match.earlier if match else ()):
                if fact != self.state.cards_of(seat).name:
                    self.hold(SEATS, fact, seat)
            held = (*self.state.societies[seat].hand, *self.state.secrets[seat])
            hidden = () if view.seat == seat else self.state.secrets[seat]
            real = Counter(one.card.kind if one in hidden else one.card.name for one in held)
            real += names_of(self.ledger.cards(seat, "field"))
            stacks = (*stacked(view.societies[seat].field, by_card), *stacks_in(view.hand(seat)))
            tops = (stack[0] for stack in stacks for _ in stack)
            shown = Counter(top.card.name if top.card else top.kind for top in tops)
            assert shown == real, "false: a seat's cards"

    def hold_peek(self):
        for offer in peek.offers(engine.view(self.state, self.seat)):
            if not offer.move:
                self.hold(QUESTIONS, offer.words, offer.piece.id)
                continue
            verb, numbers = legal.parse(offer.move)
            assert (key_of(offer.words), numbers) == (f"table.commit.{verb}", [offer.piece.id])
            assert not engine.refusal(self.state, offer.move)
            if verb == "use":
                assert bool(offer.outlook) == self.wins(offer.move), "false: a peek's win"
            else:
                self.hold(QUESTIONS, offer.outlook, offer.piece.id)

    def hold_what_follows(self):
        """Two buttons leave later answers with the table."""
        offered = {one.id for one in choices.choices(self.decision, self.names) if not one.why}
        if "to_the_end" in offered:
            question_checks.hold_auto_fight(self, self.decision.move)
        if self.kind == "block":
            question_checks.hold_pledges(self, block_moves(self.beat.view, self.decision.pledges))

    def _hold_plaque(self, seat, standing):
        name, points, goal, troops, tab, leading, warning = standing
        assert (name, points) == (self.names[seat], self.ledger.points(seat)), "false: a plaque"
        assert not self.deciders or leading == (seat in self.choosing), "false: who decides"
        assert not (self.deciders and tab and tab.style == "vermilion") or seat in self.choosing
        self.game.goals.add(goal)
        self.hold(SEATS, troops, seat)
        if tab:
            self.hold(SEATS, tab.words, seat)
        if warning:
            self.hold(SEATS, warning.words, seat)

    def _hold_buttons(self):
        for choice in choices.choices(self.decision, self.names):
            pressed = None if choice.why else self.press(choice.id)
            for words in filter(None, (choice.title, choice.detail, choice.why)):
                if isinstance(words, Reason):
                    self.hold(QUESTIONS, words, pressed)
                else:
                    named = pressed.first(happened.Raided | happened.Targeted).target
                    assert words == self.names[named], "false: whom a button names"

    def _hold_senders(self):
        senders = self.claims.senders
        if self.kind == "block":
            assert [one.seat for one in senders] == self.people_to_answer, "false: who may block"
        if not senders:
            return
        events = self.confirmed.events if any(one.sent for one in senders) else []
        kinds = happened.Operated | happened.Blocked
        sent = {event.seat: len(event.troops) for event in events if isinstance(event, kinds)}
        for one in senders:
            assert (one.troops, one.sent) == (self.ledger.troops(one.seat), sent.get(one.seat, 0))
            self.hold(QUESTIONS, one.title, one.seat)
            self.hold(QUESTIONS, one.remark, one.seat)


class Game:
    """What the table says of the end is noted as it goes, and judged when the end comes."""

    def __init__(self, history, seen, seed=0):
        self.history, self.seen, self._chance = history, seen, Random(seed)
        self.ledger = Ledger(history.states[0])
        for events in history.events:
            self.ledger.follow(events)
        self.goals, self.last_turns = set(), set()

    def play_out(self):
        while self.history.state.question:
            if not party.waiting(self.history.state):
                self._hold_question()
            self.history.play(self._move())
            self._hold_beats()
        self._hold_end()
        self._hold_log()

    def _move(self):
        state, chance = self.history.state, self._chance
        seat, switches = state.question.seat, state.question.switches
        if party.waiting(state):
            return chance.choice(party.MOVES)
        if chance.random() < 0.01:
            return seating.write(seat, replace(state.seats[seat], name=f"N{self.history.cursor}"))
        if state.question.kind == "fine":
            return chance.choice(state.question.verbs)
        if switches and chance.random() < 0.03:
            return legal.write(chance.choice(("on", "off")), switches[0])
        move = legal.foregone(state) or bots.choose("easy", engine.view(state, seat), state.deal)
        if move.startswith("operate") and state.question.kind == "action" and chance.random() < 0.5:
            return legal.write("reveal", int(move.split()[1]))
        return move

    def _figures(self, beat):
        table = SimpleNamespace(
            timeline=SimpleNamespace(shown=beat, count=0),
            session=SimpleNamespace(history=self.history),
            script=SimpleNamespace(hands_on=True),
        )
        return Figures(table, names_at(self.history.state))

    def _hold_question(self):
        state = self.history.state
        view = view_of(state)
        beat = animation.at_rest(view, self.history.events[-1] if self.history.cursor else ())
        now, figures = Moment(self, beat, self.ledger), self._figures(beat)
        self.seen["positions"] += 1
        now.hold_unfolded()
        if state.seats[now.seat].level or foregone(view, stopping=True):
            now.hold_claims(figures.claims(None))
            return
        for decision in self._tries(now.decision_at(state)):
            now.hold_claims(figures.claims(decision), decision)
        if self._chance.random() < 0.3:
            now.hold_peek()
            now.hold_what_follows()

    def _tries(self, decision):
        """Yield the decision as it is put, and after some clicks that the table offers."""
        chance = self._chance
        yield decision
        for _ in range(2):
            cards = (*decision.hand, *decision.abilities)
            buttons = choices.choices(decision, names_at(decision.view))
            begins = ("raid", "operate", "use", "what_if")
            kinds = (
                [(one.action,) for one in buttons if one.id in begins and not one.why],
                [(decision.take, one) for one in cards if one.card and decision.offers(one)],
                [(decision.choose, seat) for seat in decision.choosable],
                [(decision.pick_from, [troop.id]) for troop in decision.candidates],
                [
                    (decision.send, seat, n)
                    for seat in decision.senders
                    for n in range(len(decision.view.societies[seat].field) + 1)
                ],
            )
            if not any(kinds):
                return
            click, *arguments = chance.choice(chance.choice([kind for kind in kinds if kind]))
            click(*arguments)
            yield decision

    def _hold_beats(self):
        """A beat shows its cards where they went, unless they are falling or leaving."""
        events, done = self.history.events[-1], 0
        for step in animation.steps(self.history, self.history.cursor - 1, view_of):
            beat = step.snapshot
            end, leaving = beat.told, beat.falling or getattr(beat.event, "fate", "") == "slip_home"
            if not (leaving or beat.winding_up or isinstance(beat.event, happened.Decided)):
                while end < len(events) and isinstance(events[end], happened.Moved):
                    end += 1
            if isinstance(beat.event, happened.Gained) and beat.event.points < 0:
                end += isinstance(events[end], happened.Gained)  # a fine changes hands at once
            self.ledger.follow(events[done:end])
            done = max(done, end)
            Moment(self, beat, self.ledger).hold_claims(self._figures(beat).claims(None))
        self.ledger.follow(events[done:])

    def _hold_end(self):
        *states, end = self.history.states
        beat = animation.at_rest(view_of(end), self.history.events[-1])
        claims = self._figures(beat).claims(None)
        Moment(self, beat, self.ledger).hold_claims(claims)
        marked = [(one.leading, one.tab and key_of(one.tab.words)) for one in claims.standings]
        assert marked.pop(end.winner) == (True, "table.tab.winner"), "false: the winner"
        assert not any(leading for leading, _ in marked), "false: the winner"
        assert len(self.goals) == 1, "false: goal"
        [goal], at_dawn = self.goals, self.history.events[-1][-1].at_dawn
        assert all(one.points < goal for state in states for one in state.societies), "false: goal"
        assert (self.ledger.points(end.winner) < goal) == at_dawn, "false: goal"
        assert len(self.last_turns) <= 1, "false: the turns to dawn"
        assert all(last >= end.turn_number for last in self.last_turns), "false: the turns to dawn"
        assert not at_dawn or self.last_turns == {end.turn_number}, "false: the turns to dawn"

    def _hold_log(self):
        history, steps = self.history, {}
        start, at = history.states[0], 1
        every = [start, *(state for positions in history.snapshots for state in positions)]
        for asked, move, events in zip(history.states, history.moves, history.events, strict=False):
            for event in (one for one in events if not isinstance(one, happened.Moved)):
                past, later = every[:at], every[at + 1 :]
                steps[id(event)] = log_checks.Step(asked, move, past, every[at], later[0], later)
                at += 1
            at += 1
        for line in chronicle.preface(history, names_at):
            if key_of(line.words) == "table.log.game":
                assert line.words.values["n"] == len(history.setup.match.earlier) + 1
            else:
                LOG.judge(
                    self.seen, line.words, log_checks.Step(start, "", [], start, start, every)
                )
        told = Counter()
        for turn in chronicle.turns(history, len(history.events[-1]), names_at):
            taken = [state for state in history.states if state.turn_number == turn.number]
            assert turn.heading.values["name"] in {names_at(one)[one.turn] for one in taken}
            for entry in turn.entries:
                words, step = entry.line.words, steps[id(entry.event)]
                LOG.judge(self.seen, words, step)
                sign = {"game.log.scored": 1, "game.log.gained": 1, "game.log.paid": -1}
                sign |= {"game.log.scored_plot": 1, "game.log.scored_plots": 1}
                told[entry.line.seat] += sign.get(key_of(words), 0) * words.values.get("n", 0)
        for seat, society in enumerate(start.societies):
            assert society.points + told[seat] == self.ledger.points(seat), "points go untold"


def audited(seeds):
    """Return how often each message was judged, and how many positions and frames."""
    seen = Counter()
    for seed in seeds:
        Game(ShinsengumiHistory(setup(seed)), seen, seed).play_out()
    return seen
