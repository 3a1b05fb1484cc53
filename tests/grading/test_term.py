"""One class of 30 through three weeks, by real clicks in the real window."""

from dicegame.storage.screenshots import encode
from dicegame.view.snapshot import table_picture

from ..support.desk import choose, marks
from ..support.display import xdotool
from ..support.driver import RealDriver, hurry
from ..support.school import NAMES, canvas_name, crop, from_canvas, played, put
from ..support.sites import Canvas

CLICKS_IN_A_DIALOG = 2  # the file, and Open
CLICKS_IN_A_WEEK = 12


class Week:
    """The program, started afresh. It counts the teacher's clicks."""

    def __init__(self):
        self.real, self.clicks = RealDriver(), 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.real.app.to_menu()
        self.real.settle()
        self.real.window.close()

    def click(self, *actions):
        for action in actions:
            self.real.wait_until(lambda action=action: action in self.real.actions)
            xdotool("mousemove", *self.real.on_screen(action), "click", 1)
            self.real.flush()
            self.clicks += 1

    def type(self, text):
        xdotool("type", text)
        self.real.flush()

    def choose(self, action, path, contents):
        choose(self.real, put(path, contents))
        self.click(action)
        self.clicks += CLICKS_IN_A_DIALOG

    def set_assignment(self, game):
        self.click("assign", f"game:{game}")
        code = self.real.app.activity.code
        self.click("save")
        return code

    def add(self, path, files):
        self.click("add")
        self.choose("choose_zip", path, files)
        self.real.wait_for("with nothing in")

    def export_to(self, canvas, folder, *answers):
        self.click("export", *answers, "write")
        self.real.wait_for("The files are written")
        canvas.upload((folder / "import.csv").read_bytes())


def test_three_weeks(x_display, monkeypatch, shared_tables, tmp_path):
    hurry(monkeypatch.setattr)
    columns = first, second, third = "Week 1 (501)", "Week 2 (502)", "Week 3 (503)"
    canvas = Canvas(list(NAMES), {first: 10, second: 20, third: 10, "Essay (504)": 50})
    folders = [tmp_path / f"CS 115 - Week {number}" for number in (1, 2, 3)]
    download = tmp_path / "submissions.zip"

    with Week() as week:  # the class is started once
        week.click("teachers")
        week.type("CS 115")
        week.choose("choose_roster", tmp_path / "gradebook.csv", canvas.export())
        assert week.real.shows("30 students") and week.real.shows("Ash, Ann")

    with Week() as week:  # Cy sends nothing, and Di's game is unfinished
        week.click("teachers")
        code = week.set_assignment("over-12")
        first_files = from_canvas(NAMES[4:], code) | from_canvas(
            NAMES[:2], code, lambda m: encode(table_picture(m), m)
        )
        first_files[canvas_name("Di Dale")] = crop(played("Di", code=code, most=1))
        week.add(download, first_files)
        week.click("desk")
        assert week.real.shows("Di Dale: not finished")
        week.type("4\n")
        week.click("item:3:0", "reply:0")
        week.export_to(canvas, folders[0])
        assert week.clicks <= CLICKS_IN_A_WEEK + 2 * 2
    canvas.cells["Ann Ash", "Essay (504)"], canvas.cells["Bob Birch", first] = "45", "9"

    with Week() as week:  # all goes well, and inherits nothing
        week.click("teachers")
        week.add(download, from_canvas(NAMES, week.set_assignment("pig")))
        week.export_to(canvas, folders[1])
        assert week.clicks <= CLICKS_IN_A_WEEK

    with Week() as week:  # a second download of week 1 has Cy's late game
        week.click("teachers", "select:1")
        late = {canvas_name("Cy Cole", late=True): crop(played("Cy", code=code))}
        week.add(tmp_path / "submissions (1).zip", first_files | late)
        assert week.real.shows("1 new file")
        week.click("desk")
        assert week.real.shows("New work since your 0")
        week.click("reply:0")
        week.export_to(canvas, folders[0], "changed")
        assert week.clicks <= CLICKS_IN_A_WEEK + 1

    canvas.names = ["Eli Elder", *NAMES[:-1]]
    with Week() as week:  # Eli joins, and Dot leaves
        week.click("teachers", "class_list")
        week.choose("newer_list", tmp_path / "gradebook (1).csv", canvas.export())
        assert week.real.shows("It adds Eli Elder. It drops Dot Daisy")
        week.click("answer:2")

    with Week() as week:  # Fay emails a photo, and Hal played with Gus
        week.click("teachers")
        code = week.set_assignment("twenty-one")
        files = from_canvas([n for n in canvas.names if n[:3] not in ("Fay", "Gus", "Hal")], code)
        files[canvas_name("Gus Gorse")] = crop(played("Gus Gorse", "Hal Holly", code=code))
        week.add(download, files | {"IMG_0412.png": crop(played("Fifi", code=code))})
        week.click("desk", "reply:0", "reply:0")
        week.export_to(canvas, folders[2])
        assert week.clicks <= CLICKS_IN_A_WEEK + 2
        assert (marks(week.real, 0)["Di Dale"], marks(week.real, 0)["Eli Elder"]) == ("4", "")

    expected = {(name, c): str(canvas.columns[c]) for name in NAMES for c in columns}
    del expected["Dot Daisy", third]
    expected |= {("Eli Elder", third): "10", ("Di Dale", first): "4"}
    assert canvas.cells == expected | {("Ann Ash", "Essay (504)"): "45", ("Bob Birch", first): "9"}
