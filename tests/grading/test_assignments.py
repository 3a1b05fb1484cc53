"""Setting an assignment, playing it, and help that has to show."""

import shutil

import pytest

from dicegame.hand_ins.opening import read_game
from dicegame.model.assignment import read_code
from dicegame.model.game_setup import GameSetup
from dicegame.presenters.hand_in import problems_with, task_for
from dicegame.storage.folders import saved_games
from dicegame.storage.winners import Winners
from dicegame.view.shapes import Code

from ..support.driver import Driver, hurry
from ..support.games import assigned_game, new, play_out, write_record
from ..support.pictures import resave, write_screenshot
from ..view.layout import cut_short, faults


@pytest.fixture
def assign(dicegame):
    return lambda settings: dicegame("assign", *settings.split()).out.splitlines()[0]


def sound(driver):
    assert faults(driver.screen) + [t for t in cut_short(driver.screen) if "Choose" not in t] == []
    return True


def has_code(driver):
    return any(isinstance(shape, Code) for shape in driver.screen.shapes)


def test_a_teacher_sets_it_and_a_student_plays_it_twice(driver, assign):
    driver.click("teachers", "assign", "game:pig", "rule:target:50", "against:easy", "same_dice")
    driver.type("seed", "x")
    assert driver.shows("must be a whole number") and "copy" not in driver.actions
    driver.type("seed", "25")
    code = assign("pig --rule target=50 --against easy --seed 25 --unaided")
    assert driver.shows(code) and sound(driver)
    driver.click("copy")
    assert driver.window.clipboard == code

    student = Driver()
    student.type("code", code[:-1])
    student.press("Return")
    assert student.shows("typing slip")
    student.type("code", code.lower())
    student.press("Return")
    for _ in range(2):
        assert {"name:0", "start", "back", "screenshot"} == set(student.actions) - {
            "count:1",
            "count:2",
            "count:3",
            "keys:Player 1's name",
            "earlier_try",
        }
        assert sound(student)
        student.type("name:0", "")
        student.click("start")
        assert student.shows("Type each player's name")
        student.type("name:0", "Ann")
        student.click("start")
        student.play_out()
        assert student.match.names == ("Ann", "Easy") and student.match.assignment == read_code(
            code
        )
        assert student.shows("Ready to hand in") and student.shows("Finished") and has_code(student)
        student.click("set_up")
    student.click("back", "menu", "game:pig", "start")
    assert student.match.assignment is None and not student.match.unaided


def test_the_console_asks_only_who_is_playing(dicegame, assign):
    typed = ["2", "", "computer:easy", "Ann", "Bob", "r", "r", "y", "r", "r", "n"]
    out = dicegame("play", "--assignment", assign("balut --seed 25"), "--text", typed=typed).out
    first, second = Winners(print).results()
    assert (first.players, first.scores) == (second.players, second.scores)
    assert out.count("first and last name") == 2 and "Which game" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("assign", "name the game"),
        ("assign pig --against god", "easy, medium or expert"),
        ("play --assignment ABC", "no assignment code has"),
        ("play --assignment CODE --seed 0", "leave out the seed"),
        ("play pig --assignment CODE", "leave out the game"),
        ("play --assignment CODE --players computer:easy", "name only the people"),
        ("play --assignment CODE --players A,B", "at most 1 person"),
        ("grade . -o . --assignment CODE --game pig", "leave out the game"),
        ("grade . -o . --points 0", "above 0"),
        ("grade . -o . --mark-by decisions --quick", "--quick"),
    ],
)
def test_wrong_usage(dicegame, assign, arguments, cause):
    run = dicegame(*arguments.replace("CODE", assign("twenty-one --against easy")).split())
    assert run.status == 2 and cause in run.err


@pytest.mark.parametrize(
    ("settings", "key", "players", "options", "statuses"),
    [
        ("pig --seed 1", "pig", ["A", "B", "C"], {}, []),
        ("pig --seed 2", "pig", ["A"], {}, ["wrong seed"]),
        ("pig --seed 1 --rule target=50", "pig", ["A"], {}, ["wrong set-up"]),
        ("pig --seed 1 --against expert", "pig", ["computer:expert", "A"], {}, []),
        ("pig --seed 1 --against expert", "pig", ["A", "computer:easy"], {}, ["wrong set-up"]),
        ("pig --seed 1 --against expert", "pig", ["A", "B"], {}, ["wrong set-up"]),
        ("pig --seed 1", "pig", ["computer:easy"], {}, ["wrong set-up"]),
        ("twenty-one --seed 1", "twenty-one", ["A", "computer:medium"], {}, []),
        ("twenty-one --seed 1", "twenty-one", ["A", "computer:easy"], {}, ["wrong set-up"]),
    ],
)
def test_a_game_with_the_right_settings_meets_it_however_it_was_started(
    assign, settings, key, players, options, statuses
):
    problems = problems_with(
        play_out(new(key, players, 1, options=options)), task_for(read_code(assign(settings)))
    )
    assert [problem.status for problem in problems] == statuses


def unaided_pig(driver):
    driver.click("game:pig", "count:1", "unaided:True", "start")
    source = driver.match.dice_source
    source.__init__(next(s for s in range(99) if type(source)(s).take(0, 2) == (4, 1)), drawn=True)
    driver.click("play")
    driver.wait_for_person()
    return driver.match


