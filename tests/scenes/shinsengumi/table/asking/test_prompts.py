"""A question shows and says what its answer turns on."""

from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Befell
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.table.asking.auto_answers import foregone
from tests.scenes.shinsengumi.playing import clicks, finished, mixed, people, sit


def stopped_at(wanted):
    """Return a game at the first real question that is `wanted`, given the last move's events."""
    for seed in range(1, 20):
        whole = finished(Setup(people(4), seed, **mixed(*societies.IDS[:4])))
        for at, (state, events) in enumerate(zip(whole.states[1:-1], whole.events, strict=False)):
            if wanted(state.question, events) and not foregone(engine.view(state, None)):
                history = ShinsengumiHistory(whole.setup)
                for move in whole.moves[: at + 1]:
                    history.play(move)
                return history
    raise AssertionError("no game asks it")


def test_a_rally_says_that_the_leader_is_already_back(launch):
    def after_the_leader(question, events):
        fates = [event.fate for event in events if isinstance(event, Befell)]
        return question.kind == "rally" and "rally" in fates

    driver = sit(launch, stopped_at(after_the_leader), large_text=True)
    assert driver.scene.claims.prompt == Reason("shinsengumi/table.ask.rally_more", n=1)
    assert not driver.ui.cramped


def test_naming_a_rival_lays_out_that_rivals_troops(launch):
    history = stopped_at(lambda question, _: question.kind == "target")
    driver, state = sit(launch, history), history.state
    for seat in state.question.seats:
        clicks(driver, f"rival:{seat}")
        assert all(driver.says(troop.card.name) for troop in state.societies[seat].field)
