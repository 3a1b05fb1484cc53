"""Random clicks, keys and resizes at the real window. DICEGAME_MONKEY=50000 makes a long run."""

import os
import random
import shutil
import time
from functools import partial
from types import SimpleNamespace

import pytest

from dicegame.commands.window import open_checker, open_teachers
from dicegame.controller.window.navigation import screen_at
from dicegame.controller.window.places import (
    ToAssignment,
    ToReplay,
    ToReview,
    ToUnfinished,
)
from dicegame.controller.window.winners import WinnersScreen
from dicegame.grading.screens.assign import Assign
from dicegame.lab.screens.bench import TABS
from dicegame.lab.screens.benches import bench_for
from dicegame.lab.screens.tournament import TournamentBench
from dicegame.model.catalogue import CATALOGUE
from dicegame.model.game_setup import GameSetup
from dicegame.storage import desktop
from dicegame.storage.record_format import from_record, to_record
from dicegame.storage.saves import Save
from dicegame.storage.winners import Winners

from ..checking.slips import PROGRAMS
from ..support.desk import (
    add,
    add_programs,
    set_assignment,
    set_programs,
    set_tournament,
    start_class,
)
from ..support.games import DATA, KEYS, new, play_out
from ..support.school import (
    NAMES,
    OVER_12,
    canvas_name,
    crop,
    entry,
    from_canvas,
    gradebook,
    pdf_file,
    played,
    program,
    put,
    sent_to_canvas,
    slipped,
    word_file,
)
from ..support.sites import Moodle
from ..support.sweeps import sampled

