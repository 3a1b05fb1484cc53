"""Right programs are right, and slips are wrong for their true reason."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicegame.checking import games, runner
from dicegame.checking.check import check
from dicegame.checking.program import Program, part_of, read_program
from dicegame.checking.reading import lines_in, numbers_in
from dicegame.checking.report import FOLLOWS, Fault, Trial, pack, unpack
from dicegame.checking.scenarios import plain_game, sample_runs, scenarios, sheet_transcript
from dicegame.model.catalogue import find_game

from ..support.games import ROOT
from ..support.sweeps import FULL
from .slips import PROGRAMS, SLIPS, planted

KIT = ROOT / "dicegame" / "kit"
SHEET = (PROGRAMS / "phase1_sheet.py").read_text(encoding="utf-8")
RIGHT_PROGRAMS = sorted(PROGRAMS.glob("*.py"))


def checked(source, encoding="utf-8", **settings):
    return check(Program("mine.py", {"mine.py": source.encode(encoding)}), **settings)


def play_only(monkeypatch, *titles):
    """Cuts a check to its first game and these. Each game costs a process."""

    def chosen(passes, has_window):
        kept = {plain_game(passes).title, *titles}
        every = scenarios(passes, has_window)
        assert kept <= {game.title for game in every}
        return [game for game in every if FULL or game.title in kept]

    monkeypatch.setattr(games, "scenarios", chosen)


@pytest.fixture
def two_games(monkeypatch):
    """For what shows in any game. Each player wins one of the two."""
    play_only(monkeypatch, "The sheet's sample run 1")


def first_fault(report):
    return next(t.fault for t in report.trials if t.verdict == "wrong" and t.fault.kind != FOLLOWS)


@pytest.mark.parametrize("path", RIGHT_PROGRAMS, ids=lambda path: path.stem)
def test_a_right_program_is_right(path, monkeypatch):
    """The sheet's two programs play all ten games. The rest play the first and three more."""
    every = scenarios(3, has_window=path.stem.startswith("phase2"))
    others = [game.title for game in every if game != plain_game(3)]
    if not (FULL or path.stem.endswith("sheet")):
        others = others[RIGHT_PROGRAMS.index(path) % 3 :: 3]
        play_only(monkeypatch, *others)
    report = check(read_program(path))
    assert (report.part, report.verdict, report.faults) == (path.stem[:6], "right", [])
    assert len(every) == 10 and len(report.trials) == 1 + len(others)


@pytest.mark.parametrize("name", ["design2.py", "phase1.py", "phase2.py"])
def test_the_kit_is_right_and_keeps_every_rule(name):
    report = check(read_program(KIT / name))
    assert (report.verdict, report.remarks) == ("right", ())
    assert pack(unpack(pack(report))) == pack(report)


def test_slips_are_wrong_for_their_true_reason(monkeypatch):
    """Tries one slip of each kind of fault. DICEGAME_SLIPS=all tries every slip."""
    monkeypatch.setattr(runner, "BUSY_SECONDS", 0.7)  # of processor time, to prove a loop endless
    slips = SLIPS
    if not (FULL or os.environ.get("DICEGAME_SLIPS")):
        slips = list({min(slip.kinds): slip for slip in SLIPS}.values())
    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(lambda slip: checked(planted(slip)), slips))
    missed = [
        (slip.name, slip.program, report.faults)
        for slip, report in zip(slips, reports, strict=True)
        if report.verdict != "wrong" or first_fault(report).kind not in slip.kinds
    ]
    assert len(missed) <= len(slips) * 0.05, missed
    assert "right" not in [report.verdict for report in reports]


def test_a_fault_gives_the_step_and_the_students_line():
    source = (KIT / "phase1.py").read_text().replace("        if total1 < 21:", "        if True:")
    report = checked(source)
    trial = next(trial for trial in report.trials if trial.title == "Player 1 reaches exactly 21")
    assert trial.fault.sentence == "Bob was asked to play after Ann had lost."
    assert "play_turn(name2" in source.split("\n")[trial.fault.line - 1]
    assert "Ann rolled a 6\nPlayer Bob" in trial.steps[trial.fault.step].printed


