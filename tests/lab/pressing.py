"""Using the lab's screens, and reading their charts."""

import csv

from ..view.layout import cut_short, faults

OPENS_A_DIALOG = ("File…", "A zip…", "A folder…")


def bench_of(driver):
    return getattr(driver.app.activity, "bench", driver.app.activity)


def chart_of(driver):
    return bench_of(driver).chart()


def press(driver, *names):
    for name in names:
        driver.click(f"press:{name}")
        driver.wait_until(
            lambda: (
                not getattr(bench_of(driver), "is_busy", False)
                and "press:Stop" not in driver.actions
            )
        )


def choose_game(driver, title):
    press(driver, "game", f"game {title}")


def slide_to(driver, name, value):
    """Clicks the slider's rail where the value lies."""
    slider = bench_of(driver).lesson_controls()[name]
    (track,) = (r.rect for r in driver.screen.regions if getattr(r.action, "name", "") == name)
    rail, along = track.narrowed(14), slider.values.index(value) / (len(slider.values) - 1)
    driver.click_at(rail.x + rail.w * along, rail.cy)
    assert bench_of(driver).lesson_controls()[name].value == value


def layout_faults(driver):
    cut = [text for text in cut_short(driver.screen) if text not in OPENS_A_DIALOG]
    return faults(driver.screen, driver.window.view.sheet) + cut


def saved_rows(driver, home):
    press(driver, "Save the chart")
    driver.click("dismiss")
    (sheet,) = home.glob("screenshots/*.csv")
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    sheet.unlink()
    return rows
