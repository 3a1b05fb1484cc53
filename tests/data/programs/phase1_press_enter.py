# Twenty One
# stops after every round so you can read it
from random import random


def roll_die():
    return int(random() * 6) + 1


def pass_or_roll(who):
    print("It is your turn,", who)
    valid = False
    while not valid:
        letter = input("Pass or roll (P/R)? ")
        letter = letter.upper()
        if letter == "P" or letter == "R":
            valid = True
        else:
            print("ERROR: I only understand P and R")
    return letter


def play_turn(who, points, passes):
    if passes == 0:
        print(who, "has no passes left and must roll.")
        letter = "R"
    else:
        letter = pass_or_roll(who)
    if letter == "R":
        number = roll_die()
        print("The die shows", number)
        points = points + number
    else:
        print("You chose to pass.")
        passes = passes - 1
    return points, passes


def main():
    print("Welcome to Twenty One! The first to reach 21 loses.")
    input("Press Enter to start")
    first = input("Player 1, what is your name? ")
    second = input("Player 2, what is your name? ")
    points1, points2 = 0, 0
    passes1, passes2 = 3, 3
    turn = 1
    over = False
    while not over:
        print("\nRound", turn)
        points1, passes1 = play_turn(first, points1, passes1)
        if points1 < 21:
            points2, passes2 = play_turn(second, points2, passes2)
        print(first + "'s score:", points1)
        print(first + "'s passes:", passes1)
        print(second + "'s score:", points2)
        print(second + "'s passes:", passes2)
        if points1 >= 21 or points2 >= 21:
            over = True
        else:
            input("Press Enter for the next round...")
            turn = turn + 1
    if points1 >= 21:
        print("Congratulations", second + ", you win!")
    else:
        print("Congratulations", first + ", you win!")
    input("Press Enter to quit")


main()
