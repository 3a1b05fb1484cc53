# Twenty-One: the design.
#
# Purpose: two players take turns with one die, and the first to reach 21 loses.
# Pre-conditions: the players type their names, and P or R when asked.
# Post-conditions: every turn, the totals after each round and the winner have been shown.


# pass_or_roll(name)
#     Purpose: find out whether a player wants to pass or roll.
#     Pre-conditions: name is the player's name, for the prompt.
#     Post-conditions: returns "P" or "R".
#
#     ask the player, trim the answer and put it in upper case
#     while the answer is neither P nor R
#         show the error message, and ask again
#     return the answer


# play_turn(name, total, passes)
#     Purpose: play one player's turn.
#     Pre-conditions: name, total and passes are that player's; passes is 0 or more.
#     Post-conditions: returns the total and the passes, of which just one has changed.
#
#     if the player has a pass left and, asked by pass_or_roll, chooses to pass
#         use up one pass, and say so
#     otherwise
#         roll the die, add it to the total and show it
#     return the total and the passes


# main()
#     Purpose: play one game of Twenty-One.
#     Pre-conditions: none.
#     Post-conditions: the game has been played and the winner announced.
#
#     show the title and instructions
#     ask for the two names, and use "Player 1" or "Player 2" for an empty one
#     start at round 0, with totals of 0 and 3 passes each
#     while neither player has reached 21
#         count the round and show its number
#         do player 1's turn with play_turn
#         if player 1 did not lose
#             do player 2's turn with play_turn
#         show the names, totals and passes
#     if player 1 reached 21
#         announce that player 2 won
#     otherwise
#         announce that player 1 won
