"""A seeded player who does anything at all, and checks after each act that no card is lost."""

from collections import Counter

import pygame
from pygame.event import Event

from game.jobutsu.state import ZONES
from scenes.jobutsu.table import scene as jobutsu_table
from scenes.shinsengumi.table import scene as shinsengumi_table
from scenes.title import Title
from tests.endurance import good_moves
from tests.scenes.driver import Driver

KEYS = [
    *["tab", "shift+tab", "left", "right", "up", "down", "return", "space"] * 3,
    *["escape", "f1", "f11", "backspace", "delete", "home", "end", "page up", "page down"],
    *["ctrl+z", "ctrl+y", "ctrl+c", "ctrl+v", "ctrl+a", ",", ".", *"abcdefhilmnoprstuwxz"],
    *["ctrl+x", "shift+left", "shift+up", "ctrl+right", "ctrl+backspace", "shift+end"],
]
BUTTONS = [*["left", "right", "up", "down", "a"] * 3, "b", "x", "y", "lb", "rb", "lt", "start"]
BUTTONS += ["select"]
SIZES = [(960, 600), (1024, 768), (1280, 720), (1366, 768), (1400, 600), (961, 1003)]
WORDS = ["7", "１２", "沖田総司", "{name}", "%s", "😀", "a" * 90, " ", "\0", "<b>&", "-1"]
LIKING = {"card": 6, "title": 0.2, "quit": 0.1, "pile": 0.4, "exhibit": 0.5}
LIKING |= dict.fromkeys(("back", "close", "cancel"), 0.3) | {"pdf": 0.2, "png": 0.2}
WAYS_OUT = ("title", "notice:ok", "confirm", "close", "cancel", "back", "skip", "next")
WAYS_OUT += ("rest", "best:0")  # the poems are left by finishing them


class CountingDriver(Driver):
    sent = 0

    def send(self, *events, **options):
        self.sent += len(events)
        super().send(*events, **options)