EVENTS = int(os.environ.get("DICEGAME_MONKEY", 1600))
SAMPLED_EVENTS = EVENTS if "DICEGAME_MONKEY" in os.environ else sampled(400, EVENTS)
VISIT = min(SAMPLED_EVENTS // 50, 32)  # events on one screen, before the next is opened
KEYSYMS = [
    *"rrrrssphua123456789x",
    "Tab",
    "Return",
    "space",
    "Left",
    "Right",
    "Up",
    "Down",
    "F1",
    "Escape",
]


@pytest.fixture(autouse=True)
def no_other_programs(monkeypatch):
    """Nothing that the monkey presses may open a browser or a file manager."""
    quiet = SimpleNamespace(DEVNULL=None, Popen=lambda command, **streams: None)
    monkeypatch.setattr(desktop, "subprocess", quiet)


def click(real, x, y):
    for sequence in ("<Motion>", "<Button-1>", "<ButtonRelease-1>"):
        real.canvas.event_generate(sequence, x=x, y=y, time=int(time.monotonic() * 1000) % 2**31)


def meddle(real, chooser):
    luck, actions = chooser.random(), [a for a in real.actions if a != "quit"]
    if luck < 0.01:
        real.top.geometry(f"{chooser.randint(560, 1900)}x{chooser.randint(320, 1000)}+0+0")
    elif luck < 0.4:
        key = chooser.choice(KEYSYMS)
        for sequence in (f"<Key-{key}>", f"<KeyRelease-{key}>"):
            real.top.focus_lastfor().event_generate(sequence, time=chooser.randrange(1, 10**9))
    elif luck < 0.5:
        click(real, *(chooser.randrange(side) for side in real.window.view))
    else:
        # Mostly at the game itself, or few games would ever be finished.
        rare = (
            "menu",
            "back",
            "screenshot",
            "save_screenshot",
            "rules",
            "undo",
            "press:Save",
        )
        weights = [
            0.05 if a.startswith(rare) else 6 if a in ("play", "start") else 1 for a in actions
        ]
        click(real, *real.window.view.to_pixels(*real.centre(*chooser.choices(actions, weights))))


def meddle_harmlessly(real, chooser, home):
    meddle(real, chooser)
    real.top.update()
    real.step()
    real.settle()
    assert not (home / "errors.log").exists()


def test_a_monkey_cannot_break_the_lab(real, home, monkeypatch):
    monkeypatch.setattr(real.window, "ask_path", lambda *question: "")
    chooser, seen = random.Random(SAMPLED_EVENTS), set()
    for event in range(SAMPLED_EVENTS // 5):
        if event % VISIT == 0 or real.app.activity.name != "lab":
            real.app.to_menu()
            real.app.show(bench_for(real.app, TABS[event // VISIT % len(TABS)]))
            real.settle()
        seen.add(real.app.activity.tab)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert seen == set(TABS)


def test_a_monkey_cannot_break_the_other_screens(real, home, tmp_path, monkeypatch):
    """Whatever it is asked for, it picks any file or folder of the samples."""
    samples = shutil.copytree(DATA, tmp_path / "samples", ignore=shutil.ignore_patterns("*.txt"))
    files = [samples / "hand-ins-1", samples / "strategies-1", *sorted(samples.glob("*-1/*"))]
    chooser, seen = random.Random(SAMPLED_EVENTS), set()
    monkeypatch.setattr(real.window, "ask_path", lambda *question: str(chooser.choice(files)))
    finished = play_out(new("over-12"))
    Winners(print).enter(finished)
    for key in ("pig", "yahtzee"):
        Save(new(key, moves=["roll"])).write()
    places = [ToUnfinished(), ToReview(finished), ToReplay(samples / "format-1" / "record.json")]
    screens = [open_teachers, Assign, TournamentBench, WinnersScreen]
    screens += [*(partial(screen_at, p) for p in (*places, ToAssignment("WE7X-9Y4C")))]
    real.click("keys:Assignment code")
    for event in range(SAMPLED_EVENTS // 4):
        if event and event % VISIT == 0:
            real.app.to_menu()
            real.app.show(screens[event // VISIT % len(screens)](real.app))
            real.settle()
        seen.add(type(real.app.activity).__name__)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert {"Keyboard", "Assign", "Teachers", "TournamentBench", "Resume", "Replay"} <= seen


def test_a_monkey_cannot_break_the_class_book(real, home, tmp_path, monkeypatch):
    start_class(real, tmp_path, gradebook(NAMES, {"Quiz (5)": 5, "Week 1 (6)": 20}))
    set_assignment(real, OVER_12)
    copied = crop(played("Me"))
    files = from_canvas(NAMES[:9]) | {canvas_name(name): copied for name in NAMES[9:11]}
    files |= {f"IMG_{n}.png": crop(played(f"Zz{n}", NAMES[n])) for n in range(20, 24)}
    add(real, tmp_path / "in.zip", files | {"a.png": crop(played("Q", most=1)), "b.doc": b"?"})
    paths = [
        tmp_path / "in.zip",
        tmp_path / "roster.csv",
        put(tmp_path / "m.csv", Moodle(NAMES[:20]).export()),
    ]
    chooser, seen = random.Random(SAMPLED_EVENTS), set()
    monkeypatch.setattr(real.window, "ask_path", lambda *question: str(chooser.choice(paths)))
    doors = ["desk", "export", "desk", "add", "desk", "class_list", "settings", "backups"]
    for event in range(SAMPLED_EVENTS // 4):
        if event % VISIT == 0:
            real.app.to_menu()
            real.app.show(open_teachers(real.app))
            real.settle()
            real.click(*{doors[event // VISIT % len(doors)]}.intersection(real.actions))
        seen.add(type(real.app.activity).__name__)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert {"Desk", "Export", "Adding", "ClassListScreen", "Assign", "Choose"} <= seen


def test_a_monkey_cannot_break_the_sorting_of_a_shared_folder(real, home, tmp_path, monkeypatch):
    start_class(real, tmp_path, gradebook(NAMES))
    set_assignment(real, OVER_12)
    add(real, folder := tmp_path / "shared", {f"{n}.png": crop(played(n)) for n in NAMES[:9]})
    real.click("back")
    for _ in range(2):
        set_tournament(real, "over-12")
    put(folder, {f"{n}.strategy": entry(n) for n in NAMES[:3]} | {"late.png": crop(played("Di"))})
    chooser, seen = random.Random(SAMPLED_EVENTS), set()
    monkeypatch.setattr(real.window, "ask_path", lambda *question: str(folder))
    for event in range(SAMPLED_EVENTS // 8):
        if event % (2 * VISIT) == 0:
            real.app.to_menu()
            real.app.show(open_teachers(real.app))
            real.settle()
            put(folder, {f"{NAMES[event % 30]} {event}.strategy": entry(NAMES[event % 30], 9)})
            real.click("add", "choose_folder")
            real.wait_until(lambda: not real.shows("Reading"))
        seen.add(type(real.app.activity).__name__)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert "SortFiles" in seen


def test_a_monkey_cannot_break_check_my_program(real, home, tmp_path, monkeypatch):
    """Meanwhile the file is saved, cut short and deleted."""
    names = ("phase2_sheet.py", "phase1_top_level.py", "phase1_sheet.py")
    sources = [(PROGRAMS / name).read_text(encoding="utf-8") for name in names]
    chooser, seen, file = random.Random(SAMPLED_EVENTS), set(), tmp_path / "mine.py"
    monkeypatch.setattr(real.window, "ask_path", lambda *question: str(file))
    for event in range(SAMPLED_EVENTS // 6):
        visit, step = divmod(event, 3 * VISIT)
        source = sources[visit % len(sources)]
        if step == 0:
            file.write_text(source.replace("< 21", "<= 21"), encoding="utf-8")
            real.app.show(open_checker(real.app))
            real.settle()
            real.click("choose")
            real.wait_for("Checked at")
            checker, results = real.app.activity, vars(real.app.activity).copy()
            if visit == 0:
                real.press("z")  # enlarges the screenshot
        elif step == 2 * VISIT:
            file.write_text(source[: chooser.randrange(len(source))], encoding="utf-8")
        elif step == 5 * VISIT // 2:
            file.unlink()
        elif step % 10 == 0:  # back to the results, which are slow to get again
            vars(checker).update(results)
            real.app.show(checker)
            real.settle()
        seen.add(type(real.app.activity).__name__)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert {"MyProgram", "Enlarged"} <= seen


def test_a_monkey_cannot_break_a_programs_assignment(real, home, tmp_path, monkeypatch):
    start_class(real, tmp_path, gradebook(NAMES))
    set_programs(real, "allocated")
    real.click("done")
    set_programs(real)
    ann, bob, cy = NAMES[:3]
    same = {"a.py": program("phase1_sheet"), "b.docx": word_file("begin"), "c.pdf": pdf_file("end")}
    files = sent_to_canvas(ann, same | {"d.py": slipped("phase2_sheet", ann), "e.zip": b"PK\3\4"})
    files |= sent_to_canvas(bob, same) | sent_to_canvas(
        cy, {"a.py": b"print(1", "b.py": b"input()"}
    )
    add_programs(real, tmp_path / "in.zip", files | {"who/a.py": b"print(2)", "who/1.gif": b"GIF8"})
    paths = [tmp_path / "in.zip", tmp_path / "roster.csv", tmp_path / "who"]
    chooser, seen = random.Random(SAMPLED_EVENTS), set()
    monkeypatch.setattr(real.window, "ask_path", lambda *question: str(chooser.choice(paths)))
    doors = [
        *(["cell:2:1"], ["desk"], ["cell:2:1", "whole_screen"], ["cell:2:2", "side_by_side"]),
        *(["settings"], ["cell:2:3"], ["select:1", "settings", "games_list"], ["cell:2:2"]),
        ["cell:2:1", "showfile:1", "run_again"],
    ]
    for event in range(SAMPLED_EVENTS // 4):
        if event % VISIT == 0:
            real.app.to_menu()
            real.app.show(open_teachers(real.app))
            real.settle()
            for action in doors[event // VISIT % len(doors)]:
                real.click(*{action}.intersection(real.actions))
        seen.add(type(real.app.activity).__name__)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert {"ProgramDesk", "WholeScreen", "SideBySide", "AssignPrograms", "GamesList"} <= seen


def test_a_monkey_cannot_break_it(real, home, monkeypatch):
    swallowed, played, finished = [], set(), set()
    monkeypatch.setattr(
        real.top._root(), "report_callback_exception", lambda *e: swallowed.append(e)
    )
    monkeypatch.setattr(real.window, "ask_path", lambda *question: "")
    chooser, each = random.Random(SAMPLED_EVENTS), min(150, SAMPLED_EVENTS // len(KEYS))
    for event in range(SAMPLED_EVENTS):
        if event % each == 0:
            real.app.to_menu()
            real.app.session.remember(GameSetup())  # which unseats any computers
            real.app.activity.act(CATALOGUE[event // each % len(KEYS)])
            real.settle()
            real.type("seed", str(event))
            real.click("start", "play")
            played.update([real.match.listing.key] * len(real.match.steps))
        meddle(real, chooser)
        real.top.update()
        real.settle()
        if (match := getattr(real.app.activity, "match", None)) and match.steps:
            finished.update([match.listing.key] * match.over)
            assert from_record(to_record(match)).state == match.state
        assert not swallowed and not (home / "errors.log").exists()
    assert played == set(KEYS) and len(finished) > len(KEYS) / 4
