"""Every game and house rule, compared with a recording of it.

After changing a rule or a sentence on purpose, run with DICEGAME_RECORD=1 and read the diff.
"""

import pytest

from dicegame.coach.computer import computer_move
from dicegame.model.catalogue import find_game

from .support.games import DATA, VARIANTS, label, new, play_out
from .support.playthrough import playthrough
from .support.recordings import assert_as_recorded

LONG_GAMES = ("yahtzee", "spider", "mexico")


def games_to_record(coach, key, options):
    """Careful play by two; then, where a game is short, random play by the most and the fewest."""
    careful = new(key, ["computer:medium"] * 2, 25, options=options)
    while not careful.over:
        careful.play(computer_move(coach, careful))
    yield new(key, 2, 25, moves=[step.move for step in careful.steps], options=options)
    if key not in LONG_GAMES and not options.get("target"):
        seats = find_game(key).game.seats
        for seed, players in enumerate((seats[-1], seats[0])):
            yield play_out(new(key, players, seed, options=options), seed)


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_a_game_plays_as_it_was_recorded(coach, key, options):
    name = "-".join(map(str, [key, *options.values()]))
    file = DATA / "playthroughs" / f"{name}.txt"
    games = [playthrough(match, coach) for match in games_to_record(coach, key, options)]
    assert_as_recorded(file, "\n==========\n\n".join(games))
