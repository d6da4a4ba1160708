"""Nothing moves during a turn but the cards played, and everything can be read."""

from itertools import combinations
from random import Random

import pytest

from assets import puzzle_files
from assets.wording.jobutsu_rules import rule
from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.puzzles.puzzle import REALMS
from game.jobutsu.variant import ORDINARY
from game.reason import LANGUAGES
from scenes.jobutsu.pilgrimage import on_map
from scenes.jobutsu.pilgrimage.setting import setting_of
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import Animator
from tests.scenes.jobutsu.hands import card, make, stacked

SEVEN_KINDS = "in toku1 toku2 satori en akirame kizuki yurushi"


def boxes(driver):
    spots = [*driver.spots("card:"), "merit", "rights", "end", "undo"]
    return {spot: tuple(driver.spot(spot).box) for spot in spots}


def test_pointing_playing_drawing_and_undoing_move_nothing_else(launch):
    stacked(SEVEN_KINDS)
    driver = launch("jobutsu")
    places = boxes(driver)

    def all_stay():
        for spot, box in boxes(driver).items():
            assert places.setdefault(spot, box) == box, spot

    for move in ("use in", "pick toku1", "use kizuki", "trash yurushi", "trash en", "done"):
        make(driver, move)
        assert not driver.ui.hot.startswith(("card:", "trash", "use", "pick")), move
        for spot in driver.spots("card:"):
            driver.hover(spot)
            all_stay()
    for _ in range(5):
        driver.click("undo")
        all_stay()
    assert len(driver.spots("card:")) == 7


def test_a_second_cause_moves_nothing_and_twins_are_counted(launch):
    stacked("in en toku1 toku2 satori toku1 toku1 kizuki akirame yurushi zaiyoku")
    driver = launch("jobutsu")
    places = {pose.box.center for pose in layout.tops(driver.scene.timeline.shown).values()}
    before = driver.spot(card(driver, "toku2")).box
    for move in ("use in", "use en"):
        make(driver, move)
    driver.click("pick:in")
    assert len(driver.scene.session.view().hand) == 9
    assert driver.spot(card(driver, "toku2")).box == before
    assert driver.spot(card(driver, "toku1")).box.center in places
    assert driver.says("×3")
    make(driver, "trash toku1")
    assert driver.says("×2")


ELEVEN_KINDS = (
    "in en en toku1 zaiyoku toku2 satori kizuki akirame yurushi shokuyoku in toku3 shikiyoku"
)
THREE_DRAWS = ["use en", "pick in", "done", "use en", "pick in", "done", "use in", "done"]


@pytest.mark.parametrize(("language", "large"), [("en", True), ("ja", False)])
def test_a_full_row_takes_more_cards_between_its_own_and_each_can_be_played(
    launch, language, large
):
    stacked(ELEVEN_KINDS)
    driver = launch("jobutsu", language=language, large_text=large)
    table, lying = driver.scene, {}
    for move in THREE_DRAWS:
        driver.click("pick:in") if move == "pick in" else make(driver, move)
        for piece, pose in layout.hand_poses(table.timeline.shown).items():
            assert lying.setdefault(piece, pose) == pose, (piece, move)
    hand, shown = table.session.view().hand, table.timeline.shown
    cards = [driver.spot(spot).box for spot in driver.spots("card:")]
    assert len(cards) == len(set(hand)) == 11 > shown.places
    assert not any(one.colliderect(other) for one, other in combinations(cards, 2))
    driver.hover("end")
    for piece in shown.hand:
        gist = rule("table.gist", piece.card, ORDINARY)
        assert driver.says(CARDS[piece.card].name if layout.is_overlapped(shown, piece) else gist)
    for name in hand:
        driver.hover(card(driver, name))
        assert driver.says(rule("guide.card", name, ORDINARY)) and not driver.ui.cramped
        assert not driver.says("crosses the river")
    for move in ("use toku3", "trash shokuyoku"):
        make(driver, move)
        assert table.session.history.played[-1] == move


def draws_first(state, chance):
    legal = rules.legal_moves(state)
    for move in ("pick in", "use en", "use in"):
        if move in legal and "in" in state.hand + state.used and chance.random() < 0.8:
            return move
    return chance.choice([move for move in legal if move != "end"] or legal)


@pytest.mark.parametrize(
    "deals", [range(8), pytest.param(range(8, 300), marks=pytest.mark.long)], ids=["few", "many"]
)
def test_in_random_play_every_card_keeps_its_place_all_turn(deals):
    crowded = crossed = 0
    for deal in deals:
        state, animator, chance = rules.start(deal), Animator(ORDINARY), Random(deal)
        before, paid = animator.at_rest(rules.view(state), 0), 0
        while state.status == "playing":
            move = draws_first(state, chance)
            after, events = rules.apply(state, move)
            steps = list(animator.steps(rules.view(state), events))
            paid = len(after.beyond) if move == "end" else paid
            now = animator.at_rest(rules.view(after), paid)
            assert len(now.hand) == len(after.hand)
            assert len({(one.card, at) for one, at in now.hand.items()}) == len(layout.tops(now))
            assert all(
                layout.HAND.contains(pose.box.inflate(0, -1)) for pose in layout.tops(now).values()
            )
            was, poses = layout.poses(before), layout.poses(now)
            for zone in ("hand", "used", "higan", "beyond"):
                stayed = set(before.piles[zone]) & set(now.piles[zone])
                assert move == "end" or all(was[one] == poses[one] for one in stayed), (deal, move)
            crossed += move != "end" and after.beyond != state.beyond
            if move == "end" and steps and after.status == "playing":
                dealt = layout.poses(steps[-1].snapshot)
                assert not now.vacated and all(
                    dealt[one] == poses[one] for one in now.piles["higan"]
                )
            crowded += len(layout.tops(now)) > now.places
            state, before = after, now
    assert crowded and crossed


