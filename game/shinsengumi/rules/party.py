"""Party rules: some cards ask a person for a harmless real act, which is worth a point.

While `Position.party.waiting` is set, `act done` and `act skipped` are legal at any question, and
the question stays. Any other move lets the act lapse, so computer players need know nothing of it.
"""

from game.reason import Reason
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.state import Act, Party, Position, Question
from game.shinsengumi.rules.working_state import WorkingState

DONE, SKIPPED = MOVES = ("act done", "act skipped")
BONUS = 1
MOST_ACTS = 2  # for each seat, in one game
CARDS = (  # the ids of the cards that ask. assets/messages/shinsengumi/party.toml says for what
    "tea", "apology", "lecture_hime", "blabbermouth", "heckler", "giant_cat", "add_a_dot", "kondo",
    "hijikata", "wrong_house", "war_drum", "ox_cart", "tea_doll", "kite_pilot", "yamanami",
    "heavy_sweets", "spending_hime", "hourly_guard", "iron_fan", "bubuzuke", "old_retainer",
    "wrong_wallpaper", "stand_in_log", "damp_smoke", "him_again", "lake_god", "takoyaki",
)  # fmt: skip


def waiting(position: Position) -> Act | None:
    return position.party.waiting if position.party else None


def refusal(position: Position) -> Reason | None:
    """Return why neither of `MOVES` is allowed, or None."""
    return None if waiting(position) else Reason("shinsengumi/party.not_asked")


def carry_out(work: WorkingState, question: Question, move: str) -> None:
    party = work.party
    assert party and party.waiting
    seat, piece = party.waiting
    work.tell(happened.Performed(seat, piece, done=move == DONE))
    if move == DONE:
        work.party = party._replace(done=(*party.done, seat))
        work.gain(seat, BONUS, piece)
    work.question = question


def ask(work: WorkingState, party: Party) -> None:
    """Once a move is played out, let the first of its cards that may do so ask for its act."""
    acts = (act for event in work.events if (act := _act_in(event)))
    act = next((act for act in acts if _may_ask(work, party, act)), None)
    asked = (*party.asked, (act.seat, act.piece.card.id)) if act else party.asked
    work.party = Party(act, asked, party.done)


def _act_in(event: happened.Event) -> Act | None:
    """Plots and treasures ask when they are played, and the other cards when they are drawn."""
    match event:
        case happened.Drew(seat, piece) if piece.card.kind not in ("plot", "treasure"):
            return Act(seat, piece)
        case happened.Used(seat, piece) | happened.Operated(seat, piece):
            return Act(seat, piece)
        case happened.Opened(seat, treasure) if treasure:
            return Act(seat, treasure)
    return None


def _may_ask(work: WorkingState, party: Party, act: Act) -> bool:
    """An act never brings the winning point: the game is won with cards."""
    return (
        work.winner is None
        and act.piece.card.id in CARDS
        and work.seats[act.seat].level is None
        and (act.seat, act.piece.card.id) not in party.asked
        and party.done.count(act.seat) < MOST_ACTS
        and work.societies[act.seat].points + BONUS < work.before.goal
    )
