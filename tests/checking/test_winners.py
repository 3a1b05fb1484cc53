"""Reading who has won. In every sentence Bob has, and Tim has lost."""

import pytest

from dicegame.checking.reading import lines_in
from dicegame.checking.winners import winners_claimed

BOB, TIM = 0, 1
CLEAR = [
    "Bob won!",
    "*** Bob WINS ***",
    "Player Bob has won the game",
    "Bob is the winner",
    "The winner is Bob",
    "The winner is\nBob",
    "Winner: Bob  Loser: Tim",
    "Winner Bob",
    "You win, Bob!",
    "Well done Bob, you win!",
    "Congratulations Bob, you beat Tim!",
    "Bob beats Tim",
    "Tim loses to Bob",
    "Sorry Tim, you lose",
    "Tim reached 21, so Bob wins",
    "Tim went over, so the win goes to Bob",
    "Tim went over 21, victory to Bob",
    "Sorry Tim, winner Bob",
    "Tim hands the win to Bob",
]
TRICKY = [
    "Congratulations Tim, you hit 21 and lost",
    "Tim, you are not the winner",
    "No win for Tim",
    "Tim failed to win",
    "Tim wins nothing",
    "Tim wins: 0",
    "Tim could not beat Bob",
    "Tim nearly beat Bob",
    "Tim almost won",
    "Bob watched as the other player lost",
    "Bob never lost",
    "Bob avoided going bust",
    "The winner is not Tim",
]


def clear_winners(text, names=("Bob", "Tim")):
    claims = winners_claimed(list(lines_in(text, names, 0, 0)))
    return {claim.winner for claim in claims if claim.is_clear}


@pytest.mark.parametrize("text", CLEAR)
def test_a_plain_sentence_names_the_winner(text):
    assert clear_winners(text) == {BOB}


@pytest.mark.parametrize("text", TRICKY)
def test_a_roundabout_sentence_is_never_held_against_a_program(text):
    assert TIM not in clear_winners(text)
