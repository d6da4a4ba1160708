"""Steps in the card editor that its tests share."""

from scenes.workshop.workshop import Workshop


def clicks(driver, *spots):
    for spot in spots:
        driver.click(spot)


def edit_of(driver):
    return next(one for one in driver.app.stack if isinstance(one, Workshop)).editor_tab.editor.edit


def add(driver, name, *spots):
    driver.click("add")
    driver.type(name)
    clicks(driver, *spots)
