"""Whether a screen can be read with Large text."""

from itertools import combinations

from pygame import Rect

from scenes.ui.widgets.buttons import note

LEAST_PX = {(960, 600): 13, (1920, 1080): 26, (1366, 768): 18}


def ink(line):
    surface, box, _, clip = line.layer
    inked = surface.get_bounding_rect().move(box[:2])
    return inked.clip(clip) if clip else inked


def check_large(driver):
    """The scene in front and its tooltips are large, sans, whole, and clear of other text."""
    ui, faults = driver.ui, []
    ui.now += 1  # a progress dialog waits before it shows
    for size, least in LEAST_PX.items():
        ui.resize(size)
        ui.begin()
        driver.scene.draw(ui)
        inks = [(line.words, ink(line)) for line in ui.lines if line.font != "brush"]
        for (one, box), (other, beside) in combinations(inks, 2):
            faults += [(size, one, "overlaps", other)] * box.colliderect(beside)
        window = Rect((0, 0), size)
        faults += [(size, one, "is outside") for one, box in inks if box and box not in window]
        for spot in ui.spots:
            if tip := spot.why or spot.tip:
                note(ui, tip, spot.box)
        faults += [(size, words, "is cut") for words in ui.cramped]
        assert {line.font for line in ui.lines} - {"brush"} == {"sans"}
        assert ui.least_px >= least
    driver.send()
    assert not faults, "\n".join(map(str, faults))