class Monkey:
    """Takes over a `CountingDriver`, wherever that has got to."""

    def __init__(self, driver, dice, files):
        self.driver, self.dice, self.files = driver, dice, files
        driver.sent = 0
        driver.app.configure(speed=dice.choice(["fast", "fast", "none"]))
        # Answers arrive only while it waits, so a seed always takes the same path.
        self.deliveries = {worker: worker.deliver for worker in self.driver.app.workers}
        for worker in self.deliveries:
            worker.deliver = lambda: False
        self.acts = {
            self.click_spot: 60,
            self.click_anywhere: 4,
            self.drag: 4,
            self.press: 14,
            self.use_controller: 4,
            self.wait: 10,
            self.play_on: 5,
            self.wheel: 1,
            self.type: 2,
            self.fill_in: 8,
            self.resize: 0.15,
            self.drop: 0.3,
            self.switch_language: 0.2,
            self.switch_text_size: 0.2,
            self.find_the_way_out: 0.15,
        }

    def act(self):
        self.dice.choices(list(self.acts), list(self.acts.values()))[0]()
        self.check()
        if self.dice.random() < 0.05:
            self.driver.picture()

    def check(self):
        driver = self.driver
        alive = driver.app.busy or driver.ui.next_frame <= driver.ui.now
        if not (alive or any(spot.action for spot in driver.ui.spots)):
            assert driver.ui.next_frame <= driver.ui.now + 1, driver.scene  # a result's pause
            driver.send(seconds=1)
            assert any(spot.action for spot in driver.ui.spots), driver.scene
        for scene in driver.app.stack:
            if isinstance(scene, jobutsu_table.Table):
                state = scene.session.history.state
                piles = {zone: Counter(getattr(state, zone)) for zone in ZONES}
                assert sum(piles.values(), Counter()) == Counter(deck := state.variant.deck)
                shown = scene.timeline.shown.piles
                assert len({piece for pile in shown.values() for piece in pile}) == len(deck)
                if not scene.timeline.busy:
                    assert {z: Counter(p.card for p in shown[z]) for z in ZONES} == piles
            elif isinstance(scene, shinsengumi_table.Table):
                history = scene.session.history
                assert all_cards(history.state) == cards_brought(history.setup)

    def point(self):
        width, height = self.driver.window.points
        return self.dice.uniform(-20, width + 20), self.dice.uniform(-20, height + 20)

    def spot(self):
        spots = [s for s in self.driver.ui.spots if (s.action or s.slide or s.why) and s.box.width]
        kinds = [spot.id.partition(":")[0] for spot in spots]
        weights = [
            LIKING.get(kind, 1) * (0.3 if spot.why else 1) / kinds.count(kind)
            for spot, kind in zip(spots, kinds, strict=True)
        ]
        if not spots:
            return self.point()
        box = self.dice.choices(spots, weights)[0].box
        inside = (self.dice.uniform(box.left, box.right), self.dice.uniform(box.top, box.bottom))
        return self.driver.ui.to_pixels(inside)

    def click_at(self, down, up):
        driver = self.driver
        driver.send(Event(pygame.MOUSEMOTION, pos=down))
        driver.button(True, down)
        if up != down:
            driver.send(Event(pygame.MOUSEMOTION, pos=up))
        driver.button(False, up)

    def click_spot(self):
        position = self.spot()
        for _ in range(self.dice.choice([1] * 8 + [2, 3])):
            self.click_at(position, position)

    def click_anywhere(self):
        self.click_at(*[self.point()] * 2)

    def drag(self):
        self.click_at(self.spot(), self.point())

    def press(self):
        self.driver.press(self.dice.choice(KEYS), settle=False)

    def use_controller(self):
        for button in self.dice.choices(BUTTONS, k=self.dice.choice([1, 3, 6])):
            self.driver.hold(button)
            self.driver.hold(button, down=False)

    def wait(self):
        while self.driver.app.busy:
            for deliver in self.deliveries.values():
                deliver(wait=1)
        self.driver.send(seconds=self.dice.choice([0.05, 0.3, 2]))

    def play_on(self):
        well = self.dice.random() < 0.7
        for _ in range(self.dice.choice([1, 3, 40])):
            table = self.driver.scene
            if not (move := good_moves.for_person(table, well=well)):
                return
            if isinstance(table, jobutsu_table.Table):
                table.attempt(move)
            else:
                table._play(move)  # as a click does, so that a lesson may refuse it
            self.driver.send()

    def wheel(self):
        self.driver.wheel(self.dice.randint(-9, 9))

    def type(self):
        words = self.dice.choice(WORDS)
        self.driver.send(Event(pygame.TEXTEDITING, text=words, start=0, length=0))
        if self.dice.random() < 0.8:
            self.driver.type(words)

    def fill_in(self):
        if fields := [spot for spot in self.driver.ui.spots if spot.typist]:
            self.click_at(*[self.driver.ui.to_pixels(self.dice.choice(fields).box.center)] * 2)
            self.type()

    def resize(self):
        self.driver.resize(self.dice.choice(SIZES))

    def drop(self):
        paths = self.dice.sample(self.files, self.dice.choice([1, 1, 1, 3]))
        self.driver.send(*(Event(pygame.DROPFILE, file=str(path)) for path in paths))

    def switch_language(self):
        self.driver.app.configure(language=self.dice.choice(["ja", "en"]))
        self.driver.send()

    def switch_text_size(self):
        self.driver.app.configure(large_text=not self.driver.app.settings.large_text)
        self.driver.send()

    def find_the_way_out(self):
        """No screen is a dead end: its buttons and Esc always lead back to the title."""
        driver, path = self.driver, []
        while not isinstance(driver.scene, Title):
            path.append(type(driver.scene).__name__)
            assert len(path) < 60, path
            ways = [way for way in WAYS_OUT if (spot := driver.ui.find(way)) and not spot.why]
            if ways and (ways[0] == "title" or len(path) % 3 == 0):
                self.click_at(*[driver.ui.to_pixels(driver.spot(ways[0]).box.center)] * 2)
            else:
                driver.press("escape", settle=False)
                self.wait()


def all_cards(state):
    """Count the cards by their owners, wherever they are, and fail if one is in two places."""
    pieces = [piece for piece, _ in state.face_up()] + [p for pile in state.secrets for p in pile]
    assert len({piece.id for piece in pieces}) == len(pieces)
    cards = [(piece.owner, piece.card.id) for piece in pieces]
    cards += [(seat, card.id) for seat, deck in enumerate(state.decks) for card in deck]
    return Counter(cards)


def cards_brought(setup):
    decks = enumerate(map(setup.cards_of, range(len(setup.seats))))
    return Counter({(seat, card.id): card.copies for seat, deck in decks for card in deck.cards})
