"""Twenty-One, Phase I: the console program.

Purpose: two players take turns with one die, and the first to reach 21 loses.
Pre-conditions: the players type their names, and P or R when asked.
Post-conditions: every turn, the totals after each round and the winner have been shown.

The lines marked "Extra" go beyond the design. They let the answers come from a file, as in
`python phase1.py < answers.txt`, and a game played at the keyboard does not need them.
"""

import random
import re
import sys
from random import seed


def pass_or_roll(name: str) -> str:
    """Purpose: find out whether a player wants to pass or roll.

    Pre-conditions: name is the player's name, for the prompt.
    Post-conditions: returns "P" or "R".
    """
    # start with no answer
    answer = ""
    # while the answer is neither P nor R
    while answer not in ("P", "R"):
        # ask the player
        typed = input(f"Player {name} (P)ass or (R)oll? ").rstrip("\r")
        # Extra: show an answer from a file as if it were typed, with its control codes blanked.
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print(re.sub(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]", " ", typed))
        # trim the answer and put it in upper case
        answer = typed.strip().lstrip("\ufeff").upper()  # a file may begin with an unseen \ufeff
        # if it is neither P nor R
        if answer not in ("P", "R"):
            # show the error message
            print("Invalid response, P or R please")
    # return the answer
    return answer


def play_turn(name: str, total: int, passes: int) -> tuple[int, int]:
    """Purpose: play one player's turn.

    Pre-conditions: name, total and passes are that player's; passes is 0 or more.
    Post-conditions: returns the total and the passes, of which just one has changed.
    """
    # if the player has a pass left and, asked by pass_or_roll, chooses to pass
    if passes > 0 and pass_or_roll(name) == "P":
        # use up one pass, and say so
        passes -= 1
        print(f"{name} passed the roll")
    # otherwise
    else:
        # roll the die, add it to the total and show it
        roll = random.randint(1, 6)
        total += roll
        print(f"{name} rolled a {roll}")
    # return the total and the passes
    return total, passes


# Purpose: play one game of Twenty-One.
# Pre-conditions: none.
# Post-conditions: the game has been played and the winner announced.
def main() -> None:
    seed(25)
    # show the title and instructions
    print("Don't get to 21!")
    print()
    print("Each player tries not to get to 21")
    print("Each player has 3 passes, which allow them to not roll on a round.")
    print()
    # Extra: having no console at all is like reaching the end of the file.
    if sys.stdin is None:
        raise EOFError

    # for each of the two players
    names = []
    for number in (1, 2):
        # ask for their name
        typed = input(f"Who is player {number}? ").rstrip("\r")
        # Extra: show a name from a file, just as pass_or_roll shows an answer.
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print(re.sub(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]", " ", typed))
        # trim it, and use "Player 1" or "Player 2" if it is empty
        names.append(typed.strip().lstrip("\ufeff") or f"Player {number}")
    name1, name2 = names

    # start at round 0, with totals of 0 and 3 passes each
    round_number = 0
    total1, passes1 = 0, 3
    total2, passes2 = 0, 3

    # while neither player has reached 21
    while total1 < 21 and total2 < 21:
        # count the round and show its number
        round_number += 1
        print()
        print(f"Round {round_number}:")
        # do player 1's turn with play_turn
        total1, passes1 = play_turn(name1, total1, passes1)
        # if player 1 did not lose
        if total1 < 21:
            # do player 2's turn with play_turn
            total2, passes2 = play_turn(name2, total2, passes2)
        # show the names, totals and passes
        left = f"{name1} total roll {total1} passes {passes1}"
        right = f"{name2} total roll {total2} passes {passes2}"
        print()
        print(f"{left}\t|\t {right}".expandtabs())
        print()

    # if player 1 reached 21
    if total1 >= 21:
        # announce that player 2 won
        print(f"{name2} won!")
    # otherwise
    else:
        # announce that player 1 won
        print(f"{name1} won!")


if __name__ == "__main__":
    main()