def test_a_drawn_seed_is_hidden_until_the_end(driver, dicegame):
    match = unaided_pig(driver)
    seed = f"Seed {match.dice_source.seed} "
    assert not driver.shows(seed) and driver.shows("seed is shown at the end")
    assert seed not in dicegame("replay", saved_games()[0]).out
    driver.click("play")
    driver.wait_for(seed)


def test_playing_on_from_a_screenshot_is_marked_and_replaces_nothing(
    driver, dicegame, home, tmp_path
):
    unaided_pig(driver)
    driver.press("F12", "r")
    driver.wait_for("scored 0")
    (driver.window.chosen_path,) = home.glob("screenshots/*.png")
    driver.click("menu", "open", "play_on", "makemove:stay")
    assert all(map(driver.shows, ("scored 4", "Played on from a copy")))
    assert not driver.shows("Scripted")
    assert [result.scores for result in Winners(print).results()] == [[0], [4]]
    write_screenshot(tmp_path / "class" / "g.png", driver.match)
    assert "1 played on" in dicegame("grade", tmp_path / "class", "-o", tmp_path).out


def test_a_second_window_on_a_live_save_is_marked_and_foretells_nothing(driver):
    first, second = unaided_pig(driver), Driver()
    second.click("resume")
    assert second.match.played_on and second.match.id != first.id and not first.played_on
    assert second.match.dice_source.seed != first.dice_source.seed and second.shows("Hold 4")
    second.click("makemove:stay")
    assert [read_game(path).match.id for path in saved_games()] == [first.id]


def test_a_game_that_was_left_goes_on_unmarked_but_only_once(driver):
    first, second = unaided_pig(driver), Driver()
    driver.click("menu")
    second.click("resume", "play")
    assert (second.match.id, second.match.played_on, second.match.over) == (first.id, False, True)
    driver.click("resume")
    assert driver.shows("no unfinished game")


def test_a_save_that_is_put_back_is_marked(driver, tmp_path):
    unaided_pig(driver)
    (save,) = saved_games()
    shutil.copy(save, tmp_path / "kept")
    driver.click("play", "menu")
    shutil.copy(tmp_path / "kept", save)
    (later := Driver()).click("resume")
    assert later.match.played_on


def test_undoing_the_end_of_a_game_from_a_file_is_playing_on(dicegame, tmp_path):
    Winners(print).enter(match := new("over-12", 1, dice=[5, 6], moves=["roll", "stay"]))
    file = write_record(tmp_path / "g.json", match)
    assert "Played on" not in dicegame("resume", file, "--text").out
    assert "Played on" in dicegame("resume", file, "--text", typed=["undo", "r", "s"]).out
    assert [result.scores for result in Winners(print).results()] == [[5], [11]]


def test_a_result_opens_again_from_winners(driver, home):
    games = [assigned_game("balut", number) for number in range(10)]
    for match in games:
        Winners(print).enter(match)
    driver.click("winners", "older", f"reopen:{games[1].id}")
    assert driver.shows("Ready to hand in") and driver.shows("5 Oct 2026, 12:00")
    driver.click("save_screenshot")
    saved = read_game(next(home.glob("screenshots/*.png"))).match
    assert (saved.id, saved.state, saved.played_on) == (games[1].id, games[1].state, False)


def test_a_typed_seed_is_offered_again_and_a_drawn_one_is_not(monkeypatch):
    hurry(monkeypatch.setattr)
    for seed, offered in ((25, "25"), (None, "")):
        driver = Driver(setup=GameSetup(seed=seed))
        driver.click("game:balut", "count:1", "start", "play", "set_up")
        assert driver.screen.fields[-1].text == offered


@pytest.mark.parametrize("words", [3, 40])
def test_a_notice_covers_neither_the_code_nor_the_facts(driver, words):
    driver.sit(assigned_game("yahtzee", 3))
    below_the_bar = [s for s in driver.screen.shapes if getattr(s, "rect", s).y > 56]
    driver.app.notify("Something happened. " * words)
    driver.settle()
    assert driver.shows("Something happened")
    assert [s for s in driver.screen.shapes if getattr(s, "rect", s).y > 56] == below_the_bar


def test_an_altered_picture_gets_no_fresh_code(driver, tmp_path):
    png = write_screenshot(tmp_path / "g.png", assigned_game("pig"))
    driver.window.chosen_path = png
    driver.click("open")
    assert has_code(driver)
    resave(png, lambda picture, _: picture.putpixel((5, 5), (0, 0, 0)))
    driver.click("back", "open")
    assert not has_code(driver)


def test_a_game_is_played_on_even_if_its_fresh_seed_repeats_the_dice_so_far(
    driver, dicegame, monkeypatch, tmp_path
):
    match = unaided_pig(driver)
    lucky = next(s for s in range(100, 199) if type(match.dice_source)(s).take(0, 1) == (4,))
    monkeypatch.setattr("dicegame.model.match.draw_seed", lambda: lucky)
    second = Driver()
    second.click("resume", "makemove:stay")
    assert second.match.dice_source.seed == lucky and not second.match.dice_source.scripted
    write_screenshot(tmp_path / "class" / "g.png", second.match)
    assert "1 played on" in dicegame("grade", tmp_path / "class", "-o", tmp_path).out
