"""What a teacher does in the class book's screens."""

from .school import put


def choose(driver, path):
    """The next file dialog gets this answer."""
    driver.window.ask_path = lambda *question: str(path)


def start_class(driver, folder, roster, name="CS 115"):
    driver.click("teachers")
    driver.type("class_name", name)
    choose(driver, put(folder / "roster.csv", roster))
    driver.click("choose_roster")
    driver.press("Return")


def set_assignment(driver, code, **fields):
    driver.click("assign")
    for name, text in {"code": code, **fields}.items():
        driver.type(name, text)
    driver.click("save")


def add(driver, path, files, outcome="marked"):
    choose(driver, put(path, files))
    driver.click("add", "choose_zip")
    driver.wait_for(outcome)


def type_at_desk(driver, name, text):
    driver.type(next(a for a in driver.actions if a.startswith(f"typing:{name}")), text)


def marks(driver, week=-1):
    """Each student's mark as the book has it now."""
    opened = driver.app.activity.opened
    opened.refresh()
    return {
        r.student.spoken_name: r.mark for r in opened.marking(opened.assignments[week].key).results
    }


def set_tournament(driver, contest, **fields):
    driver.click("assign", "tournament", f"game:{contest}")
    for name, text in fields.items():
        driver.type(name, text)
    driver.click("save")


def set_programs(driver, *choices, **points):
    driver.click("assign", "programs", *choices)
    for line, text in points.items():
        driver.type(f"box:{line}", text)
    driver.click("save")


def add_programs(driver, path, files):
    """Says yes to running them, and waits until all have run."""
    add(driver, path, files, outcome="that your students wrote?")
    driver.click("run")
    driver.wait_until(lambda: driver.shows("to look at"), seconds=120)
