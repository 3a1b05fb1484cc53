"""Starting and playing a class's game, for the tests."""

from dicegame.model.catalogue import find_game
from dicegame.together.game import ClassGame, Plan
from dicegame.together.screens.setup import start

THREE = ("Ann", "Bob", "Cy")


def plan(key="pig", names=THREE, dice=(), rounds=5, seed=1, title="", absent=()):
    return Plan(find_game(key), tuple(names), title, rounds, seed, tuple(dice), tuple(absent))


def play(game, stops):
    """Plays to the end, with each student sitting at their own stop."""
    while True:
        while not game.round.is_over:
            game.roll()
            if not game.round.turn.over:
                game.seat(n for n, stop in enumerate(stops) if game.round.stake >= stop)
        if game.is_last_round:
            return game
        game.next_round()


def played(stops, **settings):
    return play(ClassGame(plan(**settings)), stops)


def at_table(driver, **settings):
    start(driver.app, plan(**settings))
    driver.settle()
    return driver.app.activity.game
