# Prolog
# Purpose: play Twenty-One, a dice game for two, in the Shell
# Preconditions: the players type their names, then P or R on each turn
# Postconditions: each roll, the totals after each round and the winner are printed
from random import randint, seed


def pass_or_roll(name):
    # Purpose: ask a player to pass or roll until the answer is valid
    # Preconditions: the player's name
    # Postconditions: returns "P" or "R"
    answer = input("Player " + name + " (P)ass or (R)oll? ").upper()
    while answer != "P" and answer != "R":
        print("Invalid response, P or R please")
        answer = input("Player " + name + " (P)ass or (R)oll? ").upper()
    return answer


def play_turn(name, total, passes):
    # Purpose: play one player's turn
    # Preconditions: the player's name, total roll and pass count
    # Postconditions: returns the new total and pass count
    choice = "R"
    if passes > 0:
        choice = pass_or_roll(name)
    if choice == "P":
        passes = passes - 1
        print(name, "passed the roll")
    else:
        roll = randint(1, 6)
        print(name, "rolled a", roll)
        total = total + roll
    return total, passes


def main():
    seed(25)
    # title and instructions
    print("Don't get to 21!")
    print()
    print("Each player tries not to get to 21")
    print("Each player has 3 passes, which allow them to not roll on a round.")
    print()
    # get the players' names
    name1 = input("Who is player 1? ")
    name2 = input("Who is player 2? ")
    # setup
    total1 = 0
    total2 = 0
    passes1 = 3
    passes2 = 3
    round_number = 1
    # while neither player has lost
    while total1 < 21 and total2 < 21:
        print()
        print("Round " + str(round_number) + ":")
        total1, passes1 = play_turn(name1, total1, passes1)
        if total1 < 21:
            total2, passes2 = play_turn(name2, total2, passes2)
        print()
        print(name1, "total roll", total1, "passes", passes1, end="\t|\t ")
        print(name2, "total roll", total2, "passes", passes2)
        print()
        round_number = round_number + 1
    # announce who won
    if total1 >= 21:
        print(name2, "won!")
    else:
        print(name1, "won!")


main()
