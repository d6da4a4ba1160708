"""The Road to Kyoto in the shape of `game.runs.course.Course`."""

from collections.abc import Sequence

from game.protocol import AnyRules
from game.reason import Language
from game.runs.course import Course, Outcome, require
from game.runs.run import LIVES, Run
from game.shinsengumi.adapter import RULES
from game.shinsengumi.campaign import decks, picks, stages
from game.shinsengumi.campaign.picks import Deck, Pick
from game.shinsengumi.campaign.road import road
from game.shinsengumi.campaign.stages import Stage
from game.shinsengumi.campaign.twists import HOST, PLAYER
from game.shinsengumi.cards import card_file, societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shuffle import Dice

Campaign = Run[Deck, Stage, Pick]


class _Kyoto:
    """The kit is the player's deck."""

    id = "kyoto"
    rules: AnyRules = RULES
    shape: type[Campaign] = Campaign
    starts: Sequence[str] = societies.IDS
    levels = 1 + len(road().levels)
    length = len(road().places)

    def lives(self, level: int) -> int:
        return LIVES

    def kit(self, start: str) -> Deck:
        return card_file.to_data(decks.with_troops(societies.load(start), road().starts[start]))

    def stages(self, run: Campaign, dice: Dice) -> list[Stage]:
        beaten = [one.stage.host for one in run.played if one.won]
        return stages.offered(card_file.from_data(run.kit), run.level, beaten, dice)

    def picks(self, run: Campaign, dice: Dice) -> list[Pick]:
        rivals = [deck.id for deck in run.played[-1].stage.setup().decks[HOST:]]
        return picks.offered(card_file.from_data(run.kit), rivals, dice)

    def changed(self, kit: Deck, pick: Pick) -> Deck:
        return pick.after

    def deal(self, stage: Stage, deal: int, language: Language) -> ShinsengumiHistory:
        return stage.dealt(deal, language)

    def outcome(self, history: ShinsengumiHistory) -> Outcome:
        state = history.state
        turns = range(state.first, state.first + state.turn_number)
        own = sum(turn % len(state.seats) == PLAYER for turn in turns)
        return Outcome(state.winner == PLAYER, own)

    def check(self, run: Campaign) -> None:
        deck = card_file.from_data(run.kit)
        require(deck.id == run.start and bool(deck.leader), "kit")
        for stage in (*run.stages, *(one.stage for one in run.played)):
            brought = stage.setup().decks
            require(len(brought) == len(stage.names) > HOST, "stages")
            require(bool(brought[HOST].leader) and stage.host in road().names, "host")
        for pick in (*run.picks, *run.taken):
            before, after = ({one.id for one in deck.cards} for deck in pick.decks())
            found = (pick.way == "recruit" or pick.card in before, pick.card in after)
            require(found == (True, pick.way != "dismiss"), "picks")


KYOTO: Course[Deck, Stage, Pick] = _Kyoto()