@pytest.mark.parametrize(("place", "verdict"), [(0, "right"), (-1, "unsure")])
def test_a_shuffled_die_is_never_wrong(two_games, place, verdict):
    roll = f"faces = [1, 2, 3, 4, 5, 6]; shuffle(faces); roll = faces[{place}]"
    source = SHEET.replace("roll = randint(1, 6)", roll).replace("randint", "shuffle")
    assert checked(source).verdict == verdict


@pytest.mark.parametrize(("shown", "verdict"), [("total2", "right"), ("total1", "wrong")])
def test_one_label_may_serve_both_totals(two_games, shown, verdict):
    start, end = SHEET.index('print(name1, "total roll"'), SHEET.index("        round_number = r")
    totals = f'print("Totals:", name1, total1, "/", name2, {shown})\n'
    passes = '        print("Passes:", name1, passes1, "/", name2, passes2)\n'
    assert checked(SHEET[:start] + totals + passes + SHEET[end:]).verdict == verdict


def test_a_die_may_be_shown_in_another_window_than_the_buttons(two_games):
    source = (PROGRAMS / "phase2_pop_ups.py").read_text()
    assert checked(source.replace("str(face)", "str(7 - face)")).verdict == "wrong"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Point(275, 410)", "Point(275, 900)", "The winner was drawn, but could not be seen"),
        ("Point(420, y)", "Point(160, y)", "The totals were drawn, but could not be seen"),
        (
            "row1.setText(line(name1, total1, passes1))",
            "Text(Point(160, 60), line(name1, total1, passes1)).draw(board); row1.undraw()",
            "drawn over the old ones",
        ),
    ],
)
def test_words_that_cannot_be_read_are_not_right(two_games, old, new, said):
    report = checked((PROGRAMS / "phase2_pop_ups.py").read_text().replace(old, new))
    assert report.verdict == "unsure" and said in report.faults[0]


def test_totals_under_each_others_names_are_not_right(two_games):
    source = (PROGRAMS / "phase2_captions.py").read_text()
    report = checked(
        source.replace("a = label(win, 150", "a = label(win, 451").replace(
            "b = label(win, 450", "b = label(win, 151"
        )
    )
    assert report.verdict == "unsure" and "the other player's name" in report.faults[0]


def test_a_label_may_follow_its_number():
    (line,) = lines_in("Ann has 0 points and 3 passes", ("Ann", "Bob"), 0, 0)
    assert [(n.value, *n.labels) for n in numbers_in(line)] == [(0, "total"), (3, "passes")]


def test_a_round_too_many_is_blamed_on_the_loops_test(two_games):
    source = (KIT / "phase1.py").read_text().replace("and total2 < 21", "and total2 <= 21")
    assert "<= 21" in source.split("\n")[first_fault(checked(source)).line - 1]


def test_a_starter_of_the_second_sheet_is_checked_as_its_own_game():
    source = "# Midnight\ndef score(dice):\n    return 0\n"
    assert checked(source).game == "Midnight"
    assert checked(source, game=find_game("pig")).faults == [
        "It is a program of Midnight, and not of Pig."
    ]


def test_an_empty_file_is_called_empty():
    assert checked(" \n").faults == ["The file is empty. Check that it was saved."]


def test_a_total_written_in_the_other_players_place_is_not_right():
    source = (PROGRAMS / "phase2_sheet.py").read_text().replace("right.setText", "left.setText")
    source = source.replace("        if total1 < 21:", "        show1\n        if total1 < 21:")
    source = source.replace("show1", 'left.setText(f"{name1} total {total1} passes {passes1}")')
    report = checked(source)
    assert report.verdict != "right"


def test_the_sample_runs_are_the_sheets():
    first, second = ([line for line, _ in sheet_transcript(run)] for run in sample_runs())
    assert first[-3:] == [
        "Bob total roll 18 passes 1      |        Tim total roll 21 passes 2",
        "",
        "Bob won!",
    ]
    assert second[-3:] == [
        "Sam total roll 25 passes 3      |        Tom total roll 7 passes 0",
        "",
        "Tom won!",
    ]


