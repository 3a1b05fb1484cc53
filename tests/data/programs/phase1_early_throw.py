# CS 115 Program 2
# Purpose: two people roll a die and try to stay under 21
from random import *


def pass_or_roll(playerName):
    ans = input("Player " + playerName + " (P)ass or (R)oll?")
    while ans != "P" and ans != "p" and ans != "R" and ans != "r":
        ans = input("Invalid response, P or R please ")
    return ans.upper()


def play_turn(playerName, totalRoll, passCount):
    dice = randrange(6) + 1
    if passCount >= 1:
        ans = pass_or_roll(playerName)
        if ans == "R":
            totalRoll = totalRoll + dice
            print(playerName, "rolled a", dice)
        elif ans == "P":
            passCount = passCount - 1
            print(playerName, "passed the roll")
    else:
        print(playerName, "rolled a", dice)
        totalRoll += dice
    return totalRoll, passCount


def main():
    print("Dont get to 21!")
    print("Each player tries not to get to 21")
    print("Each player has 3 passes")
    p1 = input("Who is player 1?")
    p2 = input("Who is player 2?")
    p1Total = 0
    p1Pass = 3
    p2Total = 0
    p2Pass = 3
    count = 1
    while p1Total <= 20 and p2Total <= 20:
        print("Round", count, ":")
        p1Total, p1Pass = play_turn(p1, p1Total, p1Pass)
        if p1Total <= 20:
            p2Total, p2Pass = play_turn(p2, p2Total, p2Pass)
        print(p1, "total roll", p1Total, "passes", p1Pass, "|", end=" ")
        print(p2, "total roll", p2Total, "passes", p2Pass)
        count += 1
    if p1Total > 20:
        print(p2, "won!")
    if p2Total > 20:
        print(p1, "won!")


main()
# ruff: noqa: F403, F405
