"""The second sheet's functions, held to the model."""

import pytest

from dicegame.checking.handouts import write_handout
from dicegame.checking.program import Program
from dicegame.checking.second_sheet import check_functions
from dicegame.model.catalogue import CATALOGUE, find_game
from dicegame.presenters.exercise import MAX_CASES, exercise_for

from .second_sheet_programs import SLIPS, SOLUTIONS

GAME = '\nname = input("Name? ")\nprint("Welcome,", name)\n'


def check(game, source):
    program = Program("game.py", {"game.py": (source + GAME).encode()})
    return check_functions(program, find_game(game), lambda: None)


def outcome(game, source):
    trial = check(game, source)[0]
    return trial.verdict, trial.fault and trial.fault.in_full


def test_every_game_of_the_second_sheet_has_a_solution_and_a_slip():
    assert list(SOLUTIONS) == list(SLIPS) == [game.key for game in CATALOGUE if exercise_for(game)]
    assert len(SOLUTIONS) == 15


@pytest.mark.parametrize("game", SOLUTIONS)
def test_a_solution_from_the_briefs_words_is_right(game):
    assert {(trial.verdict, trial.fault) for trial in check(game, SOLUTIONS[game])} == {
        ("right", None)
    }
    for function in exercise_for(find_game(game)).functions:
        assert len(function.cases()) <= MAX_CASES + len(function.examples)


@pytest.mark.parametrize(("game", "slip"), [(g, slip) for g in SLIPS for slip in SLIPS[g]])
def test_a_slip_is_wrong(game, slip):
    assert SOLUTIONS[game].count(slip[0]) == 1
    trials = check(game, SOLUTIONS[game].replace(*slip))
    assert any(t.verdict == "wrong" and "but the rules give" in t.fault.sentence for t in trials)


def test_the_simplest_failing_case_is_named_with_the_line():
    source = "\n\ndef score(dice):\n    return sum(dice)\n"
    sentence = "score([1, 1, 1, 1]) returned 4, but the rules give -4. See line 3."
    assert outcome("odd-even", source) == ("wrong", sentence)


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        ("return str(0 if 1 in rolls else sum(rolls))", "right", ""),
        ("print(sum(rolls))", "wrong", "prints its answer, but does not return it"),
        ("if 1 not in rolls: return sum(rolls)", "wrong", "Every path"),
        ("return rolls[1]", "wrong", "score([1]) stopped with IndexError"),
        ("return int(input('Score? '))", "unsure", "asked for input"),
        ("return 0 if 1 in rolls else sum(rolls), rolls", "unsure", "just the number"),
        ("return f'You got {sum(rolls)}'", "unsure", '"You got 1", which we cannot read'),
    ],
)
def test_each_way_of_answering_gets_its_own_advice(body, verdict, words):
    found, sentence = outcome("pig", f"def score(rolls):\n    {body}\n")
    assert found == verdict and words in (sentence or "")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def points(dice, number):\n    return 0", "no function called score"),
        ("def score(dice):\n    return 0", "must be score(dice, number)"),
        ("def score(number, dice):\n    return dice.count(number)", "other parameters"),
        ("def score(n, faces):\n    return faces.count(n)", "other parameters"),
    ],
)
def test_a_function_that_is_not_the_briefs_is_unsure(source, words):
    verdict, sentence = outcome("bunco", source)
    assert verdict == "unsure" and words in sentence


def test_a_word_of_the_students_own_is_unsure():
    trial = check("seven-eleven", SOLUTIONS["seven-eleven"].replace('"again"', '"reroll"'))[1]
    assert trial.verdict == "unsure" and '"again", "lose" or "win"' in trial.fault.advice


def test_an_untouched_starter_says_what_is_left_to_write(tmp_path):
    _, starter = write_handout(find_game("petals"), tmp_path)
    assert [(t.verdict, t.fault.sentence) for t in check("petals", starter.read_text())] == [
        ("wrong", "score(dice) does not return an answer yet."),
        ("wrong", "has_rose(dice) does not return an answer yet."),
    ]


def test_the_transcript_shows_the_briefs_test_cases():
    (trial,) = check("pig", SOLUTIONS["pig"])
    assert "score([4, 6, 3]) returned 13  (right)\n" in trial.transcript


def test_a_game_with_no_exercise_is_unsure():
    assert outcome("twenty-one", "")[0] == "unsure"
