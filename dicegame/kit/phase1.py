"""Twenty-One, Phase I: the console program.

Purpose: two players take turns with one die, and the first to reach 21 loses.
Pre-conditions: the players type their names, and P or R when asked.
Post-conditions: every turn, the totals after each round and the winner have been shown.
"""

import random
from random import seed


def pass_or_roll(name: str) -> str:
    """Purpose: find out whether a player wants to pass or roll.

    Pre-conditions: name is the player's name, for the prompt.
    Post-conditions: returns "P" or "R".
    """
    # ask the player, trim the answer and put it in upper case
    prompt = f"Player {name} (P)ass or (R)oll? "
    answer = input(prompt).strip().upper()
    # while the answer is neither P nor R
    while answer != "P" and answer != "R":
        # show the error message, and ask again
        print("Invalid response, P or R please")
        answer = input(prompt).strip().upper()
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

    # ask for the two names, and use "Player 1" or "Player 2" for an empty one
    name1 = input("Who is player 1? ").strip()
    if name1 == "":
        name1 = "Player 1"
    name2 = input("Who is player 2? ").strip()
    if name2 == "":
        name2 = "Player 2"

    # start at round 0, with totals of 0 and 3 passes each
    round_number = 0
    total1 = 0
    total2 = 0
    passes1 = 3
    passes2 = 3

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
