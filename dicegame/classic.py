"""Twenty-One, Phase I: the course sheet's console program.

Purpose: two players take turns with one die, and the first to reach 21 loses.
Pre-conditions: the players type their names, and P or R when asked.
Post-conditions: every turn, the totals after each round and the winner have been shown.

The rules and the sheet's wording come from the model, so they are written only once.
"""

import random
from random import seed

from .controller.console.terminal import ask
from .model.games.twenty_one import PASSES, SHEET, has_lost, may_pass


def pass_or_roll(name: str) -> str:
    """Purpose: find out whether a player wants to pass or roll.

    Pre-conditions: name is the player's name, for the prompt.
    Post-conditions: returns "P" or "R".
    """
    # ask the player
    answer = ask(SHEET.question(name)).upper()
    # while the answer is neither P nor R
    while answer not in ("P", "R"):
        # show the error message and ask again
        print(SHEET.invalid)
        answer = ask(SHEET.question(name)).upper()
    return answer


def play_turn(name: str, total: int, passes: int) -> tuple[int, int]:
    """Purpose: play one player's turn.

    Pre-conditions: name, total and passes are that player's; passes is 0 or more.
    Post-conditions: returns the total and the passes, of which just one has changed.
    """
    # if the player has a pass left, ask; if they choose to pass
    if may_pass(passes) and pass_or_roll(name) == "P":
        # use up one pass
        passes -= 1
        print(SHEET.passed(name))
    else:
        # roll the die and add it to the total
        roll = random.randint(1, 6)
        total += roll
        print(SHEET.rolled(name, roll))
    return total, passes


def main() -> None:
    # Purpose: play one game of Twenty-One.
    # Pre-conditions: none.
    # Post-conditions: the game has been played and the winner announced.
    seed(25)
    # show the title and instructions
    print(SHEET.opening)
    # get the players' names
    name1 = ask("Who is player 1? ") or "Player 1"
    name2 = ask("Who is player 2? ") or "Player 2"
    # start both totals at 0, with all the passes
    total1, passes1 = 0, PASSES
    total2, passes2 = 0, PASSES
    round_number = 0

    # while neither player has lost
    while not has_lost(total1) and not has_lost(total2):
        # show the round number
        round_number += 1
        print(SHEET.heading(round_number))
        # do player 1's turn
        total1, passes1 = play_turn(name1, total1, passes1)
        # if player 1 did not lose, do player 2's turn
        if not has_lost(total1):
            total2, passes2 = play_turn(name2, total2, passes2)
        # show the names, totals and passes
        print(SHEET.totals((name1, total1, passes1), (name2, total2, passes2)))

    # announce who won
    if has_lost(total1):
        print(SHEET.verdict(name2))
    else:
        print(SHEET.verdict(name1))


if __name__ == "__main__":
    main()