@pytest.mark.parametrize("passes", [1, 2, 3, 5])
def test_each_game_is_what_its_title_says(passes):
    ends = {game.title: game.turns() for game in scenarios(passes, has_window=False)}
    for seat in (0, 1):
        assert ends[f"Player {seat + 1} reaches exactly 21"][-1].totals[seat] == 21
        assert ends[f"Player {seat + 1} goes over"][-1].totals[seat] > 21
    assert (20, 20) in [turn.totals for turn in ends["20 is safe"]]
    assert {turn.seat for turn in ends["Player 1 has no passes left"] if not turn.typed} == {0}
    assert ends["Neither has a pass left"][-1].passes == (0, 0)


def test_another_terms_sheet_has_two_passes():
    source = (PROGRAMS / "phase1_table.py").read_text().replace("PASSES = 3", "PASSES = 2")
    assert [checked(source, passes=n).verdict for n in (2, 3)] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_a_program_is_read_however_it_was_saved(two_games, encoding, newline):
    source = "# Préparé à l'école\n" + SHEET
    assert checked(source.replace("\n", newline), encoding).verdict == "right"


def test_style_is_remarked_on_and_leaves_the_verdict_alone():
    source = (KIT / "phase1.py").read_text().replace("    seed(25)\n", "    global unused\n")
    source = source.replace(
        "    return answer", "    while True:\n        break\n    return answer"
    )
    report = checked(source.replace("rolled a", "threw a"))
    assert report.verdict == "right"
    assert [remark.rule for remark in report.remarks] == [
        "globals",
        "structure",
        "structure",
        "seed",
        "wording",
    ]
    assert source.split("\n")[report.remarks[2].line - 1].strip() == "break"


def test_a_design_needs_a_section_for_each_function():
    report = checked("# main\n#   do a turn with play_turn\n\n# pass_or_roll(name)\n#   ask\n")
    assert (report.part, report.verdict) == ("design", "unsure")
    assert [remark.message for remark in report.remarks] == ["We found no section for play_turn."]


@pytest.mark.parametrize(
    ("source", "part"),
    [
        ("def main():\n    # play\n    pass\nmain()\n", "design"),
        ("# main\nget the names\n", "design"),
        ("print('Hello'\n", "phase1"),
        ("from graphics import *\nwin = GraphWin()\n", "phase2"),
        ("from graphics import *\nclass Button:\n    def f(self):\n        Text()\n", None),
    ],
)
def test_the_part_is_told_from_the_contents(source, part):
    assert part_of(source) == part


@pytest.mark.parametrize(
    "source",
    [
        "input('Name? ')\ninput('Name? ')\ninput('1 to roll, 2 to pass: ')\n",
        "import pygame\nprint()\n",
        "from graphics import *\nwin = GraphWin()\nwhile True:\n    win.getMouse()\n",
        "from graphics import *\nGraphWin().winfo_screenwidth()\n",
        "from graphics import *\nImage(Point(0, 0), 'table.gif').draw(GraphWin())\n",
        SHEET.replace('"won!"', '"gana!"').replace(" won!", " gana!"),
    ],
)
def test_what_we_cannot_work_is_unsure(source):
    report = checked(source)
    assert (report.verdict, len(report.faults)) == ("unsure", 1)


def test_an_endless_loop_does_not_hide_a_remark_on_wording(two_games, monkeypatch):
    trials = games.Games.trials
    endless = Trial("A wrong answer", "wrong", Fault("endless", "It never stops."))
    monkeypatch.setattr(games.Games, "trials", lambda self: [*trials(self), endless])
    report = checked((KIT / "phase1.py").read_text().replace("rolled a", "threw a"))
    assert "wording" in [remark.rule for remark in report.remarks]


@pytest.mark.parametrize("name", ["game.py", "GAME.PY"])
def test_a_program_brings_its_modules_whatever_the_case_of_its_name(tmp_path, name):
    (tmp_path / name).write_text("import helper")
    (tmp_path / "helper.py").write_text("SIDES = 6")
    assert "helper.py" in read_program(tmp_path / name).files
