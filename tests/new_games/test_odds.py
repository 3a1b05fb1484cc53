"""Whatever game a student adds, the coach is right or says that it has no odds."""

import csv

import pytest

from dicegame.coach.coach import Coach
from dicegame.coach.computer import computer_move

from ..support.games import NoCache, new, play_out, write_record

TENS_AND_UNITS = """
class New(Turn):
    dice_count = 2
    def score(self): return 10 * self.dice[0] + self.dice[1]
"""
PIG = "class New(Pig): pass"
DOUBLE_PIG = """
class New(Pig):
    def score(self): return 2 * super().score()
"""
PIG_THAT_STOPS_AT_200 = """
class New(Pig):
    def choices(self): return super().choices() if self.points < 200 else ()
"""
ROLL_FOR_EVER = """
class New(Turn):
    dice_count, lowest_wins = 1, True
    def choices(self): return (ROLL, STAY)
    def score(self): return self.dice[0]
"""
TURN_OVER_FOR_EVER = """
class New(Turn):
    dice_count = 1
    def choices(self): return ("flip", STAY)
    def play(self, move):
        return replace(self, dice=(7 - self.dice[0],)) if move == "flip" else super().play(move)
    def score(self): return self.dice[0]
"""
SIX_OR_NOTHING = """
class New(Turn):
    dice_count, lowest_wins = 1, True
    def score(self): return 6 if self.dice == (6,) else None
"""
ONE_SPOILS_IT = """
class New(Turn):
    dice_count = 1
    def score(self): return self.dice[0] - 1
    def ends_game(self): return self.dice == (1,)
"""
HOLD_AND_ADD = """
class New(Turn):
    dice_count = {}
    def choices(self): return () if self.rerolled else (STAY, *keep_some(self.just_thrown))
    def score(self): return sum(self.dice)
"""
ENDLESS_ROUNDS = """
class New(Turn):
    dice_count = 1
    def score(self): return sum(self.dice)
    def ends_game(self): return self.dice == (6,)
    def next_turn(self): return New()
GAME = Game(lambda players, options: in_rounds([New()] * players))
"""


@pytest.mark.parametrize(
    ("rules", "shortcuts", "players", "value"),
    [
        (TENS_AND_UNITS, "", 1, 38.5),
        (TENS_AND_UNITS, "", 4, 0.25),
        (PIG, "counter='points'", 1, 8.141795),
        # A 1 stops the game with no winner, which is half a win. Otherwise the second throws too.
        (ONE_SPOILS_IT, "", 2, 1 / 12 + sum(face - 0.5 for face in range(2, 7)) / 36),
        (SIX_OR_NOTHING, "", 2, 0.5),
    ],
    ids=["order matters", "for four", "endless", "ends the game", "no score"],
)
def test_the_exact_value(add_game, rules, shortcuts, players, value):
    add_game(rules, shortcuts)
    advice = Coach(NoCache()).advise(new("new", players))
    assert advice.method.exact and advice.values == {"roll": pytest.approx(value, abs=1e-6)}


NO_ODDS = {
    "order matters after all": (TENS_AND_UNITS, "any_order=True", "do not hold"),
    "endless, undeclared": (PIG, "", "too long"),
    "twice its points, undeclared": (DOUBLE_PIG, "", "too long"),
    "twice its points": (DOUBLE_PIG, "counter='points'", "not the count"),
    "a limit that is seldom reached": (PIG_THAT_STOPS_AT_200, "counter='points'", "shortcuts"),
    "a key that forgets": (HOLD_AND_ADD.format(3), "cache_key=lambda t: t.dice.count(0)", "hold"),
    "free rethrows": (ROLL_FOR_EVER, "", "for ever"),
    "a move that undoes itself": (TURN_OVER_FOR_EVER, "", "too long"),
    "no score to average": (SIX_OR_NOTHING, "", "no average"),
    "twenty dice": (HOLD_AND_ADD.format(20), "", "too many positions"),
    "rounds with no limit": (ENDLESS_ROUNDS, "", "too long"),
}


@pytest.mark.parametrize("case", NO_ODDS)
def test_an_honest_no_odds(add_game, case):
    rules, shortcuts, reason = NO_ODDS[case]
    add_game(rules, shortcuts)
    answer = Coach(NoCache()).advise(new("new", 1)).as_json()
    assert (answer["exact"], answer["values"]) == (False, {}) and reason in answer["no_odds"]


def test_everything_accepts_no_odds(add_game, dicegame, driver, tmp_path):
    add_game(DOUBLE_PIG + "GAME = Game(lambda n, _: one_turn_each([New()] * n), (ROLL, STAY))")
    coach = Coach(NoCache())
    openings = [new("new", ["computer:expert"], seed, [4], ["roll"]) for seed in range(20)]
    assert {computer_move(coach, match) for match in openings} == {"roll", "stay"}

    flags = ["--text", "--players", "Ann,computer:easy", "--dice", "4"]
    out = dicegame("play", "new", *flags, typed=["r", "hint", "s", "review", "n"]).out
    assert out.count("has no odds for this game") == 2 and "No hints or undo used" in out

    match = driver.sit(new("new", dice=[4], moves=["roll"]))
    driver.click("hint")
    driver.wait_for("has no odds for this game")
    assert not driver.shows("Best") and match.hints == 0

    (tmp_path / "class").mkdir()
    write_record(tmp_path / "class" / "g.json", play_out(new("new", seed=25)))
    assert "1 ok" in dicegame("grade", tmp_path / "class", "-o", tmp_path).out
    with (tmp_path / "grades.csv").open(encoding="utf-8-sig") as file:
        assert "%" not in next(csv.DictReader(file))["best_moves"]
