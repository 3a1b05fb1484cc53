"""Games unlike any of the sixteen, with no presenter."""

import re

import pytest

from dicegame.storage.winners import Winners

from ..support.games import new, play_out
from ..view.layout import cut_short, faults

BETS = """
@dataclass(frozen=True)
class New(Turn):
    bet: int = 0
    dice_count = 1
    def choices(self): return ("flip", STAY, *(f"bet {n}" for n in range(1, BETS + 1)))
    def play(self, move):
        if move == "flip":
            return replace(self, dice=(7 - self.dice[0],), stopped=True)
        if move.startswith("bet"):
            return replace(self, bet=int(move[4:]), stopped=True)
        return super().play(move)
    def score(self): return self.dice[0] + self.bet
GAME = Game(lambda players, options: one_turn_each([New()] * players), VERBS)
"""
SEVEN_DICE = """
class New(Turn):
    dice_count = 7
    def choices(self): return () if self.rerolled else (STAY, *keep_some(self.just_thrown))
    def score(self): return sum(self.dice)
RULES = HouseRule("bonus", (0, 5)), HouseRule("wild-die", ("no", "ones")), HouseRule("x", (1, 2))
GAME = Game(lambda n, _: one_turn_each([New()] * n), (ROLL, KEEP, STAY), house_rules=RULES)
"""


@pytest.mark.parametrize("verbs", ["(ROLL, 'flip', STAY)", "(ROLL,)"], ids=["listed", "forgotten"])
def test_a_new_verb_gets_a_button_a_key_and_a_word(add_game, driver, dicegame, verbs):
    add_game(f"BETS, VERBS = 0, {verbs}" + BETS)
    match = driver.sit(new("new", dice=[1, 2]))
    driver.click("play", "makemove:flip", "play")
    driver.wait_for_person()
    assert driver.shows("Flip") and faults(driver.screen) == []
    driver.press("f")
    assert match.state.scores() == (6, 5)
    flags = ["--text", "--players", "Ann", "--dice", "1"]
    assert "Ann scored 6" in dicegame("play", "new", *flags, typed=["r", "FLIP"]).out


def test_every_one_of_many_moves_can_be_reached(add_game, driver):
    add_game("BETS, VERBS = 9, (ROLL, 'flip', STAY, 'bet')" + BETS)
    match, reached = driver.sit(new("new", moves=["roll"])), set()
    for _ in range(4):
        assert faults(driver.screen) + cut_short(driver.screen) == []
        reached |= {action[9:] for action in driver.actions if action.startswith("makemove:")}
        driver.click("more_moves")
    assert reached == set(match.state.moves())


def test_seven_dice_and_three_house_rules_for_four(add_game, driver, dicegame):
    add_game(SEVEN_DICE)
    for action in ("game:new", "count:4", "rule:wild-die:ones", "start", "play", "pick:6"):
        driver.click(action)
        assert faults(driver.screen) + cut_short(driver.screen) == []
    driver.play_out()
    assert faults(driver.screen) == [] and driver.shows("Wild die: Ones")
    flags = ["--text", "--players", "Ann", "--dice", "1,1,1,1,1,1,6,2,2,2,2,2,2"]
    assert "Ann scored 18" in dicegame("play", "new", *flags, typed=["r", "?", "keep g"]).out


def test_a_typo_in_a_game_is_named_and_the_winners_are_left_alone(add_game, dicegame, home):
    add_game(SEVEN_DICE)
    Winners(print).enter(play_out(new("new")))
    add_game(SEVEN_DICE + "int('x')")
    run = dicegame("winners")
    assert run.status == 1 and re.search(r"new.rules.py, line 17: ValueError", run.err)
    (home / "errors.log").unlink()
    assert [path.name for path in home.iterdir()] == ["winners.sqlite3"]
    assert len(Winners(print).results()) == 1
