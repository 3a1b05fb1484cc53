"""What each game's table, hint and result show, compared with a recording.

After changing a screen on purpose, run with DICEGAME_RECORD=1 and read the diff.
"""

import pytest

from dicegame.controller.window.at_table import coaching
from dicegame.model.series import Series
from dicegame.presenters.holds import initial_holds
from dicegame.view.screens.page import Page
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView

from .support.games import DATA, KEYS, new, play_out
from .support.recordings import assert_as_recorded
from .support.transcript import transcript


def moments(coach, key):
    match = play_out(new(key, seed=25), 25)
    match.id, match.series = "0" * 16, Series(2, (0, 1), 2)
    steps = list(enumerate(match.steps))
    choices = [n for n, step in steps if len(step.before.moves()) > 1] or [1]
    at_choice = match.as_of(choices[len(choices) // 2])
    handovers = [n + 1 for n, step in steps[:-1] if step.before.seat != step.after.seat]
    at_handover = match.as_of(handovers[len(handovers) // 2])
    yield "The opening", TableView(match.as_of(0))
    yield (
        "A hint",
        TableView(
            at_choice, initial_holds(at_choice), coaching(at_choice, coach.advise(at_choice))
        ),
    )
    yield "A finished turn", TableView(at_handover, shows_last_turn=True)
    yield "Handed over", TableView(at_handover)
    yield "The result", TableView(match)


@pytest.mark.parametrize("key", KEYS)
def test_a_games_screens_are_as_they_were_recorded(coach, key):
    parts = []
    for title, view in moments(coach, key):
        draw_table(page := Page(), view)
        parts.append(f"{title}\n{transcript(page.screen(), view.match.names)}\n")
    assert_as_recorded(DATA / "screens" / f"{key}.txt", "\n".join(parts))