def test_the_far_shore_stays_while_cause_crosses_the_river_and_is_undone(launch):
    hands = ["toku1 shokuyoku zaiyoku toku2 kizuki"] * 2 + ["toku1 akirame satori yurushi en"] * 2
    hands += ["toku1 toku2 toku2 toku3 toku3", "in"]
    stacked(" ".join(hands), ["trash toku1", "end"] * 5 + ["use in"])
    driver = launch("jobutsu")
    table = driver.scene

    def far_shore():
        shown = table.timeline.shown
        return {piece: layout.poses(shown)[piece] for piece in shown.piles["higan"]}

    crossed = far_shore()
    table.go_back(10)
    before = far_shore()
    driver.settle()
    driver.hover(card(driver, "in"))
    assert driver.says("using it now crosses the river")
    assert (len(before), len(crossed)) == (5, 3) and crossed.items() <= before.items()
    table.play(["use in", "done"])
    driver.settle()
    assert far_shore() == crossed
    table.play(["end"])
    driver.settle()
    assert [*far_shore().values()] == [*before.values()][:3]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("large", "least"), [(False, 14), (True, 18)])
def test_seven_kinds_show_their_rules_legibly(launch, language, large, least):
    stacked(SEVEN_KINDS, ["use in", "done"])
    driver = launch("jobutsu", language=language, large_text=large, vow="no_desire")
    hand = driver.scene.session.view().hand
    assert all(driver.says(rule("table.gist", name, ORDINARY)) for name in hand)
    cards = [driver.spot(spot).box for spot in driver.spots("card:")]
    assert not any(one.colliderect(other) for one, other in combinations(cards, 2))
    for name in hand:
        driver.hover(card(driver, name))
        assert driver.says(rule("guide.card", name, ORDINARY))
        assert not driver.ui.cramped and driver.ui.least_px >= least


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(1366, 768), (1280, 800)])
@pytest.mark.parametrize("vow", ["six", "ascetic"])
def test_a_whole_game_fits_in_large_text(launch, language, size, vow):
    game = puzzle_files.vow_record(vow)
    stacked(" ".join(game.states[0].shuffles[0]), toll=game.state.toll)
    driver = launch("jobutsu", language=language, size=size, large_text=True, vow=vow, gauge=True)
    table = driver.scene

    def fits():
        assert not driver.ui.cramped

    for zone in ("deck", "higan"):
        driver.click(f"pile:{zone}")
        fits()
        driver.click("close")
    while table.session.status == "playing":
        driver.click("hint")
        fits()
        if driver.spots("play_on"):
            break
        move = table.script.advised
        driver.click("hint:close")
        for spot in driver.spots("card:")[:3]:
            driver.hover(spot)
            fits()
        make(driver, move)
        fits()


def test_each_realm_has_its_own_table_without_what_cannot_matter(launch):
    for realm, name in enumerate(REALMS, 1):
        assert setting_of(puzzle_files.on_map(realm, 1)).backdrop == f"realm-{name}"
    driver = launch()
    on_map.play(driver.app, 1, 1)
    driver.settle()
    assert driver.ui.place == "realm-hell"
    assert not driver.spots(("thread", "crossing", "contents", "pile:beyond", "par"))
    on_map.play(driver.app, 6, 4)
    driver.settle()
    assert driver.spots("crossing")
    assert driver.spots("left:") == [
        f"left:{one}" for one in ("toku1", "toku2", "kizuki", "satori")
    ]


@pytest.mark.long
def test_no_puzzle_hides_a_part_that_play_can_reach():
    for realm in range(1, len(REALMS) + 1):
        for place in range(1, 9):
            puzzle = puzzle_files.on_map(realm, place)
            setting, start, chance = setting_of(puzzle), puzzle.start, Random(place)
            for _ in range(40 if puzzle.goal.turns == 1 else 0):
                state = start
                while moves := [move for move in rules.legal_moves(state) if move != "end"]:
                    drawing = [move for move in moves if move in ("use in", "use en", "pick in")]
                    state = rules.apply(state, chance.choice(drawing or moves))[0]
                    assert setting.river or state.crossings == start.crossings, puzzle.id
                    unseen = len(rules.view(state).unseen) != len(rules.view(start).unseen)
                    assert setting.kinds or not unseen, puzzle.id


def test_use_and_trash_keep_their_height_however_small_the_cards(launch):
    stacked("toku1 toku2 toku2 toku3 zaiyoku in en toku1 satori akirame")
    driver = launch("jobutsu")
    widths, heights = set(), set()
    for move in ("end", "use in"):
        driver.hover(card(driver, "toku1"))
        widths.add(driver.spot(card(driver, "toku1")).box.width)
        heights.add((driver.spot("use").box.top, driver.spot("trash").box.top))
        make(driver, move)
    assert (len(widths), len(heights)) == (2, 1)
    for spot, offered in ((card(driver, "toku1"), True), ("trash", False)):
        driver.hover(spot)
        driver.send()
        assert ("Put back" in driver.ui.texts) == offered
